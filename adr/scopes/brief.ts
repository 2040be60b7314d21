import type { Status } from "../status.ts";
import { readScopes } from "./build.ts";
import type { MoveSearch } from "./moved_paths.ts";
import type { RecordFiles } from "./record_files.ts";
import type { Scope } from "./scope.ts";
import { soundRecords } from "./sound_records.ts";
import { summaryOf } from "./summary.ts";

/** A record's scope, with all that an agent is told of it. */
export interface Brief extends Scope {
  title: string;
  status: Status;
  summary: string;
}

/** More than the hook ever shows. */
const MAX_TITLE = 120;

/** The briefs of the records in `files`, in a project that has the `tracked` files. */
export async function briefsOf(
  files: RecordFiles,
  tracked: string[],
  history: MoveSearch,
): Promise<Brief[]> {
  const records = soundRecords(files);
  return (await readScopes(records, tracked, history)).map((scope, at) => ({
    ...scope,
    areas: scope.areas.filter(({ source }) => source !== "passing"),
    title: records[at].title.slice(0, MAX_TITLE),
    status: records[at].status,
    summary: scope.heir === at ? summaryOf(records[at]) : "",
  }));
}
