// Tells one's own commits from what came in from elsewhere, by HEAD's reflog.

import { type FileSystem, unlessUnreadable } from "../file_system.ts";
import { ownGitFolder } from "../root.ts";
import { sizeIn, stampOf } from "../stamp.ts";
import { fieldsOf, type Git, linesOf } from "./git.ts";
import { mergeHeads } from "./merges.ts";

/** A checkout, pull, merge, rebase or reset. What differs between its two commits came with it. */
export interface Arrival {
  from?: string;
  to?: string;
}

/** Where HEAD stood at some moment. */
export interface Moment {
  head?: string;
  reflogSize?: number;
}

/** How the reflog words the making of a commit that is no merge. */
const OWN_WORK = /^(commit(?! \(merge\))|cherry-pick|revert|am)\b/;
const MAX_ENTRIES = 500;
const REFLOG = "logs/HEAD";

/** The size of HEAD's reflog. It marks a moment, which a commit cannot, since HEAD may return to one. */
export function reflogSize(fs: FileSystem): number {
  return sizeIn(stampOf(ownGitFolder(fs), REFLOG));
}

function countEntriesAfter(size: number | undefined, fs: FileSystem): number {
  const bytes = size ? unlessUnreadable(() => fs.read(`${ownGitFolder(fs)}/${REFLOG}`)) : undefined;
  return bytes?.subarray(size).filter((byte) => byte === 10).length ?? 0;
}

/** Whether two commits differ only by commits that these entries made, on whichever branch. */
async function isAllOwnWork(git: Git, range: string, entries: string[][]): Promise<boolean> {
  const own = new Set(entries.filter(([, action]) => OWN_WORK.test(action)).map(([id]) => id));
  if (own.size === 0) return false;
  const between = await git(["rev-list", "--no-merges", `--max-count=${MAX_ENTRIES}`, range, "--"]);
  return between.ok && linesOf(between).every((id) => own.has(id));
}

/** What arrived while HEAD went from `start` to `head`, oldest first. */
async function committedArrivals(
  git: Git,
  fs: FileSystem,
  { head: start, reflogSize }: Moment,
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
  const recent = arrivals.length > 0 ? entries.slice(0, countEntriesAfter(reflogSize, fs)) : [];
  return await isAllOwnWork(git, `${start}...${head}`, recent) ? [] : arrivals;
}

/** What has arrived since `start`, oldest first, an unfinished merge included. */
export async function arrivalsSince(
  git: Git,
  fs: FileSystem,
  start: Moment,
  head: string | undefined,
): Promise<Arrival[]> {
  const arrivals = await committedArrivals(git, fs, start, head);
  for (const other of await mergeHeads(git, fs)) {
    arrivals.push({ from: linesOf(await git(["merge-base", "HEAD", other]))[0], to: other });
  }
  return arrivals;
}
