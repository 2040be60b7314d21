import { anchorsOf, findAnchor, looseSlug, slugOf } from "../markdown/anchors.ts";
import type { Day } from "../project/dates.ts";
import { decode } from "../project/encoding.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import {
  ancestors,
  basename,
  child,
  dirname,
  extension,
  isWithin,
  join,
  relative,
  stem,
} from "../project/path.ts";
import { UserError } from "../project/user_error.ts";
import { ADR_FOLDER_NAME } from "../state/config.ts";
import { bareNumber, isTemplate, mayBeRecord, pagesIn, recordName } from "./names.ts";
import { type Page, readPage } from "./page.ts";
import {
  dateOf,
  datesOf,
  type Reading,
  readLog,
  readRecord,
  readsLikeADecision,
} from "./record.ts";
import type { Status } from "./status.ts";
import { claimsOf, type Pointer } from "./supersession.ts";

/** A record among its fellows, which decide its id and may supersede it. */
export interface DecisionRecord extends Reading {
  id: string;
  file: string;
  title: string;
  status: Status;
  date: Day | undefined;
  successor: DecisionRecord | undefined;
  /** What it points at that is no record, or is several. */
  dangling: string[];
}

/** Whether a file's name suggests a log of many decisions. */
export function isLogName(path: string): boolean {
  return /^((architectur(e|al)|design|tech(nical)?)[-_ ]?)?(adrs?|decisions|decision[-_ ]?(log|records))([-_ ]log)?$/i
    .test(stem(path));
}

function recordsIn(page: Page): Reading[] {
  const { number, day } = recordName(page.file);
  if (number ?? day) return [readRecord(page)];
  const entries = isLogName(page.file) ? readLog(page) : [];
  return entries.length > 0 ? entries : [readRecord(page)].filter(readsLikeADecision);
}

/** An index is a record only where each decision has a folder of its own, and it is the decision. */
function recordsOn(pages: Page[]): Reading[] {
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
  return [...new Set(folders.flatMap((folder) => pagesIn(fs, folder)))].filter((file) =>
    !isTemplate(file)
  )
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

/** Each record takes the shortest of its names that no other has. */
function assignIds(readings: Reading[]): string[] {
  const top =
    ancestors(readings[0]?.name.folder ?? "").find((folder) =>
      readings.every(({ name }) => isWithin(folder, name.folder))
    ) ?? "";
  const choices = readings.map(({ name, number, heading, isEntry, page }, at) => {
    const folder = relative(top, name.folder);
    const whole = isEntry
      ? [number ?? heading.day, slugOf(heading.title)].filter(Boolean).join("-")
      : name.whole;
    const short = number ?? whole;
    return [
      short,
      join(folder, short),
      join(folder, whole),
      isEntry ? `${whole}-${at + 1}` : page.file,
    ];
  });
  const keyOf = (id: string): string => id.replace(/(^|\/)0+(?=\d+$)/, "$1");
  const holders = Map.groupBy(
    choices.flatMap((names) => [...new Set(names.map(keyOf))]),
    (key) => key,
  );
  return choices.map((names) =>
    names.find((name) => holders.get(keyOf(name))!.length === 1) ?? names[3]
  );
}

function withoutExtension(path: string): string {
  return /^\.(md|markdown|mdx|rst|html)$/i.test(extension(path))
    ? path.slice(0, -extension(path).length)
    : path;
}

function pointerResolver(
  records: DecisionRecord[],
): (from: DecisionRecord, pointer: Pointer) => DecisionRecord | undefined {
  const byPath = Map.groupBy(records, ({ file }) => withoutExtension(file));
  const byName = Map.groupBy(records, ({ name }) => name.whole);
  const byNumber = Map.groupBy(records, ({ number }) => number && bareNumber(number));
  const byTitle = Map.groupBy(records, ({ title }) => looseSlug(title));
  const anchors = memo(anchorsOf);
  return (from, { destination, number, title }) => {
    const [path, fragment = ""] = destination?.split("#") ?? [];
    const file = path === ""
      ? from.file
      : join(path?.startsWith("/") ? "." : dirname(from.file), path ?? "");
    const linked = path === undefined
      ? []
      : (byPath.get(withoutExtension(file)) ?? byName.get(stem(path)) ?? []).filter((record) => {
        const offset = record.isEntry
          ? findAnchor(anchors(record.page.document), fragment) ?? -1
          : 0;
        return offset >= record.start && offset <= record.end;
      });
    // A web address that is no record's belongs to another project, whatever its label says.
    if (linked.length === 0 && /^\w+:/.test(path ?? "")) return undefined;
    const numbered = (number && byNumber.get(bareNumber(number))) || [];
    const near = numbered.filter(({ name }) => name.folder === from.name.folder);
    const titled = (title && (byTitle.get(looseSlug(title)) ?? byName.get(title))) || [];
    return [linked, near, numbered, titled].map((found) =>
      found.filter((record) => record !== from)
    ).find((found) => found.length === 1)?.[0];
  };
}

function relate(readings: Reading[]): DecisionRecord[] {
  const ids = assignIds(readings);
  const telling = [
    ...new Map(readings.flatMap((reading) => datesOf(reading)).map((date) => [date.order, date]))
      .values(),
  ];
  const records = readings.map((reading, at): DecisionRecord => ({
    ...reading,
    id: ids[at],
    file: reading.page.file,
    title: reading.heading.title,
    status: reading.stated?.status ?? "unknown",
    date: dateOf(reading, telling),
    successor: undefined,
    dangling: [],
  }));
  const resolve = pointerResolver(records);
  const follow = (from: DecisionRecord, pointers: Pointer[]): DecisionRecord[] =>
    pointers.flatMap((pointer) => {
      const found = resolve(from, pointer);
      const isExternal = /^\w+:/.test(pointer.destination ?? "");
      if (
        !found && !isExternal && (pointer.number ?? pointer.destination) &&
        !from.dangling.includes(pointer.written)
      ) from.dangling.push(pointer.written);
      return found ?? [];
    });
  const claims = records.map(claimsOf);
  records.forEach((record, at) => {
    // A status line after the claim, such as a return to "Accepted", outdates it.
    const isOutdated = record.stated?.status !== "superseded" &&
      record.fields.some(({ key, value, start }) =>
        key === "status" && start < (record.stated?.field.start ?? 0) &&
        /^\W*super.* by/i.test(value)
      );
    record.successor = isOutdated ? undefined : follow(record, claims[at].supersededBy).at(-1);
  });
  records.forEach((record, at) => {
    const isInForce = record.status !== "proposed" && record.status !== "rejected";
    for (const old of follow(record, claims[at].supersedes)) {
      if (isInForce) old.successor ??= record;
    }
  });
  for (const record of records) if (record.successor) record.status = "superseded";
  return records;
}

/** The one record that `id` means: its id, its number however padded, or its file. */
export function recordById(records: DecisionRecord[], id: string): DecisionRecord {
  const number = /^(?:[a-z-]*adr[-_ ]?|#)?(\d+)$/i.exec(id)?.[1];
  const found = [
    records.filter((record) => record.id === id),
    records.filter((record) =>
      number && record.number && bareNumber(record.number) === bareNumber(number)
    ),
    records.filter(({ file, name }) =>
      name.whole === id || `/${file}`.endsWith(`/${id}`) || name.whole.startsWith(`${id}-`)
    ),
  ].find((matches) => matches.length > 0) ?? [];
  if (found.length === 0) throw new UserError(`no record has the id "${id}"; see cc-os adr list`);
  if (found.length === 1) return found[0];
  const candidates = found.slice(0, 20).map((record) => `${record.id} (${record.file})`).join(", ");
  throw new UserError(`the id "${id}" is ambiguous; use one of: ${candidates}`);
}
