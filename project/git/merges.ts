import { decode } from "../encoding.ts";
import { type FileSystem, unlessUnreadable } from "../file_system.ts";
import { fromNative } from "../path.ts";
import { UserError } from "../user_error.ts";
import { type Git, linesOf } from "./git.ts";

/** The commit at which HEAD's history and `ref`'s part. */
export async function mergeBase(git: Git, ref: string): Promise<string> {
  const commit = `${ref}^{commit}`;
  const base = await git(["merge-base", "--end-of-options", "HEAD", commit]);
  if (base.ok) return linesOf(base)[0];
  const named = await git(["rev-parse", "--verify", "--quiet", "--end-of-options", commit]);
  throw new UserError(
    named.ok
      ? `HEAD and "${ref}" share no commit here; fetch more history (git fetch --unshallow)`
      : `cannot find the ref "${ref}": ${named.error || "check its spelling, or fetch it first"}`,
  );
}

/** The other parents of a merge that is not yet committed. */
export async function mergeHeads(git: Git, fs: FileSystem): Promise<string[]> {
  const [file = ""] = linesOf(await git(["rev-parse", "--git-path", "MERGE_HEAD"]));
  return unlessUnreadable(() => decode(fs.read(fromNative(file))))?.match(/^\w+$/gm) ?? [];
}
