import { type FileSystem, locate } from "../project/file_system.ts";
import { dirname, relative } from "../project/path.ts";
import { shorten } from "../project/text.ts";
import { indexIn } from "./file_names.ts";
import { sharedNumbers } from "./shared_numbers.ts";
import { indexOf, recordsBelow, unlisted } from "./reading/index_page.ts";
import { bareNumber, isStamp } from "./reading/numbers.ts";
import type { DecisionRecord } from "./record.ts";
import { STATUSES } from "./status.ts";
import { difference, MARKER_RULE } from "./writing/index_edits.ts";

/** Something wrong in a collection, with its remedy. */
export interface LintFault {
  file: string;
  message: string;
}

/** The records that their own chain of successors leads back to. Each chain is walked once. */
function inCircles(records: DecisionRecord[]): Set<DecisionRecord> {
  const reachedFrom = new Map<DecisionRecord, DecisionRecord>();
  const found = new Set<DecisionRecord>();
  for (const start of records) {
    let at: DecisionRecord | undefined = start;
    for (; at && !reachedFrom.has(at); at = at.successor) reachedFrom.set(at, start);
    if (!at || reachedFrom.get(at) !== start) continue;
    for (; !found.has(at); at = at.successor!) found.add(at);
  }
  return found;
}

function statusFault({ status, fields, id }: DecisionRecord): string | undefined {
  if (status !== "unknown") return undefined;
  const written = fields.find(({ key }) => key === "status")?.value;
  const lack = written
    ? `its status "${shorten(written)}" is none of ${STATUSES.join(", ")}`
    : "it has no status";
  return `${lack}; run cc-os adr set-status ${id} STATUS`;
}

/** A heading such as "404: Answer with a page" or "2024: The plan" holds no record's number. */
function headingFault({ heading, name, number, isEntry }: DecisionRecord): string | undefined {
  const written = heading.isTicket || isEntry ? undefined : heading.number;
  if (!written || !number || !(name.number ?? name.sequence)) return undefined;
  const [stated, own] = [written, number].map((each) =>
    isStamp(each) ? bareNumber(each) : parseInt(each)
  );
  const isTitle = /^[1-9]\d\d+\W*$/.test(heading.prefix) &&
    parseInt(written) > 2 * parseInt(number);
  if (stated === own || isTitle) return undefined;
  return `its heading has the number ${written}, and its name has ${number}; correct the heading`;
}

function recordFaults(record: DecisionRecord, isInCircle: boolean): string[] {
  if (record.malformed) return [record.malformed];
  return [
    statusFault(record),
    headingFault(record),
    ...record.dangling.map((pointer) =>
      `its supersession names ${
        shorten(pointer)
      }, which is not exactly one record; link to the file`
    ),
    isInCircle &&
    `its supersession runs in a circle through ${record.successor!.id}; remove one claim`,
  ].filter((fault): fault is string => !!fault);
}

function indexFaults(fs: FileSystem, folder: string, records: DecisionRecord[]): LintFault[] {
  const isEmpty = recordsBelow(folder, records).length === 0;
  if (!indexIn(fs, folder)) {
    const needsOne = !isEmpty && locate(fs, folder)?.kind === "folder";
    return needsOne ? [{ file: folder, message: "it has no index; run cc-os adr index" }] : [];
  }
  const index = indexOf(fs, folder, records);
  const { file, text, block } = index;
  if (block === "broken") return [{ file, message: `it ${MARKER_RULE}` }];
  if (index.isByHand) {
    return unlisted(fs, index, records).map((record) => ({
      file,
      message: `it is kept by hand, and lacks ${relative(dirname(file), record.file)}; add a link`,
    }));
  }
  // A merge may reorder the lines, and that is no fault.
  const isStale = block
    ? difference(file, text.slice(block.start, block.end), records) === "content"
    : !isEmpty;
  return isStale ? [{ file, message: "the index is stale; run cc-os adr index" }] : [];
}

/** The faults of the records in `folders`. */
export function lint(
  fs: FileSystem,
  folders: string[],
  records: DecisionRecord[],
  allowedNumbers: string[],
): LintFault[] {
  const files = records.filter(({ isEntry }) => !isEntry).map(({ file }) => file);
  const circles = inCircles(records);
  return [
    ...sharedNumbers(files, allowedNumbers).flatMap(({ number, files: [first, ...others] }) =>
      others.map((file) => ({
        file,
        message:
          `duplicate number ${number}, shared with ${first}; run cc-os adr renumber on the newer file, or list the number in adr.shared_numbers`,
      }))
    ),
    ...records.flatMap((record) =>
      recordFaults(record, circles.has(record)).map((message) => ({ file: record.file, message }))
    ),
    ...folders.flatMap((folder) => indexFaults(fs, folder, records)),
  ];
}
