import type { Day } from "../project/dates.ts";
import { UserError } from "../project/user_error.ts";
import { bareNumber } from "./file_names.ts";
import type { ParsedRecord } from "./reading/parse_record.ts";
import type { Status } from "./status.ts";

/** A record among its fellows, which decide its id and may supersede it. */
export interface DecisionRecord extends ParsedRecord {
  id: string;
  file: string;
  title: string;
  status: Status;
  date: Day | undefined;
  successor: DecisionRecord | undefined;
  /** What it points at that is no record, or is several. */
  dangling: string[];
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
