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

/** A block's text with its inline code overwritten by backticks, so that every offset stays. */
const withoutCode = weakMemo(({ text }: Block) =>
  text.replace(/`[^`]+`/g, (code) => "`".repeat(code.length))
);

function sentencesIn(block: Block, from: number, to?: number): string[] {
  return withoutCode(block).slice(Math.max(0, from), to).replace(/`+/g, "``").replace(/\s+/g, " ")
    .replace(/\b(e\.g|i\.e|etc|vs)\./gi, "$1").split(/[.!?]\**\s/);
}

/** The words before and after a piece of a block, as far as its sentence goes, without code. */
function sentenceAround(
  block: Block,
  start: number,
  end: number,
): [before: string, after: string] {
  const [from, to] = [start - block.start, end - block.start];
  return [
    sentencesIn(block, from - 300, from).at(-1)!.replace(/``$/, ""),
    sentencesIn(block, to, to + 200)[0].replace(/^``|[.!?]$/g, ""),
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
const outlineOf = weakMemo((document: Document) => {
  const indentOf = ({ start }: Block): number => document.position(start).column;
  let heading: Block | undefined;
  let introductions: Block[] = [];
  return new Map(document.blocks.map((block) => {
    if (block.kind === "heading") heading = block;
    if (block.kind !== "row" && block.kind !== "code") {
      // An item of a list introduces only what is nested in it.
      introductions = block.within !== "list" ? [] : introductions
        .filter((each) => each.within !== "list" || indentOf(each) < indentOf(block));
    }
    const outline = { heading, introduction: introductions.at(-1) };
    const endsInColon = block.kind === "paragraph" && /:\**$/.test(block.text.slice(-3));
    if (block.kind === "header" || endsInColon) introductions.push(block);
    return [block, outline];
  }));
});

function leadOf(introduction: Block, block: Block, offset: number): string {
  const { kind, text } = introduction;
  if (kind !== "header") return sentencesIn(introduction, text.length - 200).at(-1)!;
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
