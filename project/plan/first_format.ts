// The first release wrote journals without hashes.

import type { FileSystem } from "../file_system.ts";
import { child, isWithin } from "../path.ts";
import { hashAt } from "./content_hash.ts";
import type { Step } from "./steps.ts";

/** The hash of a file that cannot be told from a later one. It matches nothing. */
const UNKNOWN = "unknown";

/**
 * Gives hashes to the steps of such a journal at `path`. The work folder still holds what most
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
