// git takes a plain `mv` for a deletion and a new file, so the findings cannot say where it led.

import { type FileSystem, tryReadText } from "../../project/file_system.ts";
import type { Git } from "../../project/git/git.ts";
import type { Snapshot } from "../../scanner/comparison/snapshot.ts";
import { MissingBlob, SnapshotFiles } from "../../scanner/comparison/snapshot_files.ts";
import { lostTargets } from "../../scanner/lost_targets.ts";
import type { SignalFinding } from "../../scanner/scanner.ts";

/** A file that has gone, and the one new file that has its text. */
export interface PlainMove {
  from: string;
  to: string;
}

/** No more new files than this are read. */
const MAX_NEW_FILES = 300;

/** The moves since `start` of the files that `findings` miss. `fs` is the work tree. */
export async function plainMoves(
  findings: SignalFinding[],
  start: Snapshot,
  fs: FileSystem,
  git: Git,
): Promise<PlainMove[]> {
  const isLost = lostTargets(findings);
  if (!isLost) return [];
  const paths = [...start.differences.keys()];
  const came = paths.filter((path) => !start.differences.get(path) && fs.stat(path));
  const went = paths.filter((path) =>
    start.differences.get(path) && !fs.stat(path) && isLost(path)
  );
  if (went.length === 0 || came.length === 0 || came.length > MAX_NEW_FILES) return [];
  const byText = Map.groupBy(came, (path) => tryReadText(fs, path));
  const before = new SnapshotFiles(start, fs, git);
  return await before.settle(() =>
    went.flatMap((from) => {
      const text = tryReadText(before.fs, from);
      const twins = text ? byText.get(text) : undefined;
      return twins?.length === 1 ? [{ from, to: twins[0] }] : [];
    })
  ).catch((error) => error instanceof MissingBlob ? [] : Promise.reject(error));
}
