import { type FileSystem, locate, readProse, Unreadable } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { compareText } from "../project/text.ts";
import { pagesIn } from "./file_names.ts";
import { type Page, readPage } from "./page.ts";
import { readLog } from "./reading/log.ts";
import { sortKey } from "./reading/numbers.ts";
import { recordName } from "./reading/record_name.ts";
import { relate } from "./reading/relations.ts";
import { recordsOn } from "./reading/which_pages.ts";
import type { DecisionRecord } from "./record.ts";

/** One file that cannot be read must not hide the other records. */
function pageAt(fs: FileSystem, file: string): Page {
  try {
    return readPage(file, readProse(fs, file));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ...readPage(file, ""), unreadable: error.message.slice(file.length + 1) };
  }
}

/** The pages in `folders`, in the order of their numbers. */
function readPages(fs: FileSystem, folders: string[]): Page[] {
  const keyOf = memo(sortKey);
  const inOrder = (folder: string): string[] =>
    pagesIn(fs, folder).sort((a, b) => compareText(keyOf(a), keyOf(b)));
  return [...new Set(folders.flatMap(inOrder))].map((file) => pageAt(fs, file));
}

/** The records on `pages`. */
export function collect(pages: Page[]): DecisionRecord[] {
  return relate(recordsOn(pages));
}

/** The records in folders or single-file logs. */
export function readCollection(fs: FileSystem, places: string[]): DecisionRecord[] {
  const files = places.flatMap((place) => locate(fs, place) ?? [])
    .filter(({ kind }) => kind === "file");
  const inFiles = files.flatMap(({ path }) => {
    const page = readPage(path, readProse(fs, path));
    const entries = recordName(path).number === undefined ? readLog(page) : [];
    return entries.length > 0 ? entries : recordsOn([page]);
  });
  return relate([...recordsOn(readPages(fs, places)), ...inFiles]);
}
