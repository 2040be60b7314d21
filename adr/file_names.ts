// What file names alone say about records. The checks at the start of a session know no more.

import { type FileSystem, locate } from "../project/file_system.ts";
import { basename, child } from "../project/path.ts";
import { walk } from "../project/walk.ts";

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

/** The files whose first digits another has too. Only these can share a number. */
export function withAlikeDigits(files: string[]): string[] {
  const alike = Map.groupBy(files, (file) => FIRST_DIGITS.exec(file)?.[1].replace(/^0+/, ""));
  alike.delete(undefined);
  return [...alike.values()].filter((group) => group.length > 1).flat();
}
