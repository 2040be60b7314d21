import { anchorsOf, findAnchor } from "../../markdown/anchors.ts";
import { Document } from "../../markdown/document.ts";
import type { Resolver } from "../../markdown/resolver.ts";
import { decode, editBytes } from "../../project/encoding.ts";
import { memo } from "../../project/memo.ts";
import { child, extension } from "../../project/path.ts";
import { editedSlice, type TextEdit } from "../../project/text.ts";
import { entryAt } from "../reading/log.ts";
import type { DecisionRecord } from "../record.ts";
import type { Draft } from "./draft.ts";
import { linkTo } from "./field_edits.ts";
import { relinkEdits, type Relocate } from "./link_edits.ts";
import { borrowings, cutter } from "./log_parts.ts";
import { fileSlug } from "./new_names.ts";
import { highestOf } from "./numbering.ts";

/** The file of each entry. */
type Homes = Map<DecisionRecord, string>;

/** Entries without a number or a date are numbered after `highest`, and after the log's own. */
function homesIn(folder: string, entries: DecisionRecord[], highest: number): Homes {
  highest = Math.max(highest, highestOf(entries.map(({ number }) => number)));
  const uses = new Map<string, number>();
  return new Map(entries.map((entry) => {
    const { number, heading, title, page } = entry;
    const name = `${(number ?? heading.day ?? String(++highest)).padStart(4, "0")}-${
      fileSlug(title)
    }`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
    const count = uses.get(name)! > 1 ? `-${uses.get(name)}` : "";
    return [entry, child(folder, name + count + (page.isRst ? extension(page.file) : ".md"))];
  }));
}

/** Sends a link to an anchor in the log to the file of the entry that has it. */
function relocateInto(log: Document, entries: DecisionRecord[], homes: Homes): Relocate {
  const anchors = anchorsOf(log);
  // A repeated heading such as "Context" loses its number in a file of its own.
  const ownAnchors = memo((entry: DecisionRecord) => {
    const own = anchorsOf(new Document(homes.get(entry)!, log.text.slice(entry.start, entry.end)));
    return new Map([...own].reverse().map(([name, offset]) => [entry.start + offset, name]));
  });
  return (path, fragment) => {
    const offset = (path === log.path ? findAnchor(anchors, fragment) : undefined) ?? -1;
    const entry = entryAt(entries, offset);
    if (!entry) return { path };
    const isTitle = offset === entry.titleLine!.start;
    return {
      path: homes.get(entry)!,
      fragment: isTitle ? "" : ownAnchors(entry).get(offset) ?? fragment,
    };
  };
}

/** Makes an entry's title the top heading of `part`. Sections at the title's own level stay there. */
function raisingEdits(part: Document, { titleLine, lines, page }: DecisionRecord): TextEdit[] {
  const { level } = titleLine!;
  const isNested = !lines.slice(1).some((line) => line.level === level);
  const headings = page.isRst ? [] : part.blocks.filter(({ kind }) => kind === "heading");
  return (isNested ? headings : headings.slice(0, 1))
    .map(({ start }) => part.lineAt(start).start)
    .filter((start) => part.text.startsWith("#".repeat(level), start))
    .map((start) => ({ start, end: start + level - 1, text: "" }));
}

/** Puts a link in the place of each entry. */
function pointerEdits(entries: DecisionRecord[], homes: Homes): TextEdit[] {
  return entries.map((entry, at) => {
    const { start, end, titleLine, page } = entry;
    const title = page.document.plain(titleLine!.text) || entry.title;
    const endsList = entries[at + 1]?.start !== end && end < page.text.length;
    const link = linkTo(page, { file: homes.get(entry)!, title });
    return { start, end, text: `- ${link}\n${endsList ? "\n" : ""}` };
  });
}

/** Gives each entry of a log a file in `folder`, and says where links into the log now lead. */
export function splitLog(
  draft: Draft,
  entries: DecisionRecord[],
  folder: string,
  highest: number,
  resolver: Resolver,
): Relocate {
  const log = resolver.library.read(entries[0].file);
  const homes = homesIn(folder, entries, highest);
  const relocate = relocateInto(log, entries, homes);
  const borrowed = borrowings(log, entries);
  const cut = cutter(draft.bytesOf(log.path, entries[0].page.text));
  for (const [entry, home] of homes) {
    const bytes = cut([entry, ...borrowed.get(entry) ?? []]);
    // The part is read as if it were the log, which is where its links start from.
    const part = new Document(log.path, decode(bytes));
    const edits = [...relinkEdits(part, home, relocate, resolver), ...raisingEdits(part, entry)];
    draft.create(home, editBytes(bytes, edits), log.path);
  }
  const links = relinkEdits(log, log.path, relocate, resolver);
  const copies = (borrowed.get(undefined) ?? []).map(({ start, end }) => {
    const inside = links.filter((link) => link.start >= start && link.end <= end);
    return `\n${editedSlice(log.text, start, end, inside).trim()}\n`;
  });
  draft.edit(log.path, log.text, [
    ...links.filter(({ start }) => !entryAt(entries, start)),
    ...pointerEdits(entries, homes),
    { start: log.text.length, end: log.text.length, text: copies.join("") },
  ]);
  return relocate;
}
