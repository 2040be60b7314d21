import { messageOf } from "../project/user_error.ts";
import { recordReport, recordTimestamp } from "../state/state_store.ts";
import { withStateLock } from "../state/state_writer.ts";
import { json } from "./formats/json.ts";
import { markdown } from "./formats/markdown.ts";
import type { Report } from "./formats/report.ts";
import { tell } from "./output.ts";
import type { ReadingSession } from "./reading_session.ts";

const LOCK_WAIT_MS = 3000;

/** Stores the report of a whole check, and its time. A check does not fail for lack of that. */
export async function rememberCheck(
  report: Report,
  { launch, now }: ReadingSession,
): Promise<void> {
  try {
    await withStateLock(launch.root, (writer) => {
      recordReport(writer, json(report), markdown(report));
      recordTimestamp(writer, "last_check", now);
    }, LOCK_WAIT_MS);
  } catch (error) {
    tell(`cc-os: this check was not recorded: ${messageOf(error)}`);
  }
}
