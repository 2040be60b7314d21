// What the hook knows of the records. While the cache holds, no record is parsed.

import { type FileSystem, unlessUnreadable } from "../../project/file_system.ts";
import { fieldsOf, type Git } from "../../project/git/git.ts";
import { child } from "../../project/path.ts";
import { ownGitFolder } from "../../project/root.ts";
import { cached } from "../../state/cache.ts";
import type { Config } from "../../state/config.ts";
import type { Brief } from "./brief.ts";
import { readRecordFiles } from "./record_files.ts";

/** Deno would load a module that is imported by a literal name even while the cache holds. */
type BriefModule = typeof import("./brief.ts");

/** The hook has seconds at most, so it follows moves through no more commits than this. */
const MAX_COMMITS = 5000;
/** A search that outlasted the hook would leave no cache, and hold up every later call as well. */
const MOVES_WAIT_MS = 2500;

/** The briefs of the project's records as they are on the disk now. */
export async function readBriefs(fs: FileSystem, config: Config, git: Git): Promise<Brief[]> {
  const files = readRecordFiles(fs, config);
  if (files.pages.length === 0) return [];
  const commits = Math.min(config["scan.history_commits"], MAX_COMMITS);
  const inputs = [
    JSON.stringify([files.places, commits, files.pages.map(([path]) => path)]),
    ...files.pages.map(([, bytes]) => bytes),
  ];
  // Only a change to the list of files can move one, so other commits do not call for a new reading.
  const byTrackedFiles = async (): Promise<Brief[]> => {
    const tracked = await git(["ls-files", "-z"]);
    if (!tracked.ok) throw new Error(`git could not list the files: ${tracked.error}`);
    return await cached(fs, "scopes-by-files", [...inputs, tracked.stdout], async () => {
      const { briefsOf } = await import(import.meta.resolve("./brief.ts")) as BriefModule;
      return await briefsOf(files, fieldsOf(tracked), { fs, git, commits, waitMs: MOVES_WAIT_MS });
    });
  };
  // While git's index keeps its bytes, that list is the same, and git need not be started at all.
  const index = unlessUnreadable(() => fs.read(child(ownGitFolder(fs), "index")));
  return await (index
    ? cached(fs, "scopes-by-index", [...inputs, index], byTrackedFiles)
    : byTrackedFiles());
}
