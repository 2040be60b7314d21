import { memo } from "../project/memo.ts";
import { stemOf } from "./stemmer.ts";

const STOP_WORDS = new Set(
  ("a about an and any are as at be been but by can could did do does for from get go had has have how i if " +
    "in into is it its me must my not of on or our should so than that the their them then there these they " +
    "this to us was we were what when where whether which who why will with would you your s t")
    .split(" "),
);

const IRREGULAR = new Map(
  "kept>keep sent>send built>build chose>choose chosen>choose wrote>write written>write ran>run made>make held>hold paid>pay lost>lose found>find storage>store"
    .split(" ").map((pair) => pair.split(">") as [string, string]),
);

const WORD = /[A-Za-z\d\u00c0-\u1fff]+|[\u3040-\ud7ff]+/g;

function termsOfWord(word: string): string[] {
  // Scripts without spaces are matched by pairs of characters.
  if (word >= "\u3040") {
    return word.length === 1 ? [word] : [...word.slice(1)].map((next, at) => word[at] + next);
  }
  const parts = word.split(/(?<=[a-z])(?=[A-Z])/);
  return [word, ...(parts.length > 1 ? parts : [])]
    .map((each) => each.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, ""))
    .filter((each) => !STOP_WORDS.has(each))
    .map((each) => stemOf(IRREGULAR.get(each) ?? each));
}

/** A function that gives the search terms of a text, and stems each distinct word once. */
export function termReader(): (text: string) => string[] {
  const known = memo(termsOfWord);
  return (text) => {
    const terms: string[] = [];
    for (const word of text.match(WORD) ?? []) for (const term of known(word)) terms.push(term);
    return terms;
  };
}
