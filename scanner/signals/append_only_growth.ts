import { decode } from "../../project/encoding.ts";
import { readBlobs, sizesAfter } from "../../project/git/blobs.ts";
import type { Change } from "../../project/git/history.ts";
import { tellsOfThePast } from "../purpose.ts";
import type { Finding, Signal } from "../signal.ts";

const MIN_COMMITS = 5;
/** "Next to nothing": at most one line deleted for this many added. */
const ADDED_PER_DELETED = 20;
/** No more of one document's history than this is read. */
const MAX_BYTES = 4 * 1024 * 1024;

interface LineCount {
  added: number;
  deleted: number;
}

/**
 * The latest versions, if by their sizes alone they may show a doubling. Sizes are cheap and
 * contents are not, so this generous test decides which get read.
 */
function growingVersions(changes: Change[], sizes: Map<Change, number>): Change[] {
  const now = sizes.get(changes[0]) ?? 0;
  let [length, shrunk, bytes] = [0, 0, 0];
  for (let at = 1; at < changes.length && changes[at - 1].action === "changed"; at++) {
    const [after, before] = [sizes.get(changes[at - 1]), sizes.get(changes[at])];
    if (after === undefined || before === undefined || (bytes += after) > MAX_BYTES) break;
    shrunk += Math.max(0, before - after);
    if (at >= MIN_COMMITS && now >= before * 1.5 && shrunk * ADDED_PER_DELETED <= now - before) {
      length = at + 1;
    }
  }
  return changes.slice(0, length);
}

/** The lines that only one of two versions has. A line that moved is in both. */
function compare(before: string[], after: string[]): LineCount {
  // Most of two versions is a shared start and end, which is cheaper to skip than to count.
  const shortest = Math.min(before.length, after.length);
  let [head, tail, added] = [0, 0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const unmatched = new Map<string, number>();
  for (const line of before.slice(head, before.length - tail)) {
    unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  }
  for (const line of after.slice(head, after.length - tail)) {
    const left = unmatched.get(line) ?? 0;
    if (left > 0) unmatched.set(line, left - 1);
    else added++;
  }
  return { added, deleted: before.length + added - after.length };
}

/** The longest run of latest commits that doubled the text and deleted little. */
function doubling(versions: Uint8Array[]): (LineCount & { commits: number }) | undefined {
  const linesOf = (bytes: Uint8Array): string[] =>
    bytes.length === 0 ? [] : decode(bytes).replace(/\n$/, "").split("\n");
  const now = linesOf(versions[0]);
  let [added, deleted, after] = [0, 0, now];
  let longest;
  for (
    let commits = 1;
    commits < versions.length && deleted * (ADDED_PER_DELETED - 1) <= now.length;
    commits++
  ) {
    const before = linesOf(versions[commits]);
    const step = compare(before, after);
    [added, deleted, after] = [added + step.added, deleted + step.deleted, before];
    const isDoubled = before.length * 2 <= now.length;
    if (commits >= MIN_COMMITS && isDoubled && deleted * ADDED_PER_DELETED <= added) {
      longest = { commits, added, deleted };
    }
  }
  return longest;
}

/** A document that is no log is only ever added to, so nobody is weeding it. */
export const appendOnlyGrowth: Signal = {
  name: "append_only_growth",
  summary: "It has doubled while next to nothing was deleted",
  severity: "advice",
  async find(documents, { repository }) {
    const history = await repository.history;
    const changed = documents.filter(({ path }) => !tellsOfThePast(path))
      .map((document) => ({ document, changes: history.editsOf(document.path) }))
      .filter(({ changes }) => changes.length > MIN_COMMITS);
    const sizes = await sizesAfter(history, changed.flatMap(({ changes }) => changes));
    const runs = changed.map(({ changes }) => growingVersions(changes, sizes));
    const contents = await readBlobs(history.ask, runs.flat().map(({ blob }) => blob));
    return changed.flatMap(({ document }, at): Finding[] => {
      const versions = contents.splice(0, runs[at].length);
      const fact = versions.length > 0 ? doubling(versions) : undefined;
      if (!fact) return [];
      const message =
        `its last ${fact.commits} commits added ${fact.added} lines and deleted ${fact.deleted}`;
      return [{ document, fact: { ...fact }, message }];
    });
  },
};
