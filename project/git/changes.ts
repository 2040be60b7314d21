// What differs between the work tree, the index and commits.

import { UserError } from "../user_error.ts";
import { fieldsOf, type Git } from "./git.ts";
import { readSettings } from "./settings.ts";

/** What git stores for a path. */
export interface Version {
  mode: string;
  id: string;
}

/** A path at which the work tree, the index and HEAD may not agree. No version means no file. */
export interface Uncommitted {
  committed?: Version;
  staged?: Version;
  isConflicted?: true;
}

/** The state of a checkout. `head` is undefined before the first commit. */
export interface Status {
  head?: string;
  uncommitted: Map<string, Uncommitted>;
}

function version(mode: string, id: string): Version | undefined {
  return mode === "000000" ? undefined : { mode, id };
}

/** The fields that git prints for a question whose answer cannot be done without. */
export async function requiredFields(git: Git, args: string[], input?: string): Promise<string[]> {
  const result = await git(args, input);
  if (result.ok) return fieldsOf(result);
  throw new UserError(`git could not tell what changed: ${result.error}`);
}

/** Options that turn off every filter, since `git status` would run them on changed files. */
export async function withoutFilters(git: Git): Promise<string[]> {
  const keys = (await readSettings(git)).filters;
  if (keys.some((key) => key.includes("="))) {
    throw new UserError('a git filter has "=" in its name and cannot be turned off; rename it');
  }
  return keys.flatMap((key) => ["-c", `${key}=`]);
}

/** Reads the state of the checkout, untracked files included. `options` are `withoutFilters`'. */
export async function readStatus(git: Git, options?: string[]): Promise<Status> {
  // deno-fmt-ignore
  const entries = await requiredFields(git, [
    ...options ?? await withoutFilters(git), "status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind",
    "--untracked-files=all", "--no-renames", "--ignore-submodules=dirty",
  ]);
  const status: Status = { uncommitted: new Map() };
  for (const entry of entries) {
    const words = entry.split(" ");
    const pathFrom = (at: number): string => words.slice(at).join(" ").replace(/\/$/, "");
    if (entry.startsWith("# branch.oid ") && words[2] !== "(initial)") status.head = words[2];
    else if (words[0] === "1") {
      const [committed, staged] = [version(words[3], words[6]), version(words[4], words[7])];
      status.uncommitted.set(pathFrom(8), { committed, staged });
    } else if (words[0] === "u") {
      const committed = version(words[4], words[8]);
      status.uncommitted.set(pathFrom(10), { committed, isConflicted: true });
    } else if (words[0] === "?" && !status.uncommitted.has(pathFrom(1))) {
      status.uncommitted.set(pathFrom(1), {});
    }
  }
  return status;
}

/** The paths that differ between two commits, each with its version in `to`. */
export async function diffCommits(
  git: Git,
  from: string | undefined,
  to: string | undefined,
): Promise<Map<string, Version | undefined>> {
  if (from === to) return new Map();
  const emptyTree = EMPTY_TREES.find(({ length }) => length === (from ?? to)!.length)!;
  const fields = await requiredFields(
    git,
    ["diff-tree", "-r", "-z", "--no-renames", from ?? emptyTree, to ?? emptyTree, "--"],
  );
  const differences = new Map<string, Version | undefined>();
  for (let at = 0; at < fields.length; at += 2) {
    const [, mode, , id] = fields[at].split(" ");
    differences.set(fields[at + 1], version(mode, id));
  }
  return differences;
}

/** git knows the tree of no files in every repository. It stands for a commit not yet made. */
const EMPTY_TREES = [
  "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
  "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321",
];

/** The paths at which the work tree may differ from `commit`, untracked files included. */
export async function changedPaths(git: Git, commit: string): Promise<string[]> {
  const { head, uncommitted } = await readStatus(git);
  return [...new Set([...uncommitted.keys(), ...(await diffCommits(git, head, commit)).keys()])];
}
