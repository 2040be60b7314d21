// Code also has the names of libraries, of other programs' flags and of its language. When the last
// use of one of those goes, a guide that names it is not wrong.

import { isCompound } from "./mentions.ts";
import { isString, type Occurrence } from "./occurrences.ts";

/** How far around a name the text is read. */
const NEARBY = 400;
/** After this many occurrences in one file, no more are looked at. */
const MAX_OCCURRENCES = 20;

const LINE_COMMENT = /^\s*(\* |-- |;; )|(^|\s)(\/\/|#[# ])/;
/** It may run over several lines, inside brackets. */
const IMPORT = /(^|\n)[ \t]*(import|from \S+ import|use)\b([^\n;='"]*|[^\n;='"({]*[({][^;='")}]*)$/;
const REQUIRE = /^[\w\s,:}]*= require\(/;
const BEFORE_A_DECLARATION =
  /\b(function|def(ine|module|p)?|fn|func|fun|class|struct|enum|interface|trait|type|module|object|const|let|var|val|void|pub) (self\.)?$/;
/** A key, an assignment, or parameters and a body, whose brace may stand on the next line. */
const AFTER_A_DECLARATION = /^(\??:| *=[^=]|\([^()]*\)[^\n;]*\s*\{)/;
const TOML_TABLE = /^\[+([\w-]+\.)*$/;

function textBefore({ text, start }: Occurrence): string {
  return text.slice(Math.max(0, start - NEARBY), start);
}

function textAfter({ text, end }: Occurrence): string {
  return text.slice(end, end + NEARBY);
}

function lineBefore(occurrence: Occurrence): string {
  return textBefore(occurrence).split("\n").at(-1)!;
}

/** Whether it stands in a comment or a docstring, as the common languages write them. */
function isInComment(occurrence: Occurrence): boolean {
  const { text, start } = occurrence;
  const opened = text.lastIndexOf("/*", start);
  return LINE_COMMENT.test(lineBefore(occurrence)) ||
    (opened > text.lastIndexOf("*/", start) && /[\s{]/.test(text[opened - 1] ?? " ")) ||
    text.lastIndexOf("<!--", start) > text.lastIndexOf("-->", start) ||
    ['"""', "'''"].some((quotes) => text.slice(0, start).split(quotes).length % 2 === 0);
}

/** A flag in the middle of a command line is being passed to a program, and not defined. */
function isPassedOn(occurrence: Occurrence): boolean {
  const before = lineBefore(occurrence);
  return occurrence.name.startsWith("--") && /[\w}"')] +$/.test(before) &&
    !/^(=\*)?\)/.test(textAfter(occurrence)) && !/-\w $/.test(before);
}

/** A single word may be a keyword or a part of a message, unless it is declared, set or quoted. */
function isJustAWord(occurrence: Occurrence): boolean {
  const before = lineBefore(occurrence);
  return !isCompound(occurrence.name) && !isString(occurrence) &&
    !BEFORE_A_DECLARATION.test(before) && !TOML_TABLE.test(before) &&
    !AFTER_A_DECLARATION.test(textAfter(occurrence));
}

/** Whether a file that has a name at these places shows it to be the project's own. */
export function isOwnName(occurrences: Occurrence[]): boolean {
  const inCode = occurrences.slice(0, MAX_OCCURRENCES).filter((each) => !isInComment(each));
  // What a file imports is declared elsewhere, in the project or not.
  return !inCode.some((each) => IMPORT.test(textBefore(each)) || REQUIRE.test(textAfter(each))) &&
    inCode.some((each) => !isPassedOn(each) && !isJustAWord(each));
}
