import type { FileSystem } from "../project/file_system.ts";
import { UserError } from "../project/user_error.ts";
import { readCollection } from "./collection.ts";
import { type DecisionRecord, placeOf, recordById } from "./record.ts";
import type { KnownStatus } from "./status.ts";
import { Draft } from "./writing/draft.ts";
import { type Outcome, withIndexes } from "./writing/outcome.ts";
import { assertSound, newStatusEdits, retire } from "./writing/supersession.ts";

/** What the new status of `record` means for one that it claims to supersede. */
function noticeFor(old: DecisionRecord, record: DecisionRecord): string | undefined {
  if (record.status === "accepted" && old.successor !== record) {
    return `${old.id} was already superseded by ${old.successor!.id}, and is left as it is`;
  }
  if (old.successor !== record) return undefined;
  if (record.status === "accepted" && !old.namesSuccessor) {
    return `${placeOf(old)} is now superseded`;
  }
  return record.status === "proposed" || record.status === "rejected"
    ? `${placeOf(old)} still says that ${record.id} supersedes it; to restore it, edit its status`
    : undefined;
}

/** Plans a new status for the record `id`. Accepting it retires the records that it supersedes. */
export function planStatus(
  fs: FileSystem,
  folders: string[],
  id: string,
  status: KnownStatus,
): Outcome & { file: string; place: string; isChanged: boolean } {
  const draft = new Draft(fs);
  let records = readCollection(fs, folders);
  const before = recordById(records, id);
  const [file, place] = [before.file, placeOf(before)];
  const isChanged = before.status !== status;
  if (isChanged) {
    assertSound(before);
    draft.edit(file, before.page.text, newStatusEdits(before, status, records));
    records = readCollection(draft, folders);
  }
  const record = records.find((each) => each.id === before.id);
  if (record?.status !== status) {
    const cause = record?.successor
      ? `it is superseded by ${record.successor.id}; remove that claim from both records first`
      : `edit ${file} by hand`;
    throw new UserError(`cannot make ${before.id} ${status}: ${cause}`);
  }
  const olds = record.supersedes.filter((old) =>
    status === "accepted" && old.successor === record && !old.namesSuccessor
  );
  if (!isChanged && olds.length === 0) return { plan: [], notices: [], file, place, isChanged };
  retire(draft, olds, record, records);
  const changed = [file, ...record.supersedes.map((old) => old.file)];
  const { plan, notices } = withIndexes(draft, folders, changed);
  const effects = record.supersedes.flatMap((old) => noticeFor(old, record) ?? []);
  return { plan, notices: [...effects, ...notices], file, place, isChanged };
}
