import { anchorsOf, findAnchor } from "../../markdown/anchors.ts";
import { Document } from "../../markdown/document.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import type { Resolver } from "../../markdown/resolver.ts";
import { child, extension } from "../../project/path.ts";
import { editedSlice, escapeRegExp, type TextEdit } from "../../project/text.ts";
import { linkTo } from "./field_edits.ts";
import { fileSlug } from "./numbering.ts";
import type { DecisionRecord } from "../record.ts";
import { relinkEdits, type Relocate } from "./link_edits.ts";

/** A log's entries as files, and what becomes of the log and of links into it. */
export interface Split {
  files: { file: string; text: string }[];
  logEdits: TextEdit[];
  relocate: Relocate;
}

function holds({ start, end }: Range, offset: number): boolean {
  return offset >= start && offset < end;
}

/** The text in `range`, with the edits that lie in it. */
function slice(text: string, range: Range, edits: TextEdit[]): string {
  return editedSlice(
    text,
    range.start,
    range.end,
    edits.filter(({ start }) => holds(range, start)),
  );
}

/** The link definitions and footnotes that one part of a log uses and another part holds. */
function borrowed(document: Document, isOwn: (offset: number) => boolean): Range[] {
  const blocks = document.blocks.filter(({ start, kind }) => isOwn(start) && kind !== "code");
  const definitions = blocks.flatMap((block) => document.spans(block))
    .flatMap(({ destination }) => destination && "label" in destination ? [destination] : []);
  const labels = new Set(blocks.flatMap(({ text }) => text.match(/\[\^[^\s\]]{1,99}\]/g) ?? []));
  const footnotes = [...labels].flatMap((label) => {
    const note = new RegExp(`^${escapeRegExp(label)}:.*(\\n+[ \\t]+.*)*`, "m").exec(document.text);
    return note ? [{ start: note.index, end: note.index + note[0].length }] : [];
  });
  return [...new Set<Range>([...definitions, ...footnotes])].filter(({ start }) => !isOwn(start));
}

/** Plans one file in `folder` for each entry of a log. Entries without a number or date count from `next`. */
export function splitLog(
  entries: DecisionRecord[],
  folder: string,
  next: number,
  resolver: Resolver,
): Split {
  const { page } = entries[0];
  const log = resolver.library.read(page.file);
  next = entries.reduce((least, { number }) => Math.max(least, parseInt(number ?? "0") + 1), next);
  const homes = entries.map(({ number, heading, title }) =>
    child(
      folder,
      `${number?.padStart(4, "0") ?? heading.day ?? String(next++).padStart(4, "0")}-${
        fileSlug(title)
      }${page.isRst ? extension(page.file) : ".md"}`,
    )
  );
  const earlier = new Map<string, number>();
  homes.forEach((home, at) => {
    earlier.set(home, (earlier.get(home) ?? 0) + 1);
    if (earlier.get(home)! > 1) homes[at] = home.replace(/(?=\.\w+$)/, `-${earlier.get(home)}`);
  });
  const anchors = anchorsOf(log);
  const relocate: Relocate = (path, fragment) => {
    const offset = (path === page.file ? findAnchor(anchors, fragment) : undefined) ?? -1;
    const at = entries.findIndex((entry) => holds(entry, offset));
    if (at < 0) return { path };
    // A repeated heading such as "Context" loses its number in a file of its own.
    const { start, end, titleLine } = entries[at];
    const own = [...anchorsOf(new Document(homes[at], page.text.slice(start, end)))].find((
      [, each],
    ) => each === offset - start);
    return { path: homes[at], fragment: offset === titleLine!.start ? "" : own?.[0] ?? fragment };
  };
  const copies = (loans: Range[], edits: TextEdit[]): string =>
    loans.map((range) => `\n${slice(page.text, range, edits).trim()}\n`).join("");
  const files = entries.map((entry, at) => {
    const depth = entry.titleLine!.level - 1;
    // Sections at the entry's own level stay there, below its raised title.
    const isNested = !entry.lines.slice(1).some(({ level }) => level === depth + 1);
    const raised = log.blocks.filter(({ kind, start, level }) =>
      kind === "heading" && holds(entry, start) && !page.isRst &&
      (isNested || (level === depth + 1 && start === entry.titleLine!.start))
    )
      .map(({ start }) => log.lineAt(start).start).filter((start) =>
        page.text.startsWith("#".repeat(depth + 1), start)
      )
      .map((start) => ({ start, end: start + depth, text: "" }));
    const loans = borrowed(log, (offset) => holds(entry, offset));
    const edits = relinkEdits(
      log,
      homes[at],
      relocate,
      resolver,
      (offset) => [entry, ...loans].some((range) => holds(range, offset)),
    );
    const text = slice(page.text, entry, [...edits, ...raised]).trimEnd().replace(
      /\n\n(-{3,}|\*{3,}|_{3,})$/,
      "",
    ).trimEnd();
    return { file: homes[at], text: `${text}\n${copies(loans, edits)}` };
  });
  const stays = (offset: number): boolean => !entries.some((entry) => holds(entry, offset));
  const edits = relinkEdits(log, page.file, relocate, resolver);
  const pointers = entries.map(({ start, end, titleLine, title }, at) => {
    const link = linkTo(page, {
      file: homes[at],
      title: page.document.plain(titleLine!.text) || title,
    });
    return {
      start,
      end,
      text: `- ${link}\n${entries[at + 1]?.start === end || end === page.text.length ? "" : "\n"}`,
    };
  });
  const tail = {
    start: page.text.length,
    end: page.text.length,
    text: copies(borrowed(log, stays), edits),
  };
  return {
    files,
    relocate,
    logEdits: [...edits.filter(({ start }) => stays(start)), ...pointers, tail],
  };
}
