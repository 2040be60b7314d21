// M. F. Porter's suffix-stripping algorithm (1980).

function table(pairs: string): [suffix: string, replacement: string][] {
  return pairs.split(" ").map((pair) => [pair.split(">")[0], pair.split(">")[1] ?? ""]);
}

const STEP_2 = table(
  "ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e ousli>ous " +
    "ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble logi>log",
);
const STEP_3 = table("icate>ic ative alize>al iciti>ic ical>ic ful ness");
const STEP_4 = table(
  "al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize",
);

/** The word as consonants and vowels, such as "cvc". */
function shape(word: string): string {
  let found = "";
  for (const letter of word) {
    found += "aeiou".includes(letter) || (letter === "y" && found.endsWith("c")) ? "v" : "c";
  }
  return found;
}

function measure(word: string): number {
  return shape(word).split("vc").length - 1;
}

function endsShort(word: string): boolean {
  return shape(word).endsWith("cvc") && !/[wxy]$/.test(word);
}

function replaceSuffix(word: string, rules: [string, string][], leastMeasure: number): string {
  const [suffix, replacement] = rules.find(([each]) => word.endsWith(each)) ?? [];
  if (suffix === undefined || (suffix === "ion" && !/[st]ion$/.test(word))) return word;
  const rest = word.slice(0, -suffix.length);
  return measure(rest) >= leastMeasure ? rest + replacement : word;
}

function withoutInflection(word: string): string {
  word = word.replace(/(ss|i)es$|([^s])s$/, "$1$2");
  if (word.endsWith("eed")) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const rest = word.replace(/(ed|ing)$/, "");
  if (rest === word || !shape(rest).includes("v")) return word;
  if (/(at|bl|iz)$/.test(rest) || (measure(rest) === 1 && endsShort(rest))) return `${rest}e`;
  return /([^aeioulsz])\1$/.test(rest) ? rest.slice(0, -1) : rest;
}

/** The stem of an English word in lower case. British and American endings give the same. */
export function stemOf(word: string): string {
  if (!/^[a-z]{3,40}$/.test(word)) return word;
  word = withoutInflection(
    word.replace(/(?<=.{4})is(?=(e[sdr]?|ing|ations?)$)/, "iz").replace(
      /(?<=.{3})our(?=s?$)/,
      "or",
    ),
  );
  if (word.endsWith("y") && shape(word.slice(0, -1)).includes("v")) word = `${word.slice(0, -1)}i`;
  word = replaceSuffix(replaceSuffix(replaceSuffix(word, STEP_2, 1), STEP_3, 1), STEP_4, 2);
  const rest = word.slice(0, -1);
  if (word.endsWith("e") && measure(rest) > (endsShort(rest) ? 1 : 0)) word = rest;
  return word.endsWith("ll") && measure(word) > 1 ? word.slice(0, -1) : word;
}
