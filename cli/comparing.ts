// The snapshots that `--since` and `--staged` compare.

import { readStatus } from "../project/git/changes.ts";
import { gitAt, NO_GIT } from "../project/git/git.ts";
import { mergeBase, mergeHeads } from "../project/git/merges.ts";
import { UserError } from "../project/user_error.ts";
import { newFindings } from "../scanner/comparison/compare.ts";
import { atCommit, index, workTree } from "../scanner/comparison/snapshot.ts";
import type { ScanResult } from "../scanner/scanner.ts";
import type { ScanRequest } from "./scanning.ts";

/** What the work tree has that its merge base with `ref` did not. */
export async function scanSince(
  ref: string,
  request: ScanRequest,
): Promise<ScanResult> {
  const { launch } = request;
  const git = launch.inGit ? gitAt(launch.root) : NO_GIT;
  const base = await mergeBase(git, ref);
  const status = await readStatus(git);
  const baseline = await atCommit(git, status, base);
  return newFindings(workTree(status), [baseline], { ...request, git });
}

/** What the next commit would have that none of its parents did. */
export async function scanStaged(request: ScanRequest): Promise<ScanResult> {
  const { launch } = request;
  if (!launch.inGit) throw new UserError("--staged needs a git project; leave it out here");
  // `git commit -a` prepares the commit in an index of its own.
  const git = gitAt(launch.root, { indexFile: launch.indexFile });
  const [status, merging] = await Promise.all([readStatus(git), mergeHeads(git, request.fs)]);
  const parents = await Promise.all(
    [status.head, ...merging].map((commit) => atCommit(git, status, commit)),
  );
  return newFindings(index(status, merging), parents, { ...request, git });
}
