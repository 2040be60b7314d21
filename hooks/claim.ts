import type { CheckContext } from "../checks/check.ts";
import { isQuiet } from "../checks/quiet.ts";
import type { Registered } from "../checks/registry.ts";
import { localDay } from "../project/dates.ts";
import { snooze } from "../state/markers.ts";
import { recordTimestamp } from "../state/state_store.ts";
import { stateSymlink, withStateLock } from "../state/state_writer.ts";

const LOCK_WAIT_MS = 700;

/** Past the checks nothing can hang, and being ended now would snooze a warning unseen. */
function outlastWatchdog(): void {
  try {
    Deno.addSignalListener("SIGTERM", () => {});
  } catch { /* Windows has no such signal. */ }
}

/**
 * Decides under the lock which of the checks that `warned` this process shows, and quiets them for the
 * day, so that hooks that start together show each once. What cannot be recorded is still shown.
 */
export async function claimWarnings(
  warned: Registered[],
  ctx: CheckContext,
  snoozes: boolean,
): Promise<Registered[]> {
  const stillDue = (): Registered[] => warned.filter((check) => !isQuiet(check, ctx));
  if (stillDue().length === 0 || stateSymlink(ctx.fs)) return [];
  outlastWatchdog();
  let claimed: Registered[] | undefined;
  try {
    await withStateLock(ctx.launch.root, (writer) => {
      claimed = stillDue();
      for (const { name, shownAt } of claimed) {
        if (snoozes) snooze(writer, name, localDay(ctx.now));
        if (shownAt) recordTimestamp(writer, shownAt, ctx.now);
      }
    }, LOCK_WAIT_MS);
  } catch { /* A read-only or full disk, or a lock that is never released. */ }
  return claimed ?? stillDue();
}
