import { type Day, dayOf } from "../../project/dates.ts";
import { basename, dirname, stem } from "../../project/path.ts";
import { DIGIT_PREFIX, SERIES } from "./numbers.ts";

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
  /** The day, month or year as written, in a name such as `20260412-02` or `2026-014`. */
  period?: string;
  /** The digits after `period`. */
  sequence?: string;
  /** Whether `sequence` may be the title's first word, as in `2024-05-01-404-pages`. */
  mayBeTitle?: boolean;
  /** What follows the number or date, with its separator. It starts with the sequence, if any. */
  rest: string;
}

const INDEX = /^(readme|index|_index|toc|summary)$/i;

const DATED = /^(\D*)(((?:19|20)\d\d)([-_.]?)(\d\d)\4(\d\d))(?:[-_T]?(?!00\d\d\D)\d{4,6})?(?!\d)/;
const MONTHLY = /^(\D*)((?:19|20)\d\d[-_.]?(?:0[1-9]|1[0-2]))(?=[-_.]\d{2,4}(?![A-Za-z\d]))/;
const YEARLY = /^(\D*)((?:19|20)\d\d)(?=[-_.](0\d{2,3}|\d{3})(?![A-Za-z\d]))/;

/** A prefix and the digits after it, which may be a number. */
export const NUMBERED = new RegExp(
  `^(${DIGIT_PREFIX}|\\D*)(0\\d+[a-z]|\\d+(?:\\.\\d+)*)(?![A-Za-z\\d])`,
);

/** Whether a prefix marks a numbered series in a folder. */
type IsSeries = (folder: string, prefix: string) => boolean;

function parseName(whole: string, folder: string, isSeries?: IsSeries): RecordName {
  const date = DATED.exec(whole);
  const day = (date && dayOf(+date[3], +date[5], +date[6])) || undefined;
  const dated = day ? date : MONTHLY.exec(whole) ?? YEARLY.exec(whole);
  if (dated) {
    const [head, prefix, period] = dated;
    const rest = whole.slice(head.length);
    const sequence = /^[-_.](\d{1,4})(?![A-Za-z\d])/.exec(rest)?.[1];
    const mayBeTitle = !!day && !!sequence && sequence[0] !== "0";
    return { whole, folder, prefix, day, period, sequence, mayBeTitle, rest };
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

/** The number that a name surely has: `0007`, or a date and a sequence such as `20260412-02`. */
export function numberIn(name: RecordName): string | undefined {
  return name.number ?? (name.mayBeTitle ? undefined : stampOf(name));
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
