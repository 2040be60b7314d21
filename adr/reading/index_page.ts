// The index of a folder of records: its marked block, or the list that people keep by hand.

import { Document } from "../../markdown/document.ts";
import { percentDecode } from "../../markdown/escapes.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import { type FileSystem, locate, readProse } from "../../project/file_system.ts";
import { memo } from "../../project/memo.ts";
import { ancestors, child, dirname, isWithin, relative } from "../../project/path.ts";
import { indexesIn, withoutPageExtension } from "../file_names.ts";
import type { DecisionRecord } from "../record.ts";

/** The markers around the list that cc-os writes. */
export const [START, END] = ["start", "end"].map((side) => `<!-- cc-os:adr-index:${side} -->`);

/** A folder's index. One that does not exist yet has no text. */
export interface IndexPage {
  file: string;
  text: string;
  /** What lies between the markers, or "broken" unless each stands once and in order. */
  block: Range | "broken" | undefined;
  /** Whether people list the records themselves. */
  isByHand: boolean;
}

/** The marked block of an index. Markers in code do not count. */
export function blockIn(document: Document): IndexPage["block"] {
  const [starts, ends] = [START, END].map((marker) =>
    document.blocks.filter(({ kind, text }) => kind === "html" && text.trim() === marker)
  );
  if (starts.length + ends.length === 0) return undefined;
  if (starts.length !== 1 || ends.length !== 1 || ends[0].start < starts[0].start) return "broken";
  return { start: starts[0].start + START.length, end: ends[0].start };
}

/** Every end of a path that `text` has: `a/b.md` gives `a/b` and `b`. Web addresses count too. */
function pathsIn(text: string): Set<string> {
  const written = text.match(/(?<=<)[^<>\n]{1,300}(?=>)|[^\s()<>"'[\]|`#?]{1,300}/g) ?? [];
  return new Set(
    written.filter((word) => /\/|\.\w|^[A-Za-z-]*\d+-\w/.test(word)).flatMap((word) => {
      const names = withoutPageExtension(percentDecode(word)).split("/").filter(Boolean);
      return names.map((_, at) => names.slice(at).join("/"));
    }),
  );
}

function isNamed(paths: Set<string>, folder: string, { file, name }: DecisionRecord): boolean {
  return [withoutPageExtension(file), child(name.folder, name.whole)]
    .some((path) => paths.has(relative(folder, path)));
}

function readIndex(fs: FileSystem, file: string, records: DecisionRecord[]): IndexPage {
  const found = locate(fs, file);
  const text = found && found.kind !== "outside" ? readProse(fs, found.path) : "";
  const document = new Document(file, text);
  const block = blockIn(document);
  if (block === "broken" || (block && text.slice(block.start, block.end).trim() !== "")) {
    return { file, text, block, isByHand: false };
  }
  const prose = document.blocks.filter(({ kind, text }) =>
    kind !== "code" && !text.startsWith("<!--")
  );
  const share = (texts: string[]): number => {
    const paths = pathsIn(texts.join("\n"));
    return records.filter((record) => isNamed(paths, dirname(file), record)).length /
      records.length;
  };
  const defined = document.definitions.map(({ destination }) =>
    text.slice(destination.start, destination.end)
  );
  const listed = prose.filter(({ kind, within }) =>
    kind === "row" || kind === "heading" || within === "list"
  );
  // A list that has one record of two is a list that lacks one, where a sentence is only a mention.
  const isByHand = share([...prose.map(({ text }) => text), ...defined]) > 0.5 ||
    share(listed.map(({ text }) => text)) === 0.5;
  return { file, text, block, isByHand };
}

/** The records that belong in the index of `folder`. */
export function recordsBelow(folder: string, records: DecisionRecord[]): DecisionRecord[] {
  return records.filter(({ file }) => isWithin(folder, file));
}

/** The index of `folder`. Of a README and an index.md, it is the one that lists the records. */
export function indexOf(fs: FileSystem, folder: string, records: DecisionRecord[]): IndexPage {
  const own = recordsBelow(folder, records);
  const pages = indexesIn(fs, folder).map((file) => readIndex(fs, file, own));
  return pages.find(({ block }) => block) ?? pages.find(({ isByHand }) => isByHand) ?? pages[0] ??
    { file: child(folder, "README.md"), text: "", block: undefined, isByHand: false };
}

/** The records that an index kept by hand lacks. A subfolder may list its own. */
export function unlisted(
  fs: FileSystem,
  index: IndexPage,
  records: DecisionRecord[],
): DecisionRecord[] {
  const top = dirname(index.file);
  const pathsOf = memo((folder: string) =>
    pathsIn(folder === top ? index.text : indexOf(fs, folder, []).text)
  );
  return recordsBelow(top, records).filter((record) =>
    !record.isEntry &&
    !ancestors(record.name.folder).some((folder) =>
      isWithin(top, folder) && isNamed(pathsOf(folder), folder, record)
    )
  );
}
