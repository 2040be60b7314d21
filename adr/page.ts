import { Document } from "../markdown/document.ts";
import type { Range } from "../markdown/link_syntax.ts";
import { proseOf } from "../markdown/plain_text.ts";

/** A line of prose. Code and comments are not lines. `start` and `end` hold its text. */
export interface Line extends Range {
  kind: "heading" | "text" | "header" | "row";
  /** As written, with comments turned into spaces. */
  text: string;
  /** A heading's level, otherwise 0. */
  level: number;
  /** Whether it goes on from the line before, in one paragraph. */
  continues: boolean;
}

/** A Markdown or reStructuredText file, as the lines that both have in common. */
export interface Page {
  file: string;
  text: string;
  isRst: boolean;
  /** For reStructuredText it serves only to read inline marks, which are much the same. */
  document: Document;
  lines: Line[];
  /** Why the file's text could not be had, with the remedy. The page is then empty. */
  unreadable?: string;
}

function line(
  kind: Line["kind"],
  start: number,
  written: string,
  level = 0,
  continues = false,
): Line {
  const text = written.trim();
  const from = start + (text === "" ? 0 : written.length - written.trimStart().length);
  return { kind, start: from, end: from + text.length, text, level, continues };
}

function markdownLines(document: Document): Line[] {
  const titles = document.html().filter(({ kind, start }) =>
    kind === "heading" && document.text[start + 2] === "1"
  )
    .map(({ start, end }) => {
      const from = document.text.indexOf(">", start) + 1;
      return line("heading", from, document.text.slice(from, end), 1);
    });
  const lines = document.blocks.flatMap((block): Line[] => {
    if (block.kind === "code" || block.kind === "html") return [];
    const comments = block.text.includes("<!--")
      ? document.spans(block).filter(({ start }) => block.text.startsWith("<!--", start))
      : [];
    const text = proseOf(block.text, comments);
    if (block.kind !== "paragraph") return [line(block.kind, block.start, text, block.level)];
    let next = block.start;
    return text.split("\n").map((written, at) => {
      const start = next;
      next += written.length + 1;
      // `#46. Title` and `##Status` are no headings to Markdown, but their authors meant them so.
      const marks = /^#{1,6}(?=[A-Za-z]|\d+[.:] )/.exec(written)?.[0].length ?? 0;
      return marks > 0
        ? line("heading", start + marks, written.slice(marks), marks)
        : line("text", start, written, 0, at > 0);
    }).filter(({ text }) => text !== "");
  });
  return [...lines, ...titles].sort((a, b) => a.start - b.start);
}

/** Whether a line is the run of one mark that goes under or over an rst heading. */
function isAdornment(text = ""): boolean {
  const marks = text.trimEnd();
  return marks.length >= 3 && /^[=\-~#*^+"'`]/.test(marks) &&
    marks === marks[0].repeat(marks.length);
}

function rstLines(text: string): Line[] {
  const written = text.split("\n");
  const lines: Line[] = [];
  const styles: string[] = [];
  let [next, skippedIndent] = [0, Infinity];
  written.forEach((each, at) => {
    const start = next;
    const indent = each.search(/\S/);
    next += each.length + 1;
    if (indent < 0 || indent > skippedIndent || isAdornment(each)) return;
    const isHidden = /^\s*\.\.( |$)/.test(each) &&
      !/^\s*\.\. (note|warning|important|attention)::/.test(each);
    skippedIndent = isHidden || (each.trimEnd().endsWith("::") && !/^\s*\.\./.test(each))
      ? indent
      : Infinity;
    if (isHidden) return;
    if (isAdornment(written[at + 1])) {
      const style = written[at + 1][0] + isAdornment(written[at - 1]);
      if (!styles.includes(style)) styles.push(style);
      lines.push(line("heading", start, each, styles.indexOf(style) + 1));
    } else {
      const marker = /^\s*[-*] +/.exec(each)?.[0].length ?? 0;
      const continues = marker === 0 && lines.at(-1)?.kind === "text" &&
        written[at - 1].trim() !== "";
      lines.push(line("text", start + marker, each.slice(marker), 0, continues));
    }
  });
  return lines;
}

/** Reads a file of either markup. */
export function readPage(file: string, text: string): Page {
  const isRst = /\.rst$/i.test(file);
  const document = new Document(file, isRst ? "" : text);
  return { file, text, isRst, document, lines: isRst ? rstLines(text) : markdownLines(document) };
}

/** The whole lines that hold a range, with the adornment of a heading, without the last line end. */
export function wholeLines(
  { text }: Page,
  { start, end, level }: Range & { level?: number },
): Range {
  const startOf = (at: number): number => at <= 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
  const endOf = (at: number): number => (text.indexOf("\n", at) + 1 || text.length + 1) - 1;
  const range = { start: startOf(start), end: endOf(end) };
  const below = text.slice(range.end + 1, endOf(range.end + 1));
  if (!level || text[range.start] === "#" || !isAdornment(below)) return range;
  const above = startOf(range.start - 1);
  const hasOverline = range.start > 0 && text.slice(above, range.start - 1) === below;
  return { start: hasOverline ? above : range.start, end: range.end + 1 + below.length };
}
