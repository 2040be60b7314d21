import type { Block } from "./blocks.ts";
import type { Excerpt } from "./document.ts";

/** One line of a drawn directory tree. Its value is the name that stands on that line. */
export interface TreeEntry extends Excerpt {
  /** The name, after those of the entries above it. */
  written: string;
}

const BRANCH = /[├└┣┗]|^[ |]{0,200}[|+`\\]-- ?[\w.]/m;
/** A tree may also be drawn by indenting alone, under a name that ends in a slash. */
const INDENTED_FOLDER = /^( {0,200})[\w.][\w./-]{0,200}\/(?: .*)?\n\1 +[\w.]/m;
/** The corners and arrows of a diagram, which has branches too. */
const DIAGRAM = /[┌┐┘►▼▶]|-->/;
const PLAIN_TEXT = /^(|text|txt|plain|plaintext|tree|sh|bash|shell)$/;
/** The lines and icons before a name, and the name. */
const ENTRY = /^([^\w.@<{[(*$/#\n]{0,200})([\w.@<{[(*$/][^\s,:←→]{0,200})/;
/** No real tree is deeper, and each level lengthens every path below it. */
const MAX_DEPTH = 30;

/** The entries of the directory tree that a code block draws, or undefined if it draws none. */
export function treeEntries({ text, start, info = "" }: Block): TreeEntry[] | undefined {
  if (!BRANCH.test(text) && !(PLAIN_TEXT.test(info) && INDENTED_FOLDER.test(text))) {
    return undefined;
  }
  if (DIAGRAM.test(text)) return undefined;
  const entries: TreeEntry[] = [];
  const above: { indent: number; written: string }[] = [];
  let next = start;
  for (const line of text.split("\n")) {
    const lineStart = next;
    next += line.length + 1;
    const [, lead, value] = ENTRY.exec(line) ?? [];
    // What stands beside a trunk, on no branch, is a remark that runs on from the line above.
    if (value === undefined || /^[\s│|]*[│|]\s*$/.test(lead)) continue;
    // An icon between the branch and the name does not make the entry deeper.
    const indent = /^[\s|+`\\\u2500-\u257f-]*/.exec(lead)![0].length;
    while (above.length > 0 && above.at(-1)!.indent >= indent) above.pop();
    if (above.length > MAX_DEPTH) continue;
    const written = above.length === 0
      ? value
      : `${above.at(-1)!.written.replace(/\/$/, "")}/${value.replace(/^\//, "")}`;
    above.push({ indent, written });
    // On no branch, a plain word is a name only if it is the top of a tree.
    if (indent > 0 && lead.trim() === "" && !/[./]/.test(value)) continue;
    const at = lineStart + lead.length;
    entries.push({ start: at, end: at + value.length, value, written });
  }
  return entries;
}
