import { fieldsOf } from "../../project/git/git.ts";
import type { Change } from "../../project/git/history.ts";
import { literal } from "../../project/git/log.ts";
import type { Repository } from "../../project/git/repository.ts";
import type { AppendOnlyGrowthFact } from "../facts.ts";
import type { Find } from "../signal.ts";

const MIN_COMMITS = 5;
/** "Next to nothing": at most one line deleted for this many added. */
const ADDED_PER_DELETED = 20;
/** No more documents than this are named on one command line. */
const PATHS_AT_ONCE = 200;

type LineCount = Omit<AppendOnlyGrowthFact, "commits">;

/**
 * The latest edits, if by their sizes alone they may show a doubling. Sizes are cheap and counts
 * of lines are not, so this generous test decides which edits git is asked about.
 */
async function growingEdits(edits: Change[], { objects }: Repository): Promise<Change[]> {
  const sizes = await Promise.all(edits.map(({ blob }) => objects.size(blob)));
  const now = sizes[0] ?? 0;
  let [length, shrunk] = [0, 0];
  for (let at = 1; at < edits.length && edits[at - 1].action === "changed"; at++) {
    const [after, before] = [sizes[at - 1], sizes[at]];
    if (after === undefined || before === undefined) break;
    shrunk += Math.max(0, before - after);
    const hasGrown = now >= before * 1.5 && shrunk * ADDED_PER_DELETED <= now - before;
    if (at >= MIN_COMMITS && hasGrown) length = at;
  }
  return edits.slice(0, length);
}

/** The lines that each edit added and deleted, by `COMMIT:PATH`, as git counts them. */
async function countLines(edits: Change[], { log }: Repository): Promise<Map<string, LineCount>> {
  const counts = new Map<string, LineCount>();
  const byPath = [...Map.groupBy(edits, ({ path }) => path)];
  // Counting is slow, so at least two processes share it.
  const processes = Math.max(2, Math.ceil(byPath.length / PATHS_AT_ONCE));
  const batches = Map.groupBy(byPath, (_, at) => at % processes).values();
  await Promise.all([...batches].map(async (batch) => {
    const commits = new Set(batch.flatMap(([, edits]) => edits.map(({ commit }) => commit.id)));
    const options = ["--stdin", "-r", "-z", "--numstat", "--no-textconv", "--no-ext-diff"];
    const args = ["diff-tree", ...options, "--", ...batch.map(([path]) => literal(path))];
    let commit = "";
    for (const field of fieldsOf(await log.ask(args, `${[...commits].join("\n")}\n`))) {
      const [, added, deleted, path] = /^(\d+|-)\t(\d+|-)\t(.*)$/s.exec(field) ?? [];
      if (path === undefined) commit = field;
      else counts.set(`${commit}:${path}`, { added: Number(added), deleted: Number(deleted) });
    }
  }));
  return counts;
}

/** The longest run of latest edits that doubled a text of `lines` lines and deleted little. */
function doubling(
  steps: (LineCount | undefined)[],
  lines: number,
): AppendOnlyGrowthFact | undefined {
  let [added, deleted] = [0, 0];
  let longest;
  for (const [at, step] of steps.entries()) {
    if (!step) break;
    [added, deleted] = [added + step.added, deleted + step.deleted];
    const isDoubled = (added - deleted) * 2 >= lines;
    if (at + 1 >= MIN_COMMITS && isDoubled && deleted * ADDED_PER_DELETED <= added) {
      longest = { commits: at + 1, added, deleted };
    }
  }
  return longest;
}

/** A document that is no log is only ever added to, so nobody is weeding it. */
export const find: Find<AppendOnlyGrowthFact> = async (documents, { repository, purposeOf }) => {
  const history = await repository.log.whole();
  const current = documents.filter(({ path }) => purposeOf(path) === "current");
  const runs = await Promise.all(current.map(({ path }) => {
    const edits = history.editsOf(path);
    return edits.length > MIN_COMMITS ? growingEdits(edits, repository) : [];
  }));
  const counts = await countLines(runs.flat(), repository);
  return current.flatMap((document, at) => {
    const steps = runs[at].map(({ commit, path }) => counts.get(`${commit.id}:${path}`));
    const fact = steps.length > 0 &&
      doubling(steps, document.position(document.text.length - 1).line);
    if (!fact) return [];
    const { commits, added, deleted } = fact;
    const message = `its last ${commits} commits added ${added} lines and deleted ${deleted}`;
    return [{ document, fact, message }];
  });
};
