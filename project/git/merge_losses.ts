// The log leaves merges out, since comparing each with its parents would double its cost. A file
// that only a merge took away shows there as one that was never deleted, and yet is not tracked.

import { batched } from "../batched.ts";
import { lazy } from "../memo.ts";
import { PathIndex } from "../path_index.ts";
import { fieldsOf } from "./git.ts";
import { type Change, LOG_FORMAT, parseLog } from "./history.ts";
import { literal } from "./log.ts";
import type { Past } from "./past.ts";

/** No more files than this are named on one command line. Beyond that, git lists every loss. */
const MAX_PATHS = 200;

/** Finds the merges in which files left. git is asked only about the files that someone misses. */
export class MergeLosses {
  constructor(private readonly past: Past) {}

  /** The files that a commit had, that no commit deleted, and that are tracked no more. */
  readonly files: () => Promise<PathIndex> = lazy(async () => {
    const history = await this.past.log.whole();
    const tracked = new Set(this.past.tracked.files);
    return new PathIndex(
      history.touched().files.filter((path) =>
        !tracked.has(path) && !history.last("deleted", path)
      ),
    );
  });

  /** The deletion of one of `files` by the first merge that lacked it while a parent had it. */
  readonly deletionOf: (file: string) => Promise<Change | undefined> = batched(async (files) => {
    const { log } = this.past;
    const history = await log.whole();
    const since = files.map((file) => history.changesTo(file).at(-1)!.commit.seconds)
      .reduce((a, b) => Math.min(a, b));
    // deno-fmt-ignore
    const merges = parseLog(fieldsOf(await log.ask([
      "-c", "log.diffMerges=separate", "-c", "log.follow=false", "log", ...LOG_FORMAT, "--merges", "-m",
      "--full-history", "--diff-filter=D", `--max-age=${since}`, ...log.options.starts, "--",
      ...files.length > MAX_PATHS ? [] : files.map(literal),
    ])));
    // Merges that different runs of git have found share no log, so their dates order them.
    for (const merge of merges) merge.age = -merge.seconds;
    // The log has the newest first, so the oldest is the one that stays.
    const byPath = new Map(
      merges.flatMap(({ changes }) => changes).map((each) => [each.path, each]),
    );
    return files.map((file) => byPath.get(file));
  });
}
