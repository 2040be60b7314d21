import { type LineCount, lineCounts, sizesAfter } from "../../project/git/change_sizes.ts";
import type { Change } from "../../project/git/history.ts";
import { isNamedAsLog, tellsOfThePast } from "../purpose.ts";
import type { Finding, Signal } from "../signal.ts";

const MIN_COMMITS = 5;
/** "Next to nothing": at most one line deleted for this many added. */
const ADDED_PER_DELETED = 20;

/**
 * The latest changes that may have doubled the file, by its sizes alone. Sizes are cheap and line
 * counts are not, so this generous test decides which lines get counted.
 */
function growingRun(changes: Change[], sizes: Map<Change, number>): Change[] {
  const now = sizes.get(changes[0]) ?? 0;
  let [length, shrunk] = [0, 0];
  for (let at = 1; at < changes.length && changes[at - 1].action === "changed"; at++) {
    const [after, before] = [sizes.get(changes[at - 1]), sizes.get(changes[at])];
    if (after === undefined || before === undefined) break;
    shrunk += Math.max(0, before - after);
    if (at >= MIN_COMMITS && now >= before * 1.5 && shrunk * ADDED_PER_DELETED <= now - before) {
      length = at;
    }
  }
  return changes.slice(0, length);
}

/** The longest run of latest commits that doubled a file of `lines` lines and deleted little. */
function doubling(
  counts: (LineCount | undefined)[],
  lines: number,
): (LineCount & { commits: number }) | undefined {
  let [added, deleted] = [0, 0];
  let longest;
  for (const [at, count] of counts.entries()) {
    if (!count) break;
    added += count.added;
    deleted += count.deleted;
    const doubled = (added - deleted) * 2 >= lines;
    if (at + 1 >= MIN_COMMITS && doubled && deleted * ADDED_PER_DELETED <= added) {
      longest = { commits: at + 1, added, deleted };
    }
  }
  return longest;
}

/** A document that is no log is only ever added to, so nobody is weeding it. */
export const appendOnlyGrowth: Signal = {
  name: "append_only_growth",
  summary: "It has doubled while next to nothing was deleted",
  async find(documents, { repository }) {
    const history = await repository.history;
    const changed = documents.map((document) => ({
      document,
      changes: history.editsOf(document.path),
    }))
      .filter(({ document, changes }) =>
        changes.length > MIN_COMMITS && !isNamedAsLog(document.path) &&
        !tellsOfThePast(document.path)
      );
    const sizes = await sizesAfter(history, changed.flatMap(({ changes }) => changes));
    const runs = changed.map(({ changes }) => growingRun(changes, sizes));
    const counts = await lineCounts(history, runs.flat());
    return changed.flatMap(({ document }, at): Finding[] => {
      const lines = document.position(document.text.length - 1).line;
      const fact = doubling(runs[at].map((change) => counts.get(change)), lines);
      return fact
        ? [{
          document,
          fact: { ...fact },
          message:
            `its last ${fact.commits} commits added ${fact.added} lines and deleted ${fact.deleted}`,
        }]
        : [];
    });
  },
};
