// What file names alone say about records. The checks at the start of a session know no more.

import { type FileSystem, locate } from "../project/file_system.ts";
import { lazy } from "../project/memo.ts";
import { basename, child, dirname } from "../project/path.ts";
import { walk } from "../project/walk.ts";
import { bareNumber, seriesOf } from "./reading/numbers.ts";
import { COMPANION, mayBeRecord, namesAmong, numberIn } from "./reading/record_name.ts";

export { bareNumber, mayBeRecord };

/** Whether `path` has the extension of a format that records are written in. */
export function isPage(path: string): boolean {
  return /\.(md|markdown|mdx|rst)$/i.test(path);
}

/** `path` without the extension of a page, which sites leave out of links or turn into `.html`. */
export function withoutPageExtension(path: string): string {
  return path.replace(/\.(md|markdown|mdx|rst|html)$/i, "");
}

/** The Markdown and reStructuredText files below `folder`, templates and indexes among them. */
export function pagesIn(fs: FileSystem, folder: string): string[] {
  const found = locate(fs, folder);
  if (found?.kind !== "folder") return [];
  return walk(
    fs,
    found.path,
    (path, kind) =>
      kind === "folder" ? basename(path) !== "node_modules" : kind === "file" && isPage(path),
  ).files;
}

/** The files that may be the index of a folder of records, the README first. */
export function indexesIn(fs: FileSystem, folder: string): string[] {
  const found = locate(fs, folder);
  const names = found?.kind === "folder" ? [...fs.list(found.path)?.keys() ?? []].sort() : [];
  return ["readme.md", "index.md"]
    .flatMap((index) => names.find((name) => name.toLowerCase() === index) ?? [])
    .map((name) => child(found!.path, name));
}

/** The index of a folder of records, if it has one. */
export function indexIn(fs: FileSystem, folder: string): string | undefined {
  return indexesIn(fs, folder)[0];
}

/** Of a file's name or, where that has none, of its folder's. */
const FIRST_DIGITS = /(\d+)[^/]*(?:\/[^/\d]*)?$/;

/** Records in one folder that have the same number. */
export interface SharedNumber {
  number: string;
  files: string[];
}

/** The numbers that several of `files` have, apart from the `allowed` ones. */
export function sharedNumbers(files: string[], allowed: string[] = []): SharedNumber[] {
  // Most names have digits that no other has, and need no closer look.
  const alike = Map.groupBy(
    files,
    (file) => Number(FIRST_DIGITS.exec(file)?.[1] ?? -1),
  );
  const nameOf = namesAmong(files);
  const excused = new Set(allowed.map(bareNumber));
  const names = [...alike.values()].filter((group) => group.length > 1).flat().filter(mayBeRecord)
    .map((file) => ({ file, name: nameOf(file) }))
    .map(({ file, name }) => ({ ...name, file, number: numberIn(name) }))
    .filter(({ number }) => number && !excused.has(bareNumber(number)));
  const groups = Map.groupBy(
    names,
    ({ folder, prefix, number }) => `${folder}/${seriesOf(prefix)}/${bareNumber(number!)}`,
  );
  // `0007-queues/01-context.md` is a chapter of the record in that folder's README.
  const recordFolders = lazy(() =>
    new Set(files.filter((file) => nameOf(file).folder !== dirname(file)).map(dirname))
  );
  return [...groups.values()]
    .filter((group) => new Set(group.map(({ whole }) => whole.replace(COMPANION, ""))).size > 1)
    .filter(([{ folder, number }]) => number!.length > 2 || !recordFolders().has(folder))
    .map((group) => ({ number: group[0].number!, files: group.map(({ file }) => file) }));
}
