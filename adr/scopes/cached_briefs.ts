// What the hook knows of the records. While the cache holds, no record is parsed.

import type { FileSystem } from "../../project/file_system.ts";
import { fieldsOf, type Git } from "../../project/git/git.ts";
import { cached } from "../../state/cache.ts";
import type { Config } from "../../state/config.ts";
import type { Brief } from "./brief.ts";
import { readRecordFiles } from "./record_files.ts";

/** The hook has seconds at most, so it follows moves through no more commits than this. */
const MAX_COMMITS = 5000;

/** The briefs of the project's records as they are on the disk now. */
export async function readBriefs(fs: FileSystem, config: Config, git: Git): Promise<Brief[]> {
  const files = readRecordFiles(fs, config);
  if (files.pages.length === 0) return [];
  const commits = Math.min(config["scan.history_commits"], MAX_COMMITS);
  // Only a change to the list of files can move one, so other commits leave the cache valid.
  const tracked = await git(["ls-files", "-z"]);
  const inputs = [JSON.stringify([files.places, commits]), tracked.stdout, ...files.pages.flat()];
  return await cached(fs, "scopes", inputs, async () => {
    const { briefsOf } = await import("./brief.ts");
    return await briefsOf(files, fieldsOf(tracked), { fs, git, commits });
  });
}
