import { decode } from "../encoding.ts";
import type { FileSystem } from "../file_system.ts";
import { type MemoryFile, memoryFileSystem } from "../memory_file_system.ts";
import { UserError } from "../user_error.ts";
import { readBlobs } from "./blobs.ts";
import { fieldsOf, type Git, linesOf } from "./git.ts";

/** The commit at which HEAD's history and `ref`'s part. */
export async function mergeBase(git: Git, ref: string): Promise<string> {
  const named = await git([
    "rev-parse",
    "--verify",
    "--quiet",
    "--end-of-options",
    `${ref}^{commit}`,
  ]);
  if (!named.ok) {
    throw new UserError(
      `cannot find the ref "${ref}": ${named.error || "check its spelling, or fetch it first"}`,
    );
  }
  const base = await git(["merge-base", "HEAD", linesOf(named)[0]]);
  if (!base.ok) {
    throw new UserError(
      `HEAD and "${ref}" share no commit here; fetch more history (git fetch --unshallow)`,
    );
  }
  return linesOf(base)[0];
}

/** The files of a commit, with no checkout. Only those that `isNeeded` picks can be read. */
export async function pastTree(
  git: Git,
  commit: string,
  isNeeded: (path: string) => boolean,
): Promise<FileSystem> {
  const listing = await git(["ls-tree", "-r", "-z", commit]);
  const files = new Map<string, MemoryFile>();
  const blobs: { path: string; id: string; isLink: boolean }[] = [];
  for (const entry of fieldsOf(listing)) {
    const [, mode, type, id, path] = /^(\d+) (\w+) (\w+)\t(.*)$/s.exec(entry)!;
    files.set(type === "blob" ? path : `${path}/.git`, null);
    const isLink = mode === "120000";
    if (type === "blob" && (isLink || isNeeded(path))) blobs.push({ path, id, isLink });
  }
  const contents = await readBlobs(git, blobs.map(({ id }) => id));
  contents.forEach((bytes, at) =>
    files.set(blobs[at].path, blobs[at].isLink ? { link: decode(bytes) } : bytes)
  );
  if (!listing.ok || contents.length < blobs.length) {
    throw new UserError(
      `this clone lacks files of commit ${commit.slice(0, 10)}; clone without --filter`,
    );
  }
  return memoryFileSystem(files);
}
