import { disk } from "../disk.ts";
import { type PersonalRules, readPersonalRules } from "../ignore.ts";
import type { Launch } from "../launch.ts";
import { lazy } from "../memo.ts";
import { ancestors } from "../path.ts";
import { PathIndex } from "../path_index.ts";
import { commonGitFolder } from "../root.ts";
import { readStatus } from "./changes.ts";
import { fieldsOf, type Git, gitAt, NO_GIT } from "./git.ts";
import { type FlatMap, pacedFlatMap, plainFlatMap } from "./pacing.ts";
import { openPast, type Past } from "./past.ts";
import { NO_REMOTES, readRemotes, type Remotes } from "./remotes.ts";
import { readSettings } from "./settings.ts";

/** What git knows of a project. Without git, it knows nothing, and nothing fails. */
export interface Repository extends Past {
  git: Git;
  /** Whether the index has this file, or a file in this folder. */
  tracks(path: string): boolean;
  /** Whether the path is in a submodule or outside a sparse checkout, where the disk proves nothing. */
  isElsewhere(path: string): boolean;
  /** The symlinks that the index has. */
  symlinks(): string[];
  /** The files that git was told never to look at on disk. */
  assumedUnchanged(): string[];
  /** The user's own ignore rules. */
  personalRules: PersonalRules;
  remotes: Remotes;
  /** The paths that may differ from the commit that the log starts from. */
  uncommitted(): Promise<string[]>;
  /** `flatMap` for long work. It pauses now and then, since git stops while its output is unread. */
  flatMap: FlatMap;
}

/** A snapshot of the project other than the one that HEAD and the index give. */
export interface View {
  /** The commits that its history starts from, in place of HEAD. */
  commits?: string[];
  /** Where it differs from the index: true for a file that it tracks, false for one that it does not. */
  retracked?: Map<string, boolean>;
  /** The submodules that it has and the index may lack. */
  submodules?: string[];
  /** The paths at which it may differ from its first commit. */
  uncommitted?: string[];
  /** The git to ask, where that has its own index or deadline. */
  git?: Git;
  /** Whether to read history only as far as each question needs. */
  isLazy?: boolean;
}

function retrack(files: string[], changes?: Map<string, boolean>): string[] {
  if (!changes?.size) return files;
  const added = [...changes.keys()].filter((path) => changes.get(path));
  return files.filter((path) => !changes.has(path)).concat(added);
}

/** The repository of a folder that is no git project. */
export function noRepository(): Repository {
  return {
    git: NO_GIT,
    tracked: new PathIndex([]),
    tracks: () => false,
    isElsewhere: () => false,
    personalRules: { text: "", ignoresCase: false },
    remotes: NO_REMOTES,
    symlinks: () => [],
    assumedUnchanged: () => [],
    uncommitted: () => Promise.resolve([]),
    ...openPast(NO_GIT, { starts: [], limit: 0, isShallow: false, isLazy: true }),
    flatMap: plainFlatMap,
  };
}

/** The index's entries, the user's own ignore file, and the remotes. */
export function readClone(git: Git): Promise<[string[], string | undefined, Remotes]> {
  const settings = readSettings(git);
  return Promise.all([
    git(["ls-files", "-z", "-v", "--stage"]).then(fieldsOf),
    settings.then(async ({ hasExcludesFile }) =>
      hasExcludesFile
        ? fieldsOf(await git(["config", "-z", "--path", "--get", "core.excludesFile"]))[0]
        : undefined
    ),
    readRemotes(git, settings),
  ]);
}

/** Reads the index, and opens a log of up to `commits` commits. */
export async function openRepository(
  launch: Launch,
  commits = 0,
  view: View = {},
): Promise<Repository> {
  if (!launch.inGit) return noRepository();
  const [git, fs] = [view.git ?? gitAt(launch.root), disk(launch.root)];
  const starts = commits === 0 ? [] : view.commits ?? ["HEAD"];
  const isShallow = fs.stat(`${commonGitFolder(fs)}/shallow`) !== undefined;
  const past = openPast(git, { starts, limit: commits, isShallow, isLazy: view.isLazy ?? false });
  const [entries, excludesFile, remotes] = await readClone(git);
  const pathOf = (entry: string): string => entry.slice(entry.indexOf("\t") + 1);
  const pathsOf = (test: RegExp): string[] => entries.filter((each) => test.test(each)).map(pathOf);
  const tracked = new PathIndex(retrack(entries.map(pathOf), view.retracked));
  const submodules = lazy(() => new Set([...pathsOf(/^. 160000/), ...view.submodules ?? []]));
  const sparse = lazy(() => new PathIndex(pathsOf(/^S/i)));
  return {
    git,
    tracked,
    tracks: (path) => tracked.has(path),
    isElsewhere: (path) =>
      sparse().has(path) ||
      (submodules().size > 0 && ancestors(path).some((each) => submodules().has(each))),
    personalRules: readPersonalRules(fs, launch, excludesFile),
    remotes,
    symlinks: () => pathsOf(/^. 120000/),
    assumedUnchanged: () => pathsOf(/^[a-z]/),
    uncommitted: lazy(async () =>
      view.uncommitted ??
        await readStatus(git).then((status) => [...status.uncommitted.keys()], () => [])
    ),
    ...past,
    flatMap: starts.length > 0 ? pacedFlatMap() : plainFlatMap,
  };
}
