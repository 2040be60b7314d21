// Which words of a document's inline code are names that the project's code could have.

import type { Document } from "../../markdown/document.ts";

/** A name where a document writes it. */
export interface NameMention {
  document: Document;
  start: number;
  /** As written. A flag keeps its dashes. */
  name: string;
}

/** Longer inline code is a sample, and names nothing. */
export const MAX_SPAN_LENGTH = 300;
const IDENTIFIER = /(?<![\w-])(?:--)?[A-Za-z_]\w*(?:-\w+)*/g;
/** Paths and addresses are judged as references, and a placeholder or a pattern names nothing. */
const NO_NAME =
  /(?<![^\s(="'])(?:[^\s(="']+\/|\/[^\s/]*[/.])[^\s)"']*|[\w-]*[*…{<][\w-]*[>}]?[\w-]*/g;
/** The bracket before a type argument, a component or a shell's variable: `<Gauge />`, `${HOME}`. */
const NO_PLACEHOLDER = /(?<=\w)<(?=[A-Z])|<(?=[A-Z]\w* (\/>|\w+=))|(?<=\$)\{/g;
const FILE_NAME =
  /[\w.-]+\.([cm]?[jt]sx?|py|rb|go|rs|java|kts?|swift|[ch]|cpp|cs|php|sh|sql|md|txt|jsonc?|toml|ya?ml|html|s?css|vue|lock)\b(?!\()/g;

/** Whether a name is a flag, or joins words as only code does. Nobody writes those by chance. */
export function isCompound(name: string): boolean {
  return /^--|[A-Za-z\d]_+[A-Za-z\d]|[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}/.test(name);
}

/** What follows a word that is called, set, or has a member: `boil(`, `retries: 3`, `Kettle.boil`. */
const AFTER_A_NAME = /^(\(| ?=|"?: |(\.|::|#)[A-Za-z_])/;
/** A span of one name and its members, with the marks of a variable, a skill or a TOML table. */
const ONLY_A_NAME = /^[$/@[]?[\w.:#-]+(\[?\]|[?!])?$/;

/** A quoted message has words before colons too, as in `Saved the file (size: 9)`. */
const STARTS_AS_A_MESSAGE = /^[A-Z][a-z]+ \w/;

/** A single word or a hyphenated one may also be a word of a command, or a sample value. */
function standsAsName(code: string, name: string, at: number): boolean {
  const after = code.slice(at + name.length);
  if (after.startsWith(": ") && STARTS_AS_A_MESSAGE.test(code)) return false;
  return name.length > 3
    ? AFTER_A_NAME.test(after) || ONLY_A_NAME.test(code.trim())
    : name.length === 3 && after[0] === "(";
}

function namesInCode(code: string): RegExpMatchArray[] {
  const blank = (text: string): string => " ".repeat(text.length);
  const rest = code.replace(NO_PLACEHOLDER, " ").replace(NO_NAME, blank).replace(FILE_NAME, blank);
  return [...rest.matchAll(IDENTIFIER)].filter((found) =>
    isCompound(found[0]) || standsAsName(code, found[0], found.index!)
  );
}

/** The names in a document's inline code. Names in fences are mostly a sample's own. */
export function namesIn(document: Document): NameMention[] {
  return document.blocks.filter(({ text }) => text.includes("`")).flatMap((block) =>
    document.spans(block).flatMap(({ kind, content: { start, end } }) =>
      kind !== "code" || end - start > MAX_SPAN_LENGTH
        ? []
        : namesInCode(block.text.slice(start, end))
          .map((found) => ({ document, start: block.start + start + found.index!, name: found[0] }))
    )
  );
}
