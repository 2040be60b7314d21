import type { Document } from "../../../markdown/document.ts";
import { weakMemo } from "../../../project/memo.ts";
import type { Doubt } from "../kind.ts";
import { surroundingsOf } from "../surroundings.ts";

const OTHER_LETTER = /(?![a-z])\p{L}/iu;
const COMMONEST_ENGLISH = /\b(the|and|is|are|to|of|for|with|from|in|it|at|on|by|or|use|see)\b/gi;
/** The commonest small words of other languages that can be written in English letters alone. */
const COMMONEST_FOREIGN =
  /\b([Dd](er|ie|as)|und|ist|nicht|wurde|[EeIi]l|[Ll](a|e|os|es)|de|en|que|est|het)\s/g;
/** In fewer words, notes in English can do without any of its small words. */
const MIN_WORDS = 15;

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

/** Whether a document has prose enough, and under one word in twenty of it is common in English. */
const lacksEnglish = weakMemo(({ blocks }: Document) => {
  const prose = blocks.filter(({ kind }) => kind === "paragraph").slice(0, 200)
    .map(({ text }) => text.slice(0, 1000).replace(/`[^`]*`/g, "")).join(" ");
  const words = countOf(/\w{2,}/g, prose);
  return words >= MIN_WORDS && countOf(COMMONEST_ENGLISH, prose) * 20 < words;
});

export const anotherLanguage: Doubt = {
  name: "another_language",
  why: "The sentence is not in English, so it may say that the path is gone or yet to be made.",
  example: { "CLAUDE.md": "Die Datei `src/alt.ts` wurde entfernt.", "src/main.ts": "" },
  despite: "edited",
  async applies(miss, _, evidence) {
    const { before, after, lead } = surroundingsOf(miss);
    const prose = `${lead} ${before} ${after}`;
    const isForeign = OTHER_LETTER.test(prose) ||
      countOf(COMMONEST_FOREIGN, prose) >= Math.max(1, countOf(COMMONEST_ENGLISH, prose)) ||
      (countOf(/[a-z]{2,}/gi, prose) >= 3 && lacksEnglish(miss.document));
    return isForeign && !await evidence.retouch();
  },
};
