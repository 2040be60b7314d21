import type { Day } from "../project/dates.ts";
import { UserError } from "../project/user_error.ts";
import { bareNumber, seriesOf, STAMP } from "./reading/numbers.ts";
import { citedNumber, type ParsedRecord } from "./reading/parse_record.ts";
import type { Status } from "./status.ts";

/** A record among its fellows, which decide its id and may supersede it. */
export interface DecisionRecord extends ParsedRecord {
  id: string;
  file: string;
  title: string;
  status: Status;
  date: Day | undefined;
  /** The record that directly supersedes it. Faulty records may form a circle. */
  successor: DecisionRecord | undefined;
  /** Whether it says itself that it is superseded by `successor`. */
  namesSuccessor: boolean;
  /** The records that it claims to supersede. A proposal's claim retires none of them. */
  supersedes: DecisionRecord[];
  /** What it points at that is no record, or is several. */
  dangling: string[];
  /** Why what it says cannot be trusted, with the remedy. `lint` names such a record. */
  malformed: string | undefined;
}

/** How a message names a record: by its file, and by its id too in a log. */
export function placeOf({ file, id, isEntry }: DecisionRecord): string {
  return isEntry ? `${id} in ${file}` : file;
}

const NUMBER = new RegExp(`^([^\\d/]*)(${STAMP}|\\d+[a-z]?)$`, "i");

/** The one record that `id` means: its id, its number however padded or prefixed, or its file. */
export function recordById(records: DecisionRecord[], id: string): DecisionRecord {
  const [, prefix = "", digits] = NUMBER.exec(id) ?? [];
  const numbered = records.filter((record) =>
    digits && bareNumber(citedNumber(record) ?? "") === bareNumber(digits)
  );
  const inSeries = ({ name, heading }: DecisionRecord): boolean =>
    [name.prefix, heading.prefix.replace(/\d.*/, "")].map(seriesOf).includes(seriesOf(prefix));
  const found = [
    records.filter((record) => record.id === id),
    seriesOf(prefix) === "" ? numbered : numbered.filter(inSeries),
    /adr\W*$/i.test(prefix) ? numbered : [],
    records.filter(({ file, name }) =>
      name.whole === id || `/${file}`.endsWith(`/${id}`) || name.whole.startsWith(`${id}-`)
    ),
  ].find((matches) => matches.length > 0) ?? [];
  if (found.length === 0) throw new UserError(`no record has the id "${id}"; see cc-os adr list`);
  if (found.length === 1) return found[0];
  const candidates = found.slice(0, 20).map((record) => `${record.id} (${record.file})`).join(", ");
  throw new UserError(`the id "${id}" is ambiguous; use one of: ${candidates}`);
}
