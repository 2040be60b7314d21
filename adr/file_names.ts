// What file names alone say about records. The hook knows no more than this.

import { type Day, dayOf } from "../project/dates.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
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
  /** What follows the number or date, with its separator. */
  rest: string;
}

const INDEX = /^(readme|index|_index|toc|summary)$/i;
/** Of a file's name or, where that has none, of its folder's. */
const FIRST_DIGITS = /(\d+)[^/]*(?:\/[^/\d]*)?$/;
const SERIES = /(^|[-_ .])(m?adrs?|[a-z]?dr|ad|rfc|dec|decisions?|records?)[-_ .#]*$/i;

function parseName(whole: string, folder: string): RecordName {
  const date = /^(\D*)((?:19|20)\d\d)([-_.]?)(\d\d)\3(\d\d)(?:[-_T]?\d{4,6})?(?!\d)/.exec(whole);
  const day = date && dayOf(+date[2], +date[4], +date[5]);
  if (day) return { whole, folder, prefix: date[1], day, rest: whole.slice(date[0].length) };
  const [head, prefix, number] = /^(\D*)(0\d+[a-z]|\d+(?:\.\d+)*)(?![A-Za-z\d])/.exec(whole) ?? [];
  // `phase-1-plan`, `2024-03-notes` and `2024-q1` hold digits without being numbered.
  const isNumbered = head !== undefined &&
    (prefix === "" || /^0\d/.test(number) || SERIES.test(prefix)) &&
    !/^(19|20)\d\d[-_]([qQ]?\d)/.test(whole.slice(prefix.length));
  return isNumbered
    ? { whole, folder, prefix, number, rest: whole.slice(head.length) }
    : { whole, folder, prefix: "", rest: whole };
}

/** The name of the record that would be in `path`. */
export function recordName(path: string): RecordName {
  const folder = dirname(path);
  if (INDEX.test(stem(path))) {
    const name = parseName(basename(folder), dirname(folder));
    if ((name.day ?? /^\d{3,}$/.test(name.number ?? "")) && name.rest !== "") return name;
  }
  return parseName(stem(path), folder);
}

/** Whether `path` is a template. `0007-email-template.md` is a record about one. */
export function isTemplate(path: string): boolean {
  const { number, day, rest } = recordName(path);
  if (day || Number(number) > 0) return /^[-_ .]*(m?adr[-_ ]?)?template$/i.test(rest);
  return /(^|[-_ .])(template|skeleton)([-_ .]|$)|^(x{3,}|n{3,})/i.test(rest) ||
    /^[._]?templates?$/i.test(basename(dirname(path)));
}

/** Whether `path` has the extension of a format that records are written in. */
export function isPage(path: string): boolean {
  return /\.(md|markdown|mdx|rst)$/i.test(path);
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

/** The index of a folder of records, if it has one. */
export function indexIn(fs: FileSystem, folder: string): string | undefined {
  const found = locate(fs, folder);
  const names = found?.kind === "folder" ? [...fs.list(found.path)?.keys() ?? []].sort() : [];
  const spelled = (index: string): string | undefined =>
    names.find((each) => each.toLowerCase() === index);
  const name = spelled("readme.md") ?? spelled("index.md");
  return name && child(found!.path, name);
}

/** A number without its zeros, so that 7 and 0007 compare equal. */
export function bareNumber(number: string): string {
  return number.replace(/^0+(?=\d)/, "");
}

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
  const names = [...alike.values()].filter((group) => group.length > 1).flat().filter(mayBeRecord)
    .map((file) => ({ file, ...recordName(file) }))
    .filter(({ number }) => number && !allowed.map(bareNumber).includes(bareNumber(number)));
  const groups = Map.groupBy(names, ({ folder, prefix, number }) => {
    const series = prefix.replace(SERIES, "").replace(/[-_ .]+$/, "").toLowerCase();
    return `${folder}/${series}/${bareNumber(number!)}`;
  });
  // A translation or an appendix belongs to the record whose name it extends.
  const companion = /(\.[a-z]{2}([-_][a-z]{2,4})?|[-_.](appendix|addendum|amendment|annex)\b.*)$/i;
  return [...groups.values()]
    .filter((group) =>
      group.length > 1 && new Set(group.map(({ whole }) => whole.replace(companion, ""))).size > 1
    )
    .map((group) => ({ number: group[0].number!, files: group.map(({ file }) => file) }));
}
