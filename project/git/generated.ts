// A missing path that git ignores is generated, unless git tracked it while it was ignored.

import { disk } from "../disk.ts";
import { decode } from "../encoding.ts";
import type { FileSystem } from "../file_system.ts";
import { gitIgnore, ignoreFileIn, ignoreRules, probesFor, wouldIgnore } from "../ignore.ts";
import { memo } from "../memo.ts";
import { ancestors, child, dirname, leavesRoot } from "../path.ts";
import { readBlobs } from "./blobs.ts";
import { fieldsOf, type Git, linesOf } from "./git.ts";
import type { Repository } from "./repository.ts";

/** git tries every rule on every path. Past this many, our own matcher answers, in linear time. */
const MAX_ASKED = 200;

/** git's answer for each of `files`, as far as it gave one. */
async function checkIgnore(git: Git, files: string[]): Promise<Map<string, boolean>> {
  if (files.length === 0) return new Map();
  // The "./" keeps a name that starts with a colon from being read as a pathspec's magic.
  const input = files.map((file) => `./${file}\0`).join("");
  const fields = fieldsOf(
    await git(
      ["check-ignore", "--no-index", "--stdin", "-z", "--verbose", "--non-matching"],
      input,
    ),
  );
  // Each answer has four fields, and the third is the rule that matched last.
  const rules = fields.filter((_, at) => at % 4 === 2);
  return new Map(rules.map((rule, at) => [files[at], rule !== "" && rule[0] !== "!"]));
}

/** Those of the missing `paths` that git ignores, by the rules that `fs` holds. */
export async function generatedAmong(
  paths: string[],
  fs: FileSystem,
  { git, personalRules }: Repository,
): Promise<Set<string>> {
  const inside = paths.filter((path) => path !== "" && !leavesRoot(path));
  // git reads its rules from the disk, where `fs` may be a past commit, and stops at a symlink.
  // A tree that is only in memory has the root "/".
  const onDisk = disk(fs.root);
  const isAlike = memo((folder: string): boolean =>
    fs.root !== "/" && (onDisk.stat(folder)?.kind ?? "folder") === "folder" &&
    ignoreFileIn(fs, folder) === ignoreFileIn(onDisk, folder)
  );
  const askable = inside.slice(0, MAX_ASKED).filter((path) =>
    !path.includes("\0") && ancestors(path).reverse().every(isAlike)
  );
  const answers = await checkIgnore(git, [...new Set(askable.flatMap(probesFor))]);
  const own = gitIgnore(fs, personalRules);
  const ignores = (file: string): boolean => answers.get(file) ?? own(file, false);
  return new Set(inside.filter((path) => wouldIgnore(ignores, path)));
}

/** Those paths that the `.gitignore` files of `commit`, the last that had them, already ignored. */
export async function trackedWhileIgnored(
  tracked: { path: string; commit: string }[],
  { git, personalRules }: Repository,
): Promise<Set<string>> {
  const nameOf = (commit: string, folder: string): string =>
    `${commit}:${child(folder, ".gitignore")}`;
  const names = [
    ...new Set(
      tracked.flatMap(({ path, commit }) =>
        ancestors(dirname(path)).map((folder) => nameOf(commit, folder))
      ),
    ),
  ].filter((name) => !name.includes("\n"));
  if (names.length === 0) return new Set();
  const ids = linesOf(
    await git(["cat-file", "--batch-check=%(objectname)"], names.join("\n") + "\n"),
  );
  const present = names.filter((_, at) => /^[\da-f]+$/.test(ids[at] ?? ""));
  const blobs = await readBlobs(git, present);
  const texts = new Map(blobs.map((bytes, at) => [present[at], decode(bytes)]));
  const { ignoresCase } = personalRules;
  const rulesAt = memo((commit: string) =>
    ignoreRules((folder) => texts.get(nameOf(commit, folder)), ignoresCase)
  );
  const wasIgnored = tracked.filter(({ path, commit }) => rulesAt(commit)(path, false));
  return new Set(wasIgnored.map(({ path }) => path));
}
