// A plan as a list of renames, and how far the disk says that each has come.

import type { EditPlan, FileChange } from "../edit_plan.ts";
import type { FileSystem } from "../file_system.ts";
import { child, isWithin } from "../path.ts";
import { hashAt, hashOf } from "./content_hash.ts";

/** One rename: a staged file into the project, a project's file into the work folder, or a move. */
export interface Step {
  from: string;
  to: string;
  /** The hash of the file that is renamed. */
  hash: string;
  /** The hash of the file that the rename replaces, if there is one. */
  replaces?: string;
  /** A copy of the project's file that is replaced or removed. */
  old?: string;
  /** The project's file whose text a new file carries on. */
  origin?: string;
}

/** A file to write in the work folder, with the project's file whose mode and owner it takes. */
export interface StagedFile {
  path: string;
  bytes: Uint8Array;
  like?: string;
}

/** How the names of staged files start. Anything else in the work folder may be the user's. */
export const STAGED = ".staged-";

/** Text reaches its new place before it leaves the old one, so it is always in the project. */
function rankOf(change: FileChange): number {
  if (change.action === "write") return change.before ? 2 : 0;
  return change.action === "move" ? 1 : 3;
}

/** The renames that make `plan`, and the files that must be in `workFolder` before the first. */
export function stepsOf(
  fs: FileSystem,
  plan: EditPlan,
  workFolder: string,
): { steps: Step[]; files: StagedFile[] } {
  const files: StagedFile[] = [];
  const steps = plan.toSorted((a, b) => rankOf(a) - rankOf(b)).map((change, at): Step => {
    const { path } = change;
    const staged = (role: string): string => child(workFolder, `${STAGED}${at}.${role}`);
    if (change.action === "move") {
      return { from: change.from, to: path, hash: hashAt(fs, change.from) ?? "missing" };
    }
    const old = change.before && staged("old");
    if (old) files.push({ path: old, bytes: change.before!, like: path });
    if (change.action === "remove") {
      return { from: path, to: staged("gone"), hash: hashOf([change.before]), old };
    }
    const { before, after, modeOf: origin } = change;
    files.push({ path: staged("new"), bytes: after, like: origin ?? (old && path) });
    const replaces = before && hashOf([before]);
    return { from: staged("new"), to: path, hash: hashOf([after]), replaces, old, origin };
  });
  return { steps, files };
}

/** The project's file that a step is about. For a move, that is its source. */
export function subjectOf({ from, to }: Step, workFolder: string): string {
  return isWithin(workFolder, from) ? to : from;
}

/** A step, and what its two paths hold now. */
export interface Inspection {
  step: Step;
  /** "changed" means that someone else has been at one of the two paths. */
  state: "pending" | "done" | "changed";
  /** Whether the project's side is as it was before the plan, whatever the work folder holds. */
  isAsBefore: boolean;
}

/** Reads both paths of a step. */
export function inspect(fs: FileSystem, step: Step, workFolder: string): Inspection {
  const [from, to] = [hashAt(fs, step.from), hashAt(fs, step.to)];
  const [isAtSource, isPlaceAsBefore] = [from === step.hash, to === step.replaces];
  const isDone = from === undefined && to === step.hash;
  return {
    step,
    state: isAtSource && isPlaceAsBefore ? "pending" : isDone ? "done" : "changed",
    isAsBefore: (isAtSource || isWithin(workFolder, step.from)) &&
      (isPlaceAsBefore || isWithin(workFolder, step.to)),
  };
}
