import type { Document } from "../markdown/document.ts";
import { skip } from "../markdown/link_syntax.ts";

const COMMENT = /(?:<!--|\{\/\*)[ \t]*hygiene:[ \t]*ignore\b[^\n>}]{0,200}(?:-->|\*\/\})/gi;

/** The lines that `<!-- hygiene: ignore -->` silences: its own or, standing alone, the next. */
export function silencedLines(document: Document): Set<number> {
  const lines = new Set<number>();
  if (!/hygiene:/i.test(document.text)) return lines;
  const lineOf = (offset: number): number => document.position(offset).line;
  document.blocks.forEach((block, at) => {
    if (block.kind === "code") return;
    const comments = new Set(
      document.spans(block).filter(({ kind }) => kind === "html").map(({ start }) => start),
    );
    for (const comment of block.text.matchAll(COMMENT)) {
      if (block.kind !== "html" && !comments.has(comment.index!)) continue;
      const start = block.start + comment.index!;
      const line = document.lineAt(start);
      lines.add(lineOf(start));
      const around = document.text.slice(line.start, line.end).replace(comment[0], "");
      if (!/^[\s>]*$/.test(around)) continue;
      // A formatter puts a blank line after a comment, and no comment can stand inside a fence.
      const next = lineOf(skip(/[\s>]*/y, document.text, line.end));
      const fence = document.blocks[at + 1];
      const isFence = fence?.info !== undefined && lineOf(fence.start) === next + 1;
      const last = isFence ? lineOf(fence.start + fence.text.length) : next;
      for (let each = next; each <= last; each++) lines.add(each);
    }
  });
  return lines;
}
