// A snapshot is a state of the project, told by how it differs from the files on disk. Most files
// are the same in every snapshot, so none of them is copied or read twice.

import { diffCommits, type Status, type Version } from "../../project/git/changes.ts";
import type { Git } from "../../project/git/git.ts";
import { UserError } from "../../project/user_error.ts";

/** The text of a file that git does not hold. It is null where the file could not be copied. */
export interface Copy {
  text: string | null;
  isSymlink?: true;
}

/** One state of the project. */
export interface Snapshot {
  /** The commits whose history is this state's past. */
  commits: string[];
  /** The paths at which it may differ from the first of them. */
  uncommitted: string[];
  /** What it has where the disk has something else. Undefined stands for no file. */
  differences: Map<string, Version | Copy | undefined>;
}

/** Whether what a snapshot has at a path is another repository. */
export function isSubmodule(stored: Version | Copy | undefined): boolean {
  return stored !== undefined && "mode" in stored && stored.mode === "160000";
}

/** The files on disk. */
export function workTree({ head, uncommitted }: Status): Snapshot {
  return {
    commits: head ? [head] : [],
    uncommitted: [...uncommitted.keys()],
    differences: new Map(),
  };
}

/** What the next commit would hold. `merging` are its other parents. */
export function index(status: Status, merging: string[]): Snapshot {
  const snapshot = workTree(status);
  snapshot.commits.push(...merging);
  for (const [path, { staged, isConflicted }] of status.uncommitted) {
    if (isConflicted) throw new UserError(`${path} has a conflict; resolve it and stage it first`);
    snapshot.differences.set(path, staged);
  }
  return snapshot;
}

/** What a commit holds. With no commit, it is the empty project. */
export async function atCommit(
  git: Git,
  { head, uncommitted }: Status,
  commit: string | undefined,
): Promise<Snapshot> {
  const atHead = [...uncommitted].map(([path, { committed }]) => [path, committed] as const);
  return {
    commits: commit ? [commit] : [],
    uncommitted: [],
    differences: new Map([...atHead, ...await diffCommits(git, head, commit)]),
  };
}

/** The paths at which two snapshots may differ. */
export function pathsBetween(a: Snapshot, b: Snapshot): string[] {
  const identity = ({ differences }: Snapshot, path: string): string =>
    differences.has(path) ? JSON.stringify(differences.get(path) ?? null) : "as on disk";
  return [...new Set([...a.differences.keys(), ...b.differences.keys()])]
    .filter((path) => identity(a, path) !== identity(b, path));
}
