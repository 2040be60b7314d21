// Tells one's own commits from what came in from elsewhere, by HEAD's reflog.

import type { FileSystem } from "../file_system.ts";
import { fieldsOf, type Git, linesOf } from "./git.ts";
import { mergeHeads } from "./merges.ts";

/** A checkout, pull, merge, rebase or reset. What differs between its two commits came with it. */
export interface Arrival {
  from?: string;
  to?: string;
}

/** How the reflog words the making of a commit that is no merge. */
const OWN_WORK = /^(commit(?! \(merge\))|cherry-pick|revert|am)\b/;
const MAX_ENTRIES = 500;

/** What arrived while HEAD went from `start` to `head`, oldest first. */
async function committedArrivals(
  git: Git,
  start: string | undefined,
  head: string | undefined,
): Promise<Arrival[]> {
  if (start === head) return [];
  const entries = fieldsOf(
    await git(["log", "-g", "-z", "--format=%H %gs", `--max-count=${MAX_ENTRIES}`, "HEAD", "--"]),
  ).map((entry) => entry.split(/ (.*)/s));
  const since = start === undefined ? entries.length : entries.findIndex(([id]) => id === start);
  // Without a reflog nothing shows whose the commits are, and silence is the smaller harm.
  if (since <= 0) return [{ from: start, to: head }];
  const arrivals: Arrival[] = [];
  let [previous, wasOwn] = [start, true];
  for (const [id, action] of entries.slice(0, since).reverse()) {
    const isOwn = OWN_WORK.test(action);
    // The steps of one rebase count as one, so that the commits that it replays cancel out.
    if (!isOwn) arrivals.push({ from: wasOwn ? previous : arrivals.pop()!.from, to: id });
    [previous, wasOwn] = [id, isOwn];
  }
  return arrivals;
}

/** What has arrived since HEAD was at `start`, oldest first, an unfinished merge included. */
export async function arrivalsSince(
  git: Git,
  fs: FileSystem,
  start: string | undefined,
  head: string | undefined,
): Promise<Arrival[]> {
  const arrivals = await committedArrivals(git, start, head);
  for (const other of await mergeHeads(git, fs)) {
    arrivals.push({ from: linesOf(await git(["merge-base", "HEAD", other]))[0], to: other });
  }
  return arrivals;
}
