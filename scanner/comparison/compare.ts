// The one comparison behind `--since`, `--staged` and the agent's hook.

import type { Document } from "../../markdown/document.ts";
import { withExactCase } from "../../project/exact_case.ts";
import { requiredFields } from "../../project/git/changes.ts";
import { type Git, linesOf } from "../../project/git/git.ts";
import { openRepository, type Repository } from "../../project/git/repository.ts";
import type { Launch } from "../../project/launch.ts";
import { lazy } from "../../project/memo.ts";
import { mayKeepNames } from "../names/code_files.ts";
import { Scanner, type ScanOptions, type ScanResult, type SignalFinding } from "../scanner.ts";
import { forTheLikeOf, withSignals } from "../signals/selection.ts";
import { DocumentSearch } from "./document_search.ts";
import { unmatched } from "./matching.ts";
import { narrow, type Narrowing } from "./narrowing.ts";
import { isSubmodule, pathsBetween, type Snapshot } from "./snapshot.ts";
import { MissingBlob, SnapshotFiles } from "./snapshot_files.ts";

/** With more changed paths than this, scanning everything is quicker. */
const MAX_CHANGED_PATHS = 300;

/** The project whose snapshots are compared. `fs` is its work tree. */
export interface Project
  extends Pick<ScanOptions, "fs" | "config" | "scope" | "today" | "explain"> {
  launch: Launch;
  /** The scans share many questions, so this should come from `askingOnce`. */
  git: Git;
}

/** What the scans of one comparison share. */
interface Shared extends Project {
  parsed: Map<string, Document>;
}

/** One snapshot, ready to be scanned. */
interface Side {
  files: SnapshotFiles;
  repository(): Promise<Repository>;
}

function open(snapshot: Snapshot, { fs, git, launch, config }: Project): Side {
  const { commits, uncommitted, differences } = snapshot;
  const retracked = new Map([...differences].map(([path, stored]) => [path, !!stored]));
  const submodules = [...differences.keys()].filter((path) => isSubmodule(differences.get(path)));
  const view = { commits, uncommitted, retracked, submodules, git, isLazy: true };
  return {
    files: new SnapshotFiles(snapshot, fs, git),
    repository: lazy(() => openRepository(launch, config["scan.history_commits"], view)),
  };
}

async function scan(side: Side, options: Omit<ScanOptions, "repository">): Promise<ScanResult> {
  const [{ fs }, repository] = [side.files, await side.repository()];
  return side.files.settle(() => new Scanner({ ...options, fs, repository }).scan());
}

/** What commits between two snapshots touched. A file that came and went there is evidence too. */
async function touchedBetween(git: Git, ...snapshots: Snapshot[]): Promise<string[]> {
  const [[a], [b]] = snapshots.map(({ commits }) => commits);
  if (a === b) return [];
  const range = a && b ? `${a}...${b}` : a ?? b;
  const listing = ["--format=", "--name-only", "-z", "--no-renames", "--no-merges"];
  return await requiredFields(git, ["log", ...listing, range, "--"]);
}

/** The commits that the first snapshot has, and the second lacks. */
async function commitsBetween(git: Git, ...snapshots: Snapshot[]): Promise<string[]> {
  const [[a], [b]] = snapshots.map(({ commits }) => commits);
  return a && b && a !== b ? linesOf(await git(["rev-list", `${b}..${a}`, "--"])) : [];
}

async function narrowing(
  now: Side,
  before: Side,
  { git, config, parsed }: Shared,
): Promise<Narrowing> {
  const [a, b] = [now.files.snapshot, before.files.snapshot];
  const [touched, repository] = await Promise.all([touchedBetween(git, a, b), now.repository()]);
  const paths = [...new Set([...pathsBetween(a, b), ...touched])];
  if (paths.length > MAX_CHANGED_PATHS) return {};
  const { fs } = now.files;
  const change = {
    before: before.files.fs,
    now: fs,
    config,
    files: [...repository.tracked.files, ...a.uncommitted],
    paths,
    committed: touched,
    removed: paths.filter((path) => !fs.stat(path)),
    parsed,
  };
  // Whatever names a removed file will ask where it went.
  if (change.removed.length > 0) repository.renames.staged();
  const unlikeDisk = [...a.differences.keys(), ...repository.assumedUnchanged()];
  const symlinks = [
    ...repository.symlinks(),
    ...a.uncommitted.filter((path) => fs.stat(path)?.kind === "symlink"),
  ];
  for (const side of [now, before]) {
    paths.filter(mayKeepNames).forEach((path) => side.files.want(path));
  }
  try {
    return await before.files.settle(() =>
      now.files.settle(() => narrow(new DocumentSearch(change, git, unlikeDisk), symlinks))
    );
  } catch (error) {
    // A partial clone may lack a changed file that whole scans would never read.
    if (error instanceof MissingBlob) return {};
    throw error;
  }
}

async function newAgainst(now: Side, before: Side, project: Shared): Promise<ScanResult> {
  const narrowed = await narrowing(now, before, project);
  const commitsInHand = lazy(() =>
    commitsBetween(project.git, now.files.snapshot, before.files.snapshot)
  );
  const result = await scan(now, { ...project, ...narrowed, commitsInHand });
  if (result.findings.length === 0) return result;
  const isGone = (path: string): boolean => !now.files.fs.stat(path);
  // A finding can be old only in its own document, or in one that has since moved.
  const isNew = (path: string): boolean => !before.files.fs.stat(path);
  const paths = result.findings.map(({ document }) => document.path);
  const moved = paths.some(isNew)
    ? [...before.files.snapshot.differences.keys()].filter(isGone)
    : [];
  const old = await scan(before, {
    ...project,
    ...narrowed,
    config: forTheLikeOf(result.findings, project.config),
    scope: project.scope.length > 0 ? [...project.scope, ...moved] : [],
    paths: [...paths, ...moved],
    explain: false,
    isBaseline: true,
  });
  const cameOrWent = (path: string): boolean => isGone(path) || isNew(path);
  return { ...result, findings: unmatched(result.findings, old.findings, cameOrWent) };
}

/** The faults and warnings that `current` has, and none of the `baselines` had. */
export async function newFindings(
  current: Snapshot,
  baselines: Snapshot[],
  { launch, fs, git, config, scope, today, explain }: Project,
): Promise<ScanResult> {
  const project: Shared = {
    launch,
    fs: withExactCase(fs),
    git,
    config: withSignals(({ severity }) => severity !== "advice", config),
    scope,
    today,
    explain,
    parsed: new Map(),
  };
  const [now, first, ...others] = [current, ...baselines].map((each) => open(each, project));
  const identity = ({ document, fact }: SignalFinding): string =>
    JSON.stringify([document.path, fact]);
  const result = await newAgainst(now, first, project);
  for (const other of others) {
    if (result.findings.length === 0) break;
    const alsoNew = new Set((await newAgainst(now, other, project)).findings.map(identity));
    result.findings = result.findings.filter((finding) => alsoNew.has(identity(finding)));
  }
  return result;
}
