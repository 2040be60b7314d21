// What file names alone say about records. The hook knows no more than this.

import { type Day, dayOf } from "../project/dates.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
import { lazy, memo } from "../project/memo.ts";
import { basename, child, dirname, stem } from "../project/path.ts";
import { walk } from "../project/walk.ts";

/** A record's name, such as `ADR-007-use-queues`, in its parts. */
export interface RecordName {
  /** The whole name: the file's stem, or its folder's name when it is that folder's README. */
  whole: string;
  /** The folder that holds the name. */
  folder: string;
  prefix: string;
  /** As written, with its zeros. A date is not a number. */
  number?: string;
  day?: Day;
  /** The day or year as written, in a name such as `20260412-02` or `2026-014`. */
  period?: string;
  /** The digits after `period`. Unless they start with a zero, they may be the title's first word. */
  sequence?: string;
  /** What follows the number or date, with its separator. It starts with the sequence, if any. */
  rest: string;
}

const INDEX = /^(readme|index|_index|toc|summary)$/i;
/** Of a file's name or, where that has none, of its folder's. */
const FIRST_DIGITS = /(\d+)[^/]*(?:\/[^/\d]*)?$/;
const SERIES = /(^|[-_ .])(m?adrs?|[a-z]?dr|ad|rfc|dec|decisions?|records?)[-_ .#]*$/i;

const DATED = /^(\D*)(((?:19|20)\d\d)([-_.]?)(\d\d)\4(\d\d))(?:[-_T]?(?!00\d\d\D)\d{4,6})?(?!\d)/;
const YEARLY = /^(\D*)((?:19|20)\d\d)(?=[-_.](0\d{2,3}|\d{3})(?![A-Za-z\d]))/;
const NUMBERED = /^(\D*)(0\d+[a-z]|\d+(?:\.\d+)*)(?![A-Za-z\d])/;

/** Whether a prefix marks a numbered series in a folder. */
type IsSeries = (folder: string, prefix: string) => boolean;

function parseName(whole: string, folder: string, isSeries?: IsSeries): RecordName {
  const date = DATED.exec(whole);
  const day = (date && dayOf(+date[3], +date[5], +date[6])) || undefined;
  const dated = day ? date : YEARLY.exec(whole);
  if (dated) {
    const [head, prefix, period] = dated;
    const rest = whole.slice(head.length);
    const sequence = /^[-_.](\d{1,4})(?![A-Za-z\d])/.exec(rest)?.[1];
    return { whole, folder, prefix, day, period, sequence, rest };
  }
  const [head, prefix, number] = NUMBERED.exec(whole) ?? [];
  // `phase-1-plan`, `2024-03-notes` and `2024-q1` hold digits without being numbered.
  const isNumbered = head !== undefined &&
    (prefix === "" || /^0\d/.test(number) || SERIES.test(prefix) || isSeries?.(folder, prefix)) &&
    !/^(19|20)\d\d[-_]([qQ]?\d)/.test(whole.slice(prefix.length));
  return isNumbered
    ? { whole, folder, prefix, number, rest: whole.slice(head.length) }
    : { whole, folder, prefix: "", rest: whole };
}

/** The name of the record that would be in `path`, as far as that path alone tells. */
export function recordName(path: string, isSeries?: IsSeries): RecordName {
  const folder = dirname(path);
  if (INDEX.test(stem(path))) {
    const name = parseName(basename(folder), dirname(folder), isSeries);
    if ((name.period ?? /^\d{3,}$/.test(name.number ?? "")) && name.rest !== "") return name;
  }
  return parseName(stem(path), folder, isSeries);
}

/**
 * As `recordName`, for a path among `files`. `K-10-lead` is numbered beside `K-09-zinc`, or where
 * most names are like it. Tickets such as `PROJ-4711` are not, since a series starts low.
 */
export function namesAmong(files: string[]): (path: string) => RecordName {
  const byFolder = lazy(() => Map.groupBy(files.filter(mayBeRecord), dirname));
  const seriesIn = memo((folder: string): Set<string> => {
    const siblings = byFolder().get(folder) ?? [];
    const found = siblings.map((file) => NUMBERED.exec(stem(file))).filter((match) => !!match);
    const series = [...Map.groupBy(found, (match) => match![1])].filter(([prefix, members]) => {
      const numbers = members.map((match) => match![2]);
      const isUsual = members.length * 2 > siblings.length && prefix.length <= 12 &&
        (members.length > 1 || /^[A-Z]+-$/.test(prefix));
      return numbers.some((number) => /^0\d/.test(number) || (isUsual && /^\d\d?$/.test(number)));
    });
    return new Set(series.map(([prefix]) => prefix));
  });
  return (path) => recordName(path, (folder, prefix) => seriesIn(folder).has(prefix));
}

/** The number that a name surely has: `0007`, or a date and a sequence such as `20260412-02`. */
export function numberIn(name: RecordName): string | undefined {
  return name.number ?? (name.sequence?.[0] === "0" || !name.day ? stampOf(name) : undefined);
}

/** A name's date and sequence, as written. */
export function stampOf({ period, sequence, rest }: RecordName): string | undefined {
  return sequence && period + rest[0] + sequence;
}

/** Whether `path` is named as a template is. `0007-email-template.md` is a record about one. */
export function isTemplate(path: string): boolean {
  const { number, period, rest } = recordName(path);
  if (period || Number(number) > 0) return /^[-_ .]*(m?adr[-_ ]?)?template$/i.test(rest);
  return /(^|[-_ .])(template|skeleton)([-_ .]|$)|^(x{3,}|n{3,})/i.test(rest) ||
    /^[._]?templates?$/i.test(basename(dirname(path)));
}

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

/** Whether `path` is neither an index nor a template. */
export function mayBeRecord(path: string): boolean {
  return !INDEX.test(recordName(path).whole) && !isTemplate(path);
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

/** The pattern of a number that is made of a day or a year, and a sequence. */
export const STAMP = "(?:19|20)\\d\\d(?:[-_.]?\\d\\d[-_.]?\\d\\d[-_.]\\d{1,4}|[-_.]\\d{3,4})";
const WHOLE_STAMP = new RegExp(`^${STAMP}$`);

/** Whether a number is made of a date and a sequence. */
export function isStamp(number: string): boolean {
  return WHOLE_STAMP.test(number);
}

/** A number in one spelling, so that 7 equals 0007, and 2026-04-12-2 equals 20260412-02. */
export function bareNumber(number: string): string {
  if (!isStamp(number)) return number.replace(/^0+(?=\d)/, "");
  const parts = number.split(/\D/);
  return `${parts.slice(0, -1).join("")}-${Number(parts.at(-1))}`;
}

/** A text that sorts as `name` does when its digits count as numbers: ADR-2 before ADR-10. */
export function sortKey(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

/** What tells one series from another in a prefix: nothing in `ADR-`, and "api" in `API-ADR-`. */
export function seriesOf(prefix: string): string {
  return prefix.replace(/[^\p{L}]+/gu, " ").trim().replace(SERIES, "").replaceAll(" ", "")
    .toLowerCase();
}

/** A translation or an appendix belongs to the record whose name it extends. */
export const COMPANION =
  /(\.[a-z]{2}([-_][a-z]{2,4})?|[-_.](appendix|addendum|amendment|annex)\b.*)$/i;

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
