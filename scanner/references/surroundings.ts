// The prose around a reference, which the doubts read.

import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import { cellsOf } from "../../markdown/tables.ts";
import { weakMemo } from "../../project/memo.ts";
import type { Miss } from "./reference.ts";

/** The words that stand around a reference. Inline code in them is reduced to its backticks. */
export interface Surroundings {
  /** The sentence up to the reference, and the rest of it. Both are empty in a code block. */
  before: string;
  after: string;
  heading: string;
  /** What introduces it: its column's header, or the sentence before its list or code block. */
  lead: string;
}

/** Columns are told apart only this far, which bounds the work for each reference. */
const MAX_ROW_LENGTH = 1000;

function proseIn(text: string): string {
  return text.replace(/`[^`]*`/g, "``").replace(/\b(e\.g|i\.e|etc|vs)\./gi, "$1").replace(
    /\s+/g,
    " ",
  );
}

/** The words before and after a piece of a block, as far as its sentence goes, without code. */
export function sentenceAround(
  block: Block,
  start: number,
  end: number,
): [before: string, after: string] {
  const [from, to] = [start - block.start, end - block.start];
  // The piece may be only a part of its inline code.
  const before = proseIn(block.text.slice(Math.max(0, from - 300), from));
  const code = /(?<!`)`(?!`)[^`]*$|(?<=^|\s)`` ?$/.exec(before);
  const rest = block.text.slice(to, to + 200);
  const after = proseIn(code ? rest.replace(/^[^`]*`+/, "") : rest);
  return [
    before.slice(0, code?.index).split(/[.!?]\s/).at(-1)!,
    after.split(/[.!?](?:\s|$)/)[0],
  ];
}

/** The block that holds an offset, or else the last one before it. */
export function blockAt({ blocks }: Document, offset: number): Block {
  let [low, high] = [0, blocks.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (blocks[middle].start <= offset) low = middle;
    else high = middle;
  }
  return blocks[low];
}

/** For each block, its heading and the block that introduces it. */
const outlineOf = weakMemo(({ blocks }: Document) => {
  let [heading, introduction]: (Block | undefined)[] = [];
  return new Map(blocks.map((block) => {
    if (block.kind === "heading") [heading, introduction] = [block, undefined];
    const isIntroduced = block.within === "list" || block.kind === "row" || block.kind === "code";
    const outline = { heading, introduction: isIntroduced ? introduction : undefined };
    if (block.kind === "header") introduction = block;
    else if (!isIntroduced) introduction = /:\**$/.test(block.text.slice(-3)) ? block : undefined;
    return [block, outline];
  }));
});

function leadOf(introduction: Block, block: Block, offset: number): string {
  const { kind, text } = introduction;
  if (kind !== "header") return proseIn(text.slice(-200)).split(/[.!?]\s/).at(-1)!;
  const at = offset - block.start;
  if (block.kind !== "row" || at >= MAX_ROW_LENGTH) return "";
  const cell =
    cellsOf(text.slice(0, MAX_ROW_LENGTH))[cellsOf(block.text.slice(0, at + 1)).length - 1];
  return cell ? text.slice(cell.start, cell.end) : "";
}

/** The words around a piece of a document. */
export function surroundingsAt(document: Document, { start, end }: Range): Surroundings {
  const block = blockAt(document, start);
  const { heading, introduction } = outlineOf(document).get(block)!;
  const [before, after] = block.kind === "code" ? ["", ""] : sentenceAround(block, start, end);
  return {
    before,
    after,
    heading: heading?.text.slice(0, 200) ?? "",
    lead: introduction ? leadOf(introduction, block, start) : "",
  };
}

/** The words around a miss, which many doubts read. */
export const surroundingsOf: (miss: Miss) => Surroundings = weakMemo(({ document, reference }) =>
  surroundingsAt(document, reference)
);

/** A heading, and the blocks from it up to the next heading. */
export function sectionsOf(document: Document): Block[][] {
  const sections: Block[][] = [[]];
  for (const block of document.blocks) {
    if (block.kind === "heading") sections.push([]);
    sections.at(-1)!.push(block);
  }
  return sections;
}
