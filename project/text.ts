// deno-lint-ignore no-control-regex
const CONTROLS = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** One line that is safe on a terminal: control characters are spelled out. */
export function printable(text: string): string {
  return text.replace(CONTROLS, escaped);
}

/** Like `printable`, but line ends and tabs stay. */
export function printableLines(text: string): string {
  return text.replace(CONTROLS, (each) => each === "\n" || each === "\t" ? each : escaped(each));
}

/** Indented JSON that is safe on a terminal. */
export function printableJson(value: unknown): string {
  return printableLines(JSON.stringify(value, null, 2)) + "\n";
}

/** Printable text of at most `length` characters. The middle goes, as a path's ends say most. */
export function shorten(text: string, length = 60): string {
  const safe = printable(text);
  if (safe.length <= length) return safe;
  const head = Math.floor(length / 3);
  return `${safe.slice(0, head)}…${safe.slice(head + 1 - length)}`.toWellFormed();
}

/** "1 file", "2 files". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Orders by code unit, so that output does not depend on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** `text` as a pattern that matches only itself. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** A replacement of the characters from `start` up to `end`. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** Applies edits in any order. Edits that overlap are a bug in the caller, unless they are the same. */
export function applyEdits(text: string, edits: TextEdit[]): string {
  let result = "";
  let done = 0;
  const sorted = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  for (const [at, edit] of sorted.entries()) {
    if (edit.start < done) {
      const last = sorted[at - 1];
      if (last?.start === edit.start && last.end === edit.end && last.text === edit.text) continue;
      throw new Error(`two edits overlap at offset ${edit.start}`);
    }
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** The text from `start` up to `end`, with edits that lie in it and count from the whole text's start. */
export function editedSlice(text: string, start: number, end: number, edits: TextEdit[]): string {
  return applyEdits(
    text.slice(start, end),
    edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start })),
  );
}
