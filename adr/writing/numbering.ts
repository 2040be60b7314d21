// The number of a new record, which no file here or on another branch may have.

import type { Day } from "../../project/dates.ts";
import type { FileSystem } from "../../project/file_system.ts";
import { ancestors, child, dirname } from "../../project/path.ts";
import { walk } from "../../project/walk.ts";
import { isPage } from "../file_names.ts";
import { isStamp, SERIES, seriesOf } from "../reading/numbers.ts";
import { citedNumber } from "../reading/parse_record.ts";
import { isTemplate, type RecordName, recordName } from "../reading/record_name.ts";
import type { DecisionRecord } from "../record.ts";

/** What tells a record from its neighbours. */
export interface Mark {
  /** What its file's name has between the prefix and the title: `0007`, `2026-04-12_007` or nothing. */
  inName: string;
  /** `0007`, or a date and a sequence. */
  number: string;
}

/** A folder of records, and what else holds numbers in it. */
export interface Series {
  fs: FileSystem;
  folder: string;
  records: DecisionRecord[];
  /** The paths, from `folder`, that other branches and worktrees have in it. */
  namesElsewhere: string[];
}

/** A number without zeros in front that is this far ahead, as in `404.html`, is no record's. */
const FAR_AHEAD = 100;

/** `number` with as many digits as `model`, if that is padded with zeros. */
export function numberLike(model: string, number: number): string {
  return String(number).padStart(model.startsWith("0") ? model.length : 0, "0");
}

/** The highest of the plain numbers among `numbers`, or 0. */
export function highestOf(numbers: (string | undefined)[]): number {
  return numbers.reduce(
    (most, each) => each && !isStamp(each) ? Math.max(most, parseInt(each)) : most,
    0,
  );
}

/** Numbers run through all subfolders, unless the subfolders already repeat each other's. */
function isCountedPerFolder(records: DecisionRecord[]): boolean {
  const holders = Map.groupBy(
    records.filter(({ number }) => number),
    ({ number }) => highestOf([number]) || number,
  );
  return [...holders.values()].some((group) =>
    group.some(({ name }) => name.folder !== group[0].name.folder)
  );
}

/** The names that hold a number or a date, in files of any format. A record's own folder is one name. */
function takenNames(
  { fs, folder, records, namesElsewhere }: Series,
  model?: RecordName,
): RecordName[] {
  const isSeries = (_: string, prefix: string): boolean => prefix === model?.prefix;
  const homes = new Set([folder, ...records.map(({ name }) => name.folder)]);
  const ownFolders = new Set(records.map(({ name }) => child(name.folder, name.whole)));
  const paths = [...walk(fs, folder).files, ...namesElsewhere.map((name) => child(folder, name))];
  const limit = highestOf(records.map(({ number }) => number)) + FAR_AHEAD;
  return paths.flatMap((path) => {
    const ownFolder = ancestors(dirname(path)).filter((each) => each.length > folder.length)
      .map((each) => recordName(`${each}/README.md`, isSeries))
      .findLast((name) => name.whole !== "README");
    if (!ownFolder && ownFolders.has(dirname(path))) return [];
    const name = ownFolder ?? recordName(path, isSeries);
    if (ownFolder || isPage(path)) return isTemplate(path) ? [] : name;
    // `img/012.png` and `figure-012.png` are no records in another format.
    const isAlike = homes.has(name.folder) &&
      seriesOf(name.prefix) === seriesOf(model?.prefix ?? "");
    const isNear = name.number?.[0] === "0" || highestOf([name.number]) < limit;
    return isAlike && isNear ? name : [];
  });
}

/** The sequence that follows `names` in `period`. It starts again each period, unless it never did. */
function nextSequence(names: RecordName[], period: string, model: DecisionRecord): number {
  const counted = names.filter(({ sequence }) => sequence?.length === model.name.sequence!.length);
  const periodsOf = Map.groupBy(counted, ({ sequence }) => Number(sequence));
  const starts = new Set(periodsOf.get(1)?.map((name) => name.period));
  const runsOn = !isStamp(model.number!) || (starts.size === 1 && !starts.has(model.name.period));
  const rivals = runsOn ? counted : counted.filter((name) => name.period === period);
  return highestOf(rivals.map(({ sequence }) => sequence)) + 1;
}

/** The numbers that names hold. Of another branch's records, only the names are known. */
function numbersIn(names: RecordName[], highest: number, digits = ""): (string | undefined)[] {
  return names.map(({ number, sequence, mayBeTitle }) => {
    // `2024-retro` is likelier a year than a record, and `2024-07-01-0008-queues` is number 0008.
    if (number) return /^20\d\d$/.test(number) && highest < 1000 ? undefined : number;
    return !mayBeTitle && sequence?.length === digits.length ? sequence : undefined;
  });
}

/** Where only headings hold numbers, each dated name that is as new as `model` and not here took one. */
function countUnseen(names: RecordName[], { records }: Series, model?: DecisionRecord): number {
  const since = model?.name.day;
  if (!since) return 0;
  const here = new Set(records.map(({ name }) => name.whole));
  const unseen = names.filter(({ day, whole }) => day && day >= since && !here.has(whole));
  return new Set(unseen.map(({ whole }) => whole)).size;
}

/** The mark of the next record like `model` in the folder `home`. Without a `day`, it keeps `model`'s. */
export function nextMark(
  series: Series,
  home: string,
  model: DecisionRecord | undefined,
  day?: Day,
): Mark {
  const perFolder = isCountedPerFolder(series.records);
  const counts = ({ folder }: RecordName): boolean => !perFolder || folder === home;
  const names = takenNames(series, model?.name).filter(counts);
  const { period: old, sequence, rest = "", number: digits } = model?.name ?? {};
  const period = old && day
    ? day.replaceAll("-", /\D/.exec(old)?.[0] ?? "").slice(0, old.length)
    : old;
  if (period && sequence && model?.number) {
    const next = String(nextSequence(names, period, model)).padStart(sequence.length, "0");
    const inName = period + rest[0] + next;
    return { inName, number: isStamp(model.number) ? inName : next };
  }
  const own = series.records.filter(({ name, heading }) =>
    counts(name) && (name.number || !heading.isTicket)
  );
  const highest = highestOf(own.map(citedNumber)) + countUnseen(names, series, model);
  const next = Math.max(highest, highestOf(numbersIn(names, highest, digits))) + 1;
  const number = numberLike(digits ?? "0001", next);
  if (!period) return { inName: model && !digits ? "" : number, number };
  // A word may stand between the date and the number, as in `2024-07-01-adr-008-queues`.
  const [, word, written] = /^([-_][A-Za-z]+[-_]?)(\d+)/.exec(rest) ?? [];
  const isNumber = word && SERIES.test(word);
  return { inName: period + (isNumber ? word + numberLike(written, next) : ""), number };
}
