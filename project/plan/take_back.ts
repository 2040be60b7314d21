// Taking back a half-made plan, after which anything may have happened to its files.

import type { FileSystem } from "../file_system.ts";
import { child, isWithin } from "../path.ts";
import { hashAt } from "./content_hash.ts";
import { inspect, type Step, subjectOf } from "./steps.ts";

/** How to take a plan back. None of the user's text is deleted, and no later edit is undone. */
export interface TakeBack {
  renames: [from: string, to: string][];
  /** The project's files that stay, since they were changed later or hold text that one has lost. */
  left: string[];
}

/**
 * Puts back each file that the plan moved, replaced or removed. What the plan created, and the
 * earlier content of a file that has been changed since, go to the same path below `asideFolder`.
 */
export function planTakeBack(
  fs: FileSystem,
  steps: Step[],
  workFolder: string,
  asideFolder: string,
): TakeBack {
  const { renames, left }: TakeBack = { renames: [], left: [] };
  const touched = steps.toReversed().map((step) => inspect(fs, step, workFolder))
    .filter(({ isAsBefore }) => !isAsBefore);
  const isCreation = ({ from, old }: Step): boolean => isWithin(workFolder, from) && !old;
  // Files that gave text to the new ones, and cannot be given it back.
  const emptied: string[] = [];
  for (const { step, state } of touched.filter(({ step }) => !isCreation(step))) {
    const path = subjectOf(step, workFolder);
    const copy = step.old && fs.stat(step.old) && step.old;
    if (copy && (state === "done" || hashAt(fs, path) === undefined)) {
      renames.push([copy, path]);
    } else if (state === "done" && !step.old) {
      renames.push([step.to, step.from]);
    } else {
      left.push(fs.stat(path) ? path : step.to);
      if (copy) renames.push([copy, child(asideFolder, path)]);
      const wasMade = path === step.to ? !fs.stat(step.from) : fs.stat(step.to);
      if (step.old && wasMade) emptied.push(path);
    }
  }
  for (const { step: { to, origin }, state } of touched.filter(({ step }) => isCreation(step))) {
    const isNeeded = origin === undefined ? emptied.length > 0 : emptied.includes(origin);
    if (state === "done" && !isNeeded) renames.push([to, child(asideFolder, to)]);
    else left.push(to);
  }
  return { renames, left: left.filter((path) => fs.stat(path)).sort() };
}
