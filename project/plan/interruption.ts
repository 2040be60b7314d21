// What the user is told of a plan that was cut off.

import type { FileSystem } from "../file_system.ts";
import { shorten } from "../text.ts";
import type { Journal } from "./journal.ts";
import { inspect, subjectOf } from "./steps.ts";

/** A change that is half made. */
export interface Interruption {
  /** The command line that was cut off, without `cc-os`. */
  command: string;
  /** Whether every step, done or not, stands as it was left. */
  canFinish: boolean;
  /** One line that says so, and what to run next. */
  message: string;
}

/** Inspects every step. There is no interruption where the project is as it was before the plan. */
export function interruptionOf(
  fs: FileSystem,
  { command, steps }: Journal,
  workFolder: string,
): Interruption | undefined {
  const found = steps.map((step) => inspect(fs, step, workFolder));
  if (found.every(({ isAsBefore }) => isAsBefore)) return undefined;
  const changed = found.filter(({ state }) => state === "changed").map(({ step }) =>
    subjectOf(step, workFolder)
  );
  const quoted = `cc-os ${shorten(command, 400)}`;
  const others = changed.length > 1 ? ` and ${changed.length - 1} more` : "";
  const message = changed.length === 0
    ? `a change is half made; finish it with ${quoted}, or take it back with cc-os abort`
    : `${quoted} was interrupted and cannot be finished, since ${changed[0]}${others} changed ` +
      "afterwards; run cc-os abort, which takes it back and keeps your edits, or keep the " +
      `files as they are by moving ${workFolder} away`;
  return { command, canFinish: changed.length === 0, message };
}
