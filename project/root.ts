import { decode } from "./encoding.ts";
import { type FileSystem, unlessUnreadable } from "./file_system.ts";
import { ancestors, basename, child, dirname, fromNative, resolve } from "./path.ts";

/**
 * The nearest folder from `start` upwards that holds `.git`. A repository of dotfiles at `home`
 * would claim every folder, so it counts only when started there.
 */
export function findRoot(fs: FileSystem, start: string, home?: string): string | undefined {
  return ancestors(start).find((folder) =>
    folder !== "" && (folder !== home || folder === start) && fs.stat(child(folder, ".git"))
  );
}

/** The absolute path of the git folder that all worktrees of the project share. */
export function commonGitFolder(fs: FileSystem): string {
  const pointer = (path: string): string =>
    fs.stat(path)?.kind === "file"
      ? fromNative(unlessUnreadable(() => decode(fs.read(path)).trim()) ?? "")
      : "";
  const own = pointer(".git").replace(/^gitdir: */, "");
  if (own === "") return child(fs.root, ".git");
  const folder = resolve(fs.root, own);
  return resolve(folder, pointer(child(folder, "commondir")));
}

/** The main checkout's root, when the project is a linked worktree. */
export function mainCheckout(fs: FileSystem): string | undefined {
  const common = commonGitFolder(fs);
  return basename(common) === ".git" && dirname(common) !== fs.root ? dirname(common) : undefined;
}
