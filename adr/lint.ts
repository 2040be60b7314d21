import { type FileSystem, readText } from "../project/file_system.ts";
import { isWithin } from "../project/path.ts";
import { shorten } from "../project/text.ts";
import { hasIndexBlock, indexEdits } from "./index_page.ts";
import { indexIn, sharedNumbers } from "./file_names.ts";
import type { DecisionRecord } from "./record.ts";
import { STATUSES } from "./status.ts";

/** Something wrong in a collection, with its remedy. */
export interface LintFault {
  file: string;
  message: string;
}

function isInCircle(record: DecisionRecord): boolean {
  const later = new Set([record.successor]);
  for (const each of later) later.add(each?.successor);
  return later.has(record);
}

function recordFaults(record: DecisionRecord): string[] {
  const written = record.fields.find(({ key }) => key === "status")?.value;
  const lack = written
    ? `its status "${shorten(written)}" is none of ${STATUSES.join(", ")}`
    : "it has no status";
  return [
    ...(record.status === "unknown"
      ? [`${lack}; run cc-os adr set-status ${record.id} STATUS`]
      : []),
    ...record.dangling.map((pointer) =>
      `its supersession names ${
        shorten(pointer)
      }, which is not exactly one record; link to the file`
    ),
    ...(isInCircle(record)
      ? [`its supersession runs in a circle through ${record.successor!.id}; remove one claim`]
      : []),
  ];
}

function indexFaults(fs: FileSystem, folder: string, records: DecisionRecord[]): LintFault[] {
  const index = indexIn(fs, folder);
  const own = records.filter(({ file }) => isWithin(folder, file));
  if (!index) {
    return own.length > 0
      ? [{ file: folder, message: "it has no index; run cc-os adr index" }]
      : [];
  }
  const text = readText(fs, index) ?? "";
  // An index that people keep by hand is fresh while it names every record.
  const isStale = hasIndexBlock(text)
    ? indexEdits(index, text, records).length > 0
    : own.some(({ name }) => !text.includes(name.whole) && !text.includes(encodeURI(name.whole)));
  return isStale ? [{ file: index, message: "the index is stale; run cc-os adr index" }] : [];
}

/** The faults of the records in `folders`. */
export function lint(
  fs: FileSystem,
  folders: string[],
  records: DecisionRecord[],
  allowedNumbers: string[],
): LintFault[] {
  const files = records.filter(({ isEntry }) => !isEntry).map(({ file }) => file);
  return [
    ...sharedNumbers(files, allowedNumbers).flatMap(({ number, files: [first, ...others] }) =>
      others.map((file) => ({
        file,
        message:
          `duplicate number ${number}, shared with ${first}; renumber one, or list it in adr.shared_numbers`,
      }))
    ),
    ...records.flatMap((record) =>
      recordFaults(record).map((message) => ({ file: record.file, message }))
    ),
    ...folders.flatMap((folder) => indexFaults(fs, folder, records)),
  ];
}
