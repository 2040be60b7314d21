// Cutting a log into parts, each with the link definitions and footnotes that it uses.

import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import { byteOffsets, decode, editBytes } from "../../project/encoding.ts";
import type { TextEdit } from "../../project/text.ts";
import { entryAt } from "../reading/log.ts";

const FOOTNOTE = /^(\[\^[^\s\]]{1,99}\]):.*(\n+[ \t]+.*)*/gm;

/** For each entry, and for the rest of the log as undefined: what it uses and another part defines. */
export function borrowings(log: Document, entries: Range[]): Map<Range | undefined, Range[]> {
  const footnotes = new Map(
    [...log.text.matchAll(FOOTNOTE)].reverse()
      .map(({ 0: note, 1: label, index }) => [label, { start: index!, end: index! + note.length }]),
  );
  const usedIn = (blocks: Block[]): Range[] => [
    ...blocks.flatMap((block) => log.spans(block))
      .flatMap(({ destination }) => destination && "label" in destination ? [destination] : []),
    ...blocks.flatMap(({ text }) => text.match(/\[\^[^\s\]]{1,99}\]/g) ?? [])
      .flatMap((label) => footnotes.get(label) ?? []),
  ];
  const prose = log.blocks.filter(({ kind }) => kind !== "code");
  return new Map(
    [...Map.groupBy(prose, ({ start }) => entryAt(entries, start))].map(([part, blocks]) => [
      part,
      [...new Set(usedIn(blocks))].filter(({ start }) => entryAt(entries, start) !== part),
    ]),
  );
}

/** The length of `text` without the blank lines, and the rule, that only parted it from the next. */
function usefulLength(text: string): number {
  const trimmed = text.trimEnd();
  const rule = /\n\n(-{3,}|\*{3,}|_{3,})$/.exec(trimmed.slice(-200))?.[0].length ?? 0;
  return trimmed.slice(0, trimmed.length - rule).trimEnd().length;
}

/**
 * A function that makes one file of ranges of `bytes`, with a blank line between them. It copies
 * bytes and not text, so that the log's encoding stays whatever it is.
 */
export function cutter(bytes: Uint8Array): (ranges: Range[]) => Uint8Array {
  const [text, offsets] = [decode(bytes), byteOffsets(bytes)];
  return (ranges) => {
    const pieces = ranges.map(({ start, end }) => bytes.subarray(offsets[start], offsets[end]));
    const joined = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, offsets[0]));
    joined.set(bytes.subarray(0, offsets[0]));
    let [byte, unit] = [offsets[0], 0];
    const seams = ranges.map(({ start, end }, at): TextEdit => {
      joined.set(pieces[at], byte);
      const useful = unit + usefulLength(text.slice(start, end));
      [byte, unit] = [byte + pieces[at].length, unit + end - start];
      return { start: useful, end: unit, text: at + 1 < ranges.length ? "\n\n" : "\n" };
    });
    return editBytes(joined, seams);
  };
}
