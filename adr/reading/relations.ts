import type { DecisionRecord } from "../record.ts";
import { assignIds } from "./ids.ts";
import { malformation } from "./malformed.ts";
import { dateOf, datesOf, type ParsedRecord } from "./parse_record.ts";
import type { Pointer } from "./pointer_syntax.ts";
import { pointerResolver } from "./pointer_targets.ts";
import { endedAsProposal } from "./stated_status.ts";
import { claimsOf } from "./supersession_claims.ts";

/** A status line after a claim to be superseded, such as a return to "Accepted", outdates it. */
function isRestored({ stated, fields }: ParsedRecord): boolean {
  return stated?.status !== "superseded" &&
    fields.some(({ key, value, start }) =>
      key === "status" && start < (stated?.field.start ?? 0) && /^\W*super.* by/i.test(value)
    );
}

/** Only a record that was once in force retires those that it claims to supersede. */
function everHeld({ stated, fields }: ParsedRecord): boolean {
  if (!stated) return true;
  return !["proposed", "rejected"].includes(stated.status) && !endedAsProposal(fields, stated);
}

/** Gives records their ids, dates and successors, which depend on one another. */
export function relate(parsed: ParsedRecord[]): DecisionRecord[] {
  const ids = assignIds(parsed);
  const dates = parsed.flatMap((record) => datesOf(record));
  const oneOfEachOrder = [...new Map(dates.map((date) => [date.order, date])).values()];
  const records = parsed.map((record, at): DecisionRecord => ({
    ...record,
    id: ids[at],
    file: record.page.file,
    title: record.heading.title,
    status: record.stated?.status ?? "unknown",
    date: dateOf(record, oneOfEachOrder),
    successor: undefined,
    namesSuccessor: false,
    supersedes: [],
    dangling: [],
    malformed: malformation(record),
  }));
  const resolve = pointerResolver(records);
  for (const record of records) {
    const dangling = new Set<string>();
    const follow = (pointers: Pointer[]): DecisionRecord[] =>
      pointers.flatMap((pointer) => {
        const found = resolve(record, pointer);
        if (found === "dangling") dangling.add(pointer.written);
        return typeof found === "object" ? found : [];
      });
    const { supersedes, supersededBy } = claimsOf(record);
    record.successor = isRestored(record) ? undefined : follow(supersededBy).at(-1);
    record.namesSuccessor = record.successor !== undefined;
    record.supersedes = [...new Set(follow(supersedes))];
    record.dangling = [...dangling];
  }
  for (const record of records) {
    if (record.supersedes.length === 0 || !everHeld(record)) continue;
    for (const old of record.supersedes) old.successor ??= record;
  }
  for (const record of records) if (record.successor) record.status = "superseded";
  return records;
}
