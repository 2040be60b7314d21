import { anchorsOf } from "../markdown/anchors.ts";
import { Document } from "../markdown/document.ts";
import { Library } from "../markdown/library.ts";
import { Resolver } from "../markdown/resolver.ts";
import { withExactCase } from "../project/exact_case.ts";
import type { FileSystem } from "../project/file_system.ts";
import type { Repository } from "../project/git/repository.ts";
import { child, isWithin, stem } from "../project/path.ts";
import { applyEdits, type TextEdit } from "../project/text.ts";
import { UserError } from "../project/user_error.ts";
import { readCollection } from "./collection.ts";
import { recordsBelow } from "./reading/index_page.ts";
import { COMPANION } from "./reading/record_name.ts";
import { type DecisionRecord, recordById } from "./record.ts";
import { Draft } from "./writing/draft.ts";
import { relinkEdits, type Relocate } from "./writing/link_edits.ts";
import { afterMark } from "./writing/new_names.ts";
import { claimNumberEdits, labelEdits, ownNumberEdits } from "./writing/number_edits.ts";
import { nextMark } from "./writing/numbering.ts";
import { type Outcome, withIndexes } from "./writing/outcome.ts";
import { editPages, filesToMove } from "./writing/relocation.ts";
import { assertSound } from "./writing/supersession.ts";

/** A record's file or folder, and what is named after it: a translation, an image, a folder. */
function belongings(fs: FileSystem, { name }: DecisionRecord): string[] {
  const belongs = (entry: string): boolean =>
    entry.startsWith(name.whole) &&
    (/^(\.\D|$)/.test(entry.slice(name.whole.length)) ||
      stem(entry).replace(COMPANION, "") === name.whole);
  return [...fs.list(name.folder)!.keys()].filter(belongs).map((entry) =>
    child(name.folder, entry)
  );
}

/** The anchors that `edits` give another name, such as `#2-lead`. */
function renamedAnchors({ page }: DecisionRecord, edits: TextEdit[]): Map<string, string> {
  const edited = new Document(page.file, page.isRst ? "" : applyEdits(page.text, edits));
  const [before, after] = [page.document, edited].map((each) => [...anchorsOf(each).keys()]);
  return new Map(before.map((name, at) => [name, after[at]] as const).filter(([a, b]) => a !== b));
}

/** The record that `id` means, if its name holds a number. */
function numberedRecord(records: DecisionRecord[], id: string): DecisionRecord {
  const record =
    records.find(({ file, name, isEntry }) =>
      !isEntry && (file === id || child(name.folder, name.whole) === id)
    ) ?? recordById(records, id);
  assertSound(record);
  if (record.isEntry) {
    throw new UserError(
      `${record.id} is an entry of ${record.file}; split that first with cc-os adr migrate`,
    );
  }
  if (!record.number || !(record.name.number ?? record.name.sequence)) {
    throw new UserError(
      `${record.file} has no number in its name; rename it with git mv, then run cc-os clean`,
    );
  }
  return record;
}

/**
 * Plans to give the record `id` the next free number: in its name, its heading, the index and the
 * links to it. `elsewhere` gives the paths that other branches have in one of `folders`.
 */
export function planRenumber(
  project: FileSystem,
  repository: Repository,
  folders: string[],
  id: string,
  elsewhere: Map<string, string[]>,
): Outcome & { file: string; unread: string[] } {
  const fs = withExactCase(project);
  const records = readCollection(fs, folders);
  const record = numberedRecord(records, id);
  const { name } = record;
  const folder = folders.find((each) => isWithin(each, record.file))!;
  const namesElsewhere = elsewhere.get(folder) ?? [];
  const mark = nextMark(
    { fs, folder, records: recordsBelow(folder, records), namesElsewhere },
    name.folder,
    record,
  );
  const change = { from: record.number!, to: mark.number };

  const moving = belongings(fs, record);
  const [from, to] = [name.whole, name.prefix + mark.inName + afterMark(record)].map((whole) =>
    child(name.folder, whole)
  );
  const homeOf = (path: string): string =>
    moving.some((each) => isWithin(each, path)) ? to + path.slice(from.length) : path;
  const anchors = renamedAnchors(record, ownNumberEdits(record, change));
  const relocate: Relocate = (path, fragment) => ({
    path: homeOf(path),
    fragment: path === record.file ? anchors.get(fragment) : undefined,
  });
  const numberEditsIn = (path: string): TextEdit[] =>
    records.filter(({ file }) => file === path).flatMap((other) => {
      if (homeOf(path) !== path) return ownNumberEdits(other, change);
      const namesIt = other.successor === record || other.supersedes.includes(record);
      return namesIt ? claimNumberEdits(other, name.whole, change) : [];
    });

  const [draft, resolver] = [new Draft(fs), new Resolver(new Library(fs))];
  const unread = editPages(draft, resolver, repository, folder, (page) => {
    const links = relinkEdits(page, homeOf(page.path), relocate, resolver);
    return [...links, ...labelEdits(page, links, record, change), ...numberEditsIn(page.path)];
  });
  const files = moving.flatMap((path) =>
    fs.stat(path)!.kind === "folder" ? filesToMove(fs, path) : path
  );
  for (const path of files) draft.move(path, homeOf(path));
  const file = homeOf(record.file);
  const changed = [file, ...record.supersedes.map((old) => old.file)];
  return { ...withIndexes(draft, folders, changed), file, unread };
}
