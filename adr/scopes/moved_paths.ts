import type { FileSystem } from "../../project/file_system.ts";
import type { Git } from "../../project/git/git.ts";
import { destinations } from "../../project/git/moves.ts";
import { openPast } from "../../project/git/past.ts";
import type { PathIndex } from "../../project/path_index.ts";
import { within } from "../../project/waiting.ts";

/** Where to look for moves, and how far. */
export interface MoveSearch {
  fs: FileSystem;
  git: Git;
  /** How many of the latest commits to read. */
  commits: number;
  /** After this long, no moves are better than no answer. */
  waitMs?: number;
}

/** Where the `missing` paths are now, for those that git can tell. */
export async function movedPaths(
  missing: string[],
  tracked: PathIndex,
  { fs, git, commits, waitMs }: MoveSearch,
): Promise<Map<string, string>> {
  if (missing.length === 0) return new Map();
  // A lazy log would walk the whole history in search of the paths that never existed.
  const past = openPast(git, { starts: ["HEAD"], limit: commits, isShallow: false, isLazy: false });
  const found = destinations(missing, { ...past, tracked }, fs);
  return await (waitMs === undefined ? found : within(waitMs, found)) ?? new Map();
}
