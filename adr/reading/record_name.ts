import { type Day, dayOf } from "../../project/dates.ts";
import { lazy, memo } from "../../project/memo.ts";
import { basename, dirname, stem } from "../../project/path.ts";
import { SERIES } from "./numbers.ts";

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
    // `01-backend` is more likely a group of records than one.
    const isNumbered = name.number && (/^\d{3,}$/.test(name.number) || SERIES.test(name.prefix));
    if ((name.period ?? isNumbered) && name.rest !== "") return name;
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

/** Whether `path` is neither an index nor a template. */
export function mayBeRecord(path: string): boolean {
  return !INDEX.test(recordName(path).whole) && !isTemplate(path);
}

/** A translation or an appendix belongs to the record whose name it extends. */
export const COMPANION =
  /(\.[a-z]{2}([-_][a-z]{2,4})?|[-_.](appendix|addendum|amendment|annex)\b.*)$/i;
