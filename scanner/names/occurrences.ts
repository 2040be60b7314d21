// Finds names in the text of a file.

const QUOTE = /["'`]/;

/** One place where a text has a name. */
export interface Occurrence {
  name: string;
  text: string;
  start: number;
  end: number;
}

/** A search for whole words. A flag is also found as a string without its dashes, as Go writes it. */
export function nameFinder(names: ReadonlySet<string>): (text: string) => Generator<Occurrence> {
  const words = [...names].map((name) => name.replace(/^--/, "")).sort((a, b) =>
    b.length - a.length
  );
  const pattern = new RegExp(`\\b(?:${words.join("|")})\\b`, "g");
  return function* (text) {
    for (const { 0: word, index } of text.matchAll(pattern)) {
      const [start, end] = [index!, index! + word.length];
      const goesOn = /^-\w/.test(text.slice(end, end + 2));
      if (names.has(word) && !(goesOn && word.includes("-"))) {
        yield { name: word, text, start, end };
      }
      const name = `--${word}`;
      if (goesOn || !names.has(name)) continue;
      if (text.startsWith("--", start - 2)) yield { name, text, start: start - 2, end };
      else if (isString({ name, text, start, end })) yield { name, text, start, end };
    }
  };
}

/** Whether the name is all of a quoted string. */
export function isString({ text, start, end }: Occurrence): boolean {
  return QUOTE.test(text[start - 1] ?? "") && text[end] === text[start - 1];
}
