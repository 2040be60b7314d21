// What the hook knows of the records. While the cache holds, no record is parsed.

import { type FileSystem, locate, unlessUnreadable } from "../../project/file_system.ts";
import { fieldsOf, type Git } from "../../project/git/git.ts";
import { cached } from "../../state/cache.ts";
import { adrFolders, type Config } from "../../state/config.ts";
import { pagesIn } from "../file_names.ts";
import type { Brief } from "./brief.ts";

/** The hook has seconds at most, so it follows moves through no more commits than this. */
const MAX_COMMITS = 5000;

/** The briefs of the project's records as they are on the disk now. */
export async function readBriefs(fs: FileSystem, config: Config, git: Git): Promise<Brief[]> {
  const found = adrFolders(fs, config).flatMap((place) => locate(fs, place) ?? []);
  const pages = found.flatMap(({ path, kind }) => kind === "file" ? path : pagesIn(fs, path));
  if (pages.length === 0) return [];
  const contents = pages.map((page) => unlessUnreadable(() => fs.read(page)) ?? new Uint8Array());
  const places = found.map(({ path }) => path);
  const commits = Math.min(config["scan.history_commits"], MAX_COMMITS);
  // Only a change to the list of files can move one, so other commits leave the cache valid.
  const tracked = await git(["ls-files", "-z"]);
  const inputs = [JSON.stringify([places, pages, commits]), tracked.stdout, ...contents];
  return await cached(fs, "scopes", inputs, async () => {
    const { briefsOf } = await import("./brief.ts");
    const files = pages.map((page, at): [string, Uint8Array] => [page, contents[at]]);
    return await briefsOf(files, places, fieldsOf(tracked), { fs, git, commits });
  });
}
