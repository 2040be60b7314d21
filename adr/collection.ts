import { decode } from "../project/encoding.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { ancestors, basename, child, dirname } from "../project/path.ts";
import { compareText } from "../project/text.ts";
import { ADR_FOLDER_NAME } from "../state/config.ts";
import { isLogName, readLog } from "./reading/log.ts";
import { isTemplate, mayBeRecord, pagesIn, recordName } from "./file_names.ts";
import { type Page, readPage } from "./page.ts";
import { type ParsedRecord, readRecord, readsLikeADecision } from "./reading/parse_record.ts";
import { relate } from "./reading/relations.ts";
import type { DecisionRecord } from "./record.ts";

function recordsIn(page: Page): ParsedRecord[] {
  const { number, day } = recordName(page.file);
  // `2024-retro.md` may be named for its year.
  if ((number ?? day) && !/^20\d\d$/.test(number ?? "")) return [readRecord(page)];
  const entries = isLogName(page.file) ? readLog(page) : [];
  return entries.length > 0 ? entries : [readRecord(page)].filter(readsLikeADecision);
}

/** An index is a record only where each decision has a folder of its own, and it is the decision. */
function recordsOn(pages: Page[]): ParsedRecord[] {
  const holdOthers = new Set(
    pages.filter(({ file }) => mayBeRecord(file)).flatMap(({ file }) => ancestors(dirname(file))),
  );
  const files = new Set(pages.map(({ file }) => file));
  return pages.flatMap((page) => {
    if (mayBeRecord(page.file)) return recordsIn(page);
    const folder = dirname(page.file);
    if (isTemplate(page.file) || holdOthers.has(folder) || ADR_FOLDER_NAME.test(basename(folder))) {
      return [];
    }
    const reading = readRecord(page);
    const name = {
      ...reading.name,
      whole: basename(folder),
      rest: basename(folder),
      folder: dirname(folder),
    };
    const hasContext = reading.lines.some(({ kind, text }) =>
      kind === "heading" && /\bcontext\b/i.test(text)
    );
    const hasStatus = reading.fields.some(({ key, place }) => key === "status" && place !== "cell");
    const isCopy = !/^index/i.test(basename(page.file)) && files.has(child(folder, "index.md"));
    return hasContext && !isCopy && (hasStatus || readsLikeADecision(reading))
      ? [{ ...reading, name }]
      : [];
  });
}

/** The pages in `folders` that may be records. */
export function readPages(fs: FileSystem, folders: string[]): Page[] {
  // ADR-2 comes before ADR-10.
  const padded = memo((file: string) => file.replace(/\d+/g, (digits) => digits.padStart(20, "0")));
  const inOrder = (folder: string): string[] =>
    pagesIn(fs, folder).sort((a, b) => compareText(padded(a), padded(b)));
  return [...new Set(folders.flatMap(inOrder))].filter((file) => !isTemplate(file))
    .map((file) => readPage(file, decode(fs.read(file))));
}

/** The records on `pages`. */
export function collect(pages: Page[]): DecisionRecord[] {
  return relate(recordsOn(pages));
}

/** The records in folders or single-file logs. */
export function readCollection(fs: FileSystem, places: string[]): DecisionRecord[] {
  const logs = places.flatMap((place) => locate(fs, place) ?? []).filter(({ kind }) =>
    kind === "file"
  ).flatMap(({ path }) => {
    const page = readPage(path, decode(fs.read(path)));
    const entries = recordName(path).number === undefined ? readLog(page) : [];
    return entries.length > 0 ? entries : recordsIn(page);
  });
  return relate([...recordsOn(readPages(fs, places)), ...logs]);
}
