import { decode } from "./encoding.ts";
import { type FileSystem, unlessUnreadable } from "./file_system.ts";
import { ancestors, basename, child, dirname, fromNative, resolve } from "./path.ts";

/**
 * The nearest folder from `start` upwards that holds `.git`. An empty `.git` folder, such as a
 * sandbox mounts, yields to a repository above it. A repository of dotfiles at `home` would claim
 * every folder, so it counts only when started there.
 */
export function findRoot(fs: FileSystem, start: string, home?: string): string | undefined {
  let nearestEmpty;
  for (const folder of ancestors(start)) {
    if (folder === "" || (folder === home && folder !== start)) continue;
    if (!fs.stat(child(folder, ".git"))) continue;
    if (holdsRepository(fs, folder)) return folder;
    nearestEmpty ??= folder;
  }
  return nearestEmpty;
}

/** Whether `folder` has a `.git` that is more than an empty folder. */
export function holdsRepository(fs: FileSystem, folder: string): boolean {
  const kind = fs.stat(child(folder, ".git"))?.kind;
  return kind === "folder" ? fs.stat(child(folder, ".git/HEAD")) !== undefined : kind !== undefined;
}

/** The path that one of git's pointer files holds, or "". */
function pointerIn(fs: FileSystem, path: string): string {
  if (fs.stat(path)?.kind !== "file") return "";
  return fromNative(unlessUnreadable(() => decode(fs.read(path)).trim()) ?? "");
}

/** The absolute path of the git folder that holds this worktree's HEAD and index. */
export function ownGitFolder(fs: FileSystem): string {
  return resolve(fs.root, pointerIn(fs, ".git").replace(/^gitdir: */, "") || ".git");
}

/** The absolute path of the git folder that all worktrees of the project share. */
export function commonGitFolder(fs: FileSystem): string {
  const own = ownGitFolder(fs);
  if (own === child(fs.root, ".git")) return own;
  return resolve(own, pointerIn(fs, child(own, "commondir")));
}

/** The main checkout's root, when the project is a linked worktree. */
export function mainCheckout(fs: FileSystem): string | undefined {
  const common = commonGitFolder(fs);
  return basename(common) === ".git" && dirname(common) !== fs.root ? dirname(common) : undefined;
}
