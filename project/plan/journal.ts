// The journal is the list of a plan's steps. It exists from just before the first until the last.

import type { FileSystem } from "../file_system.ts";
import { asObject, parseJson } from "../json.ts";
import { child, isWithin } from "../path.ts";
import { hashAt } from "./content_hash.ts";
import type { Step } from "./steps.ts";

/** What is written to `journal.json`. */
export interface Journal {
  /** Absent in the first format, whose steps have no hashes. */
  version?: 2;
  /** The work folder's inode, so that a journal that came with a clone is never followed. */
  inode: number | null;
  /** The command line that made the plan. */
  command: string;
  steps: Step[];
}

/** The journal at `path`, or undefined when the file is missing or is something else. */
export function readJournal(fs: FileSystem, path: string): Journal | undefined {
  if (fs.stat(path)?.kind !== "file") return undefined;
  const journal = asObject(parseJson(textOf(child(fs.root, path))));
  const { version, command, steps } = journal;
  const isStep = (step: unknown): boolean => {
    const { from, to, old = "" } = asObject(step);
    return [from, to, old].every((path) => typeof path === "string");
  };
  const isJournal = (version ?? 2) === 2 && "inode" in journal && typeof command === "string" &&
    Array.isArray(steps) && steps.every(isStep);
  return isJournal ? journal as unknown as Journal : undefined;
}

/** The journal of a very large plan is over the limit of `FileSystem.read`. */
function textOf(path: string): string | undefined {
  try {
    return Deno.readTextFileSync(path);
  } catch {
    return undefined;
  }
}

/** The hash of a file that cannot be told from a later one. It matches nothing. */
const UNKNOWN = "unknown";

/**
 * Gives hashes to the steps of a journal in the first format. The work folder still holds what most
 * steps need. A file that has already left it is known by its time: a rename keeps that, so it lies
 * between the folder's birth and the journal's, and an edit or a checkout makes it later.
 */
export function withHashes(
  fs: FileSystem,
  steps: Step[],
  path: string,
  workFolder: string,
): Step[] {
  const begun = Deno.lstatSync(child(fs.root, workFolder)).birthtime?.getTime() || Infinity;
  const staged = fs.stat(path)?.modified?.getTime() ?? -Infinity;
  const hashOfArrived = ({ from, to }: Step): string | undefined => {
    const modified = fs.stat(to)?.modified?.getTime() ?? Infinity;
    const isStanding = modified <= staged && (modified >= begun || !isWithin(workFolder, from));
    return isStanding ? hashAt(fs, to) : undefined;
  };
  return steps.map((step) => {
    const old = step.old === undefined ? undefined : hashAt(fs, step.old) ?? UNKNOWN;
    if (isWithin(workFolder, step.to)) return { ...step, hash: old ?? UNKNOWN };
    return {
      ...step,
      hash: hashAt(fs, step.from) ?? hashOfArrived(step) ?? UNKNOWN,
      replaces: old,
    };
  });
}
