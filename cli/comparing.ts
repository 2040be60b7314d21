// The snapshots that `--since` and `--staged` compare.

import { readStatus, type Status, withoutFilters } from "../project/git/changes.ts";
import { askingOnce, type Git, gitAt, NO_GIT } from "../project/git/git.ts";
import { mergeBase, mergeHeads } from "../project/git/merges.ts";
import { readClone } from "../project/git/repository.ts";
import { UserError } from "../project/user_error.ts";
import { atCommit, index, workTree } from "../scanner/comparison/snapshot.ts";
import type { ScanResult } from "../scanner/scanner.ts";
import type { ScanRequest } from "./scanning.ts";

type Comparison = typeof import("../scanner/comparison/compare.ts");

/** The state of the checkout, and the comparison's code, which loads while git looks at the files. */
async function statusAndCode(git: Git): Promise<[Status, Comparison]> {
  // The comparison will ask this too, and then finds the answers ready.
  readClone(git);
  return await Promise.all([
    readStatus(git, await withoutFilters(git)),
    import(import.meta.resolve("../scanner/comparison/compare.ts")),
  ]);
}

/** What the work tree has that its merge base with `ref` did not. */
export async function scanSince(
  ref: string,
  request: ScanRequest,
): Promise<ScanResult> {
  const { launch } = request;
  const git = launch.inGit ? askingOnce(gitAt(launch.root)) : NO_GIT;
  const basing = mergeBase(git, ref);
  // A fault in the ref is the first thing to tell.
  const [base, [status, { newFindings }]] = await Promise.all([
    basing,
    statusAndCode(git).finally(() => basing),
  ]);
  const baseline = await atCommit(git, status, base);
  return newFindings(workTree(status), [baseline], { ...request, git });
}

/** What the next commit would have that none of its parents did. */
export async function scanStaged(request: ScanRequest): Promise<ScanResult> {
  const { launch } = request;
  if (!launch.inGit) throw new UserError("--staged needs a git project; leave it out here");
  // `git commit -a` prepares the commit in an index of its own.
  const git = askingOnce(gitAt(launch.root, { indexFile: launch.indexFile }));
  const [[status, { newFindings }], merging] = await Promise.all([
    statusAndCode(git),
    mergeHeads(git, request.fs),
  ]);
  const parents = await Promise.all(
    [status.head, ...merging].map((commit) => atCommit(git, status, commit)),
  );
  return newFindings(index(status, merging), parents, { ...request, git });
}
