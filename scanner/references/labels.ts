import type { Document } from "../../markdown/document.ts";
import { percentDecode, unescapeMarkdown } from "../../markdown/escapes.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import { weakMemo } from "../../project/memo.ts";
import { basename } from "../../project/path.ts";
import type { TextEdit } from "../../project/text.ts";
import type { Reference } from "./reference.ts";

/** The labels of a document's links, by the offset of their destination. */
const labelsIn = weakMemo((document: Document) => {
  const labels = document.blocks.filter(({ text }) => text.includes("]")).flatMap((block) =>
    document.spans(block).flatMap(({ content, destination, end }) => {
      if (!destination) return [];
      const isReference = "label" in destination;
      // In `[label]` and `[label][]`, the label is also the name of the definition.
      if (isReference && end <= content.end + 3) return [];
      const at = isReference ? destination.destination.start : block.start + destination.start;
      return [{ at, start: block.start + content.start, end: block.start + content.end }];
    })
  );
  return Map.groupBy(labels, ({ at }) => at);
});

/** The ways in which a label may repeat a destination: whole, as a path, or as a file's name. */
function spellingsOf(destination: string): string[] {
  const path = percentDecode(destination.replace(/[?#].*/s, ""));
  const name = basename(path.replace(/\/$/, "")) + (path.endsWith("/") ? "/" : "");
  return [percentDecode(destination), path, path.replace(/^(\.{0,2}\/)+/, ""), name];
}

/** The edits for the labels that only repeat the old path or file name of a link that is mended. */
export function relabel(document: Document, link: Reference, respelled: string): TextEdit[] {
  const [old, now] = [link.value, unescapeMarkdown(respelled)].map(spellingsOf);
  return (labelsIn(document).get(link.start) ?? []).flatMap(({ start, end }: Range) => {
    const [, marks, words] = /^(`|\*{0,2})(.*)\1$/s.exec(document.text.slice(start, end))!;
    // A plain word such as "setup" is prose, even where it is also a file's name.
    const text = /[./]/.test(words) ? now[old.indexOf(words)] : undefined;
    if (text === undefined || text === words || /[[\]`|<>*\\\n]/.test(text)) return [];
    return [{ start: start + marks.length, end: end - marks.length, text }];
  });
}
