// The journal is the list of a plan's steps. It exists from just before the first until the last.

import type { FileSystem } from "../file_system.ts";
import { asObject, parseJson } from "../json.ts";
import { child } from "../path.ts";
import { withHashes } from "./first_format.ts";
import { STAGED, type Step } from "./steps.ts";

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

/** The journal's name in the work folder. */
export const JOURNAL = "journal.json";

/** What ties a journal to the folder that it was written in. */
export function inodeOf(fs: FileSystem, workFolder: string): number | null {
  return Deno.lstatSync(child(fs.root, workFolder)).ino;
}

/** The work folder's journal with hashes in its steps, if it was written in this very folder. */
export function openJournal(fs: FileSystem, workFolder: string): Journal | undefined {
  const path = child(workFolder, JOURNAL);
  const journal = readJournal(fs, path);
  if (!journal || journal.inode !== inodeOf(fs, workFolder)) return undefined;
  if (journal.version) return journal;
  return { ...journal, steps: withHashes(fs, journal.steps, path, workFolder) };
}

/**
 * The files that cc-os wrote in the work folder, for `steps` or for a plan that was never begun.
 * The journal comes first: once that is removed, what is left is only litter.
 */
export function leftoversIn(fs: FileSystem, workFolder: string, steps: Step[]): string[] {
  if (fs.stat(workFolder)?.kind !== "folder") return [];
  const journal = child(workFolder, JOURNAL);
  const hasJournal = fs.stat(journal) !== undefined;
  // A journal that cannot be read may be a later release's, which needs its files.
  if (hasJournal && !readJournal(fs, journal)) return [];
  // The first format has no prefix, and wrote its journal as journal.new before renaming it.
  const draft = child(workFolder, "journal.new");
  const unbegun = readJournal(fs, draft)?.steps;
  const named = new Set(
    [...steps, ...unbegun ?? []].flatMap(({ from, to, old }) => [from, to, old]),
  );
  if (unbegun) named.add(draft);
  const staged = [...fs.list(workFolder) ?? []].flatMap(([name, kind]) => {
    const path = child(workFolder, name);
    return kind === "file" && (name.startsWith(STAGED) || named.has(path)) ? path : [];
  });
  return hasJournal ? [journal, ...staged] : staged;
}

/** The journal at `path`, or undefined when the file is missing or is something else. */
function readJournal(fs: FileSystem, path: string): Journal | undefined {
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
