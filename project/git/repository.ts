import { disk } from "../disk.ts";
import { personalIgnoreRules } from "../ignore.ts";
import type { Launch } from "../launch.ts";
import { lazy } from "../memo.ts";
import { ancestors, dirname } from "../path.ts";
import { commonGitFolder } from "../root.ts";
import { fieldsOf, type Git, gitAt, NO_GIT } from "./git.ts";
import { History, readHistory } from "./history.ts";

/** What git knows of a project. Without git, it knows nothing, and nothing fails. */
export interface Repository {
  git: Git;
  /** Whether the index has this file, or a file in this folder. */
  tracks(path: string): boolean;
  /** Whether the path is in a submodule or outside a sparse checkout, where the disk proves nothing. */
  isElsewhere(path: string): boolean;
  /** The user's own ignore rules. */
  personalRules: string;
  history: Promise<History>;
  /** Whether history was asked for. */
  readsHistory: boolean;
  /** `flatMap` for long work. It pauses now and then, since git stops while its output is unread. */
  flatMap<Item, Result>(
    items: Item[],
    work: (item: Item, at: number) => Result[],
  ): Promise<Result[]>;
}

/** The repository of a folder that is no git project. */
export function noRepository(): Repository {
  const history = Promise.resolve(new History([], "none", NO_GIT));
  return {
    git: NO_GIT,
    tracks: () => false,
    isElsewhere: () => false,
    personalRules: "",
    history,
    readsHistory: false,
    flatMap: (items, work) => Promise.resolve(items.flatMap(work)),
  };
}

/** Less than git takes to fill a pipe. */
const PAUSE_EVERY_MS = 4;

function withFolders(paths: string[]): Set<string> {
  const all = new Set<string>();
  for (let path of paths) for (; path !== "" && !all.has(path); path = dirname(path)) all.add(path);
  return all;
}

/** Reads the index, and starts to read up to `commits` commits of history. */
export async function openRepository(launch: Launch, commits = 0): Promise<Repository> {
  if (!launch.inGit) return noRepository();
  const [run, fs] = [gitAt(launch.root), disk(launch.root)];
  let [running, nextPause] = [0, 0];
  const git: Git = (args, input) => {
    running++;
    return run(args, input).finally(() => running--);
  };
  const isShallow = fs.stat(`${commonGitFolder(fs)}/shallow`) !== undefined;
  const history = commits > 0 ? readHistory(git, commits, isShallow) : noRepository().history;
  const [entries, [excludesFile]] = (await Promise.all([
    git(["ls-files", "-z", "-t", "--stage"]),
    git(["config", "-z", "--path", "--get", "core.excludesFile"]),
  ])).map(fieldsOf);
  const paths = (test: RegExp): string[] =>
    entries.filter((entry) => test.test(entry)).map((entry) =>
      entry.slice(entry.indexOf("\t") + 1)
    );
  const tracked = lazy(() => withFolders(paths(/^/)));
  const submodules = lazy(() => new Set(paths(/^. 160000/)));
  const sparse = lazy(() => withFolders(paths(/^S/)));
  return {
    git,
    tracks: (path) => tracked().has(path),
    isElsewhere: (path) =>
      sparse().has(path) || ancestors(path).some((each) => submodules().has(each)),
    personalRules: personalIgnoreRules(fs, launch, excludesFile),
    history,
    readsHistory: commits > 0,
    async flatMap(items, work) {
      const results = [];
      for (const [at, item] of items.entries()) {
        if (running > 0 && Date.now() >= nextPause) {
          await new Promise((resolve) => setTimeout(resolve));
          nextPause = Date.now() + PAUSE_EVERY_MS;
        }
        results.push(work(item, at));
      }
      return results.flat();
    },
  };
}
