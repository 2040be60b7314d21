import { disk } from "../disk.ts";
import { decode, fromByteString, toByteString } from "../encoding.ts";
import { type FileSystem, unlessUnreadable } from "../file_system.ts";
import { child, dirname, fromNative, resolve } from "../path.ts";
import { commonGitFolder, mainCheckout } from "../root.ts";
import { type Git, linesOf } from "./git.ts";

/** The names in `folder` at the tip of every local and remote branch. */
export async function namesOnBranches(git: Git, folder: string): Promise<string[]> {
  const tips = linesOf(
    await git(["for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes"]),
  );
  if (tips.length === 0) return [];
  const asked = [...new Set(tips)].map((tip) => `${tip}:${folder}\n`).join("");
  const trees = toByteString((await git(["cat-file", "--batch", "--buffer"], asked)).stdout);
  // A tree's entry is its mode, its name, a NUL, and its object's id in binary.
  const entry = new RegExp(
    `(?:100644|100755|40000|120000|160000) ([^\\0\\n]+)\\0[^]{${tips[0].length / 2}}`,
    "g",
  );
  const names = new Set([...trees.matchAll(entry)].map((found) => found[1]));
  return [...names].map((name) => decode(fromByteString(name)));
}

/** The names in `folder` in every worktree, committed or not. */
export function namesInWorktrees(fs: FileSystem, folder: string): string[] {
  const links = `${commonGitFolder(fs)}/worktrees`;
  const roots = [...fs.list(links)?.keys() ?? []].flatMap((name) => {
    const pointer = unlessUnreadable(() => decode(fs.read(`${links}/${name}/gitdir`)).trim());
    return pointer ? dirname(resolve(child(links, name), fromNative(pointer))) : [];
  });
  return [...roots, mainCheckout(fs) ?? fs.root].flatMap((
    root,
  ) => [...disk(root).list(folder)?.keys() ?? []]);
}
