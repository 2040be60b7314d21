// What other branches and worktrees have in a folder, so that two of them never take one number.

import { disk } from "../disk.ts";
import type { FileSystem } from "../file_system.ts";
import { fromNative, isWithin, relative } from "../path.ts";
import { walk } from "../walk.ts";
import { fieldsOf, type Git, type GitResult, linesOf } from "./git.ts";

/** Looking for a folder's earlier place reads whole trees, so only the newest branches are searched. */
const RECENT_BRANCHES = 50;

/** The paths in a folder, from that folder, and git's complaint if it could not show them all. */
export interface NamesElsewhere {
  names: string[];
  failure?: string;
}

/** Every path in `trees` that `pathspec` matches. Each tree is compared with the one before it. */
async function pathsIn(git: Git, trees: string[], pathspec: string): Promise<string[]> {
  const pairs = trees.slice(1).map((tree, at) => `${trees[at]} ${tree}\n`).join("");
  const options = ["--stdin", "-r", "-z", "--name-only", "--no-renames", "--diff-filter=A"];
  const added = fieldsOf(await git(["diff-tree", ...options, "--", pathspec], pairs));
  // git repeats each pair, with a line end, before that pair's first path.
  return [...new Set(added.map((path) => path.replace(/^([\da-f]{40,64} [\da-f]{40,64}\n)+/, "")))];
}

/** The folders in which `paths` have the very files that have since moved to `folder`. */
function earlierPlaces(fs: FileSystem, folder: string, paths: string[]): string[] {
  const own = new Set(
    walk(fs, folder).files.map((file) => relative(folder, file)).filter((name) => /\d/.test(name)),
  );
  const places = paths.flatMap((path) => {
    const names = path.split("/");
    const depth = names.findIndex((_, at) => own.has(names.slice(at).join("/")));
    return depth > 0 && !fs.stat(path) ? names.slice(0, depth).join("/") : [];
  });
  return [...new Set(places)].filter((place) =>
    !isWithin(folder, place) && !isWithin(place, folder)
  );
}

/** What local and remote branches, and worktrees, have in `folder` or where it lay before a move. */
export async function namesElsewhere(
  fs: FileSystem,
  run: Git,
  folder: string,
): Promise<NamesElsewhere> {
  const results: GitResult[] = [];
  const git: Git = async (args, input) => {
    const result = await run(args, input);
    results.push(result);
    return result;
  };
  const [empty, tips, worktrees] = (await Promise.all([
    git(["hash-object", "-t", "tree", "--stdin"], ""),
    git([
      "for-each-ref",
      "--sort=-committerdate",
      "--format=%(tree)",
      "refs/heads",
      "refs/remotes",
    ]),
    git(["worktree", "list", "--porcelain"]),
  ])).map(linesOf);
  const trees = [...empty, ...new Set(tips.filter(Boolean))];
  const [inFolder, recent] = await Promise.all([
    pathsIn(git, trees, `:(literal)${folder || "."}`),
    pathsIn(git, trees.slice(0, RECENT_BRANCHES + 1), "*[0-9]*"),
  ]);
  const places = [folder, ...earlierPlaces(fs, folder, recent)];
  const uncommitted = worktrees.filter((line) => line.startsWith("worktree "))
    .map((line) => fromNative(line.slice("worktree ".length)))
    .filter((root) => root !== fs.root)
    .flatMap((root) => places.flatMap((place) => walk(disk(root), place).files));
  const names = places.flatMap((place) =>
    [...inFolder, ...recent, ...uncommitted].filter((path) => isWithin(place, path))
      .map((path) => relative(place, path))
  );
  return { names: [...new Set(names)], failure: results.find(({ ok }) => !ok)?.error };
}
