import type { Block } from "../../markdown/blocks.ts";
import type { Document, Excerpt } from "../../markdown/document.ts";
import type { Resolver } from "../../markdown/resolver.ts";
import { cellsOf } from "../../markdown/tables.ts";
import { type FileSystem, locate, type Location } from "../../project/file_system.ts";
import { ancestors, dirname, join, leavesRoot } from "../../project/path.ts";

/** A path, then perhaps a line, an anchor or a symbol. Globs and placeholders do not match. */
const PATH = /^([\w@.+/ \u00c0-\u1fff\u3040-\ud7ff-]{2,300})((?::|#|::)[\w:.,#()–-]+)?$/;
/** Such as `...`, a command line, or a slash command. */
const NO_PATH = /\.\.\.|\/\/|^[./]+$|^[^/]* |^\/[\w-]+$/;
const IN_ANY_PROJECT = /^(\.\/)?((\w+\/)?((index|main|app|lib)\.\w+|\w+\/)|\.\w+\/\w+\.\w+)$/i;
/** Columns are told apart only this far, which bounds the work for each mention. */
const MAX_ROW_LENGTH = 1000;
const MAY_HOLD_A_PATH = /`[ \n]?[^\s`./]{0,300}(?:[./]|file)[^\n`]{0,400}\n?`/;

/** Inline code that looks like a path. */
export interface PathMention extends Excerpt {
  block: Block;
  /** The start of the heading that it is under. */
  heading: string;
  /** In a table, the start of its column's header. */
  column: string;
  /** In a list, the end of the paragraph that introduces it with a colon. */
  lead: string;
  /** The path alone. */
  written: string;
  /** What follows it, such as ":42". */
  suffix: string;
}

function columnAt(header: string, row: string, at: number): string {
  if (at >= MAX_ROW_LENGTH) return "";
  const cell = cellsOf(header)[cellsOf(row.slice(0, at + 1)).length - 1];
  return cell ? header.slice(cell.start, cell.end) : "";
}

/** The inline code of a document that could name a file or folder. */
export function pathMentions(document: Document, resolver: Resolver): PathMention[] {
  // A published page tells readers of their own `src/index.js`.
  const isPublished = resolver.sites.of(document.path)?.pages;
  const mentions: PathMention[] = [];
  let [heading, header, lead] = ["", "", ""];
  for (const block of document.blocks) {
    const inList = block.within === "list";
    if (!inList) lead = block.text.endsWith(":") ? block.text.slice(-120) : "";
    if (block.kind === "header") header = block.text.slice(0, MAX_ROW_LENGTH);
    if (block.kind === "heading") heading = block.text.slice(0, 200);
    if (block.kind === "code" || !MAY_HOLD_A_PATH.test(block.text)) continue;
    for (const { kind, content } of document.spans(block)) {
      if (kind !== "code") continue;
      const code = block.text.slice(content.start, content.end);
      const [value, written, suffix = ""] = PATH.exec(code.trim()) ?? [];
      if (
        value === undefined || !/[./]|file$/.test(written) ||
        NO_PATH.test(written)
      ) continue;
      if (isPublished && IN_ANY_PROJECT.test(written)) continue;
      const start = block.start + content.start + code.indexOf(value);
      const column = block.kind === "row" ? columnAt(header, block.text, content.start) : "";
      const end = start + value.length;
      mentions.push({
        start,
        end,
        value,
        block,
        heading,
        column,
        lead: inList ? lead : "",
        written,
        suffix,
      });
    }
  }
  return mentions;
}

/** A project path, and the folder that it was reached from. */
export interface Place {
  base: string;
  path: string;
}

/** What a mention may mean: from the document's folder, or any above it, such as its package. */
export function placesOf(documentPath: string, written: string): Place[] {
  const bases = written.startsWith("/") ? [""] : ancestors(dirname(documentPath));
  return bases.map((base) => ({ base, path: join(base || ".", written) })).filter(({ path }) =>
    !leavesRoot(path)
  );
}

/** The nearest thing that a mention names, if it exists. */
export function findMentioned(
  fs: FileSystem,
  documentPath: string,
  written: string,
): Location | undefined {
  for (const { path } of placesOf(documentPath, written)) {
    const found = locate(fs, path);
    if (found) return found;
  }
}
