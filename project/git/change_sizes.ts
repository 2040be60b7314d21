import { fieldsOf, linesOf } from "./git.ts";
import type { Change, History } from "./history.ts";

/** The size in bytes of the file after each change, for those that git has. */
export async function sizesAfter(
  history: History,
  changes: Change[],
): Promise<Map<Change, number>> {
  const kept = changes.filter(({ action }) => action !== "deleted");
  if (kept.length === 0) return new Map();
  const input = kept.map(({ blob }) => `${blob}\n`).join("");
  const sizes = linesOf(
    await history.ask(["cat-file", "--batch-check=%(objectsize)", "--buffer"], input),
  );
  return new Map(
    sizes.flatMap((size, at) => /^\d+$/.test(size) ? [[kept[at], Number(size)] as const] : []),
  );
}

/** How many lines a change added and deleted. */
export interface LineCount {
  added: number;
  deleted: number;
}

/** Past this many, matching the paths costs git more than it saves, and the command grows too long. */
const MAX_PATHS = 300;

/** The lines that each change added and deleted. This is slow, so ask for few. */
export async function lineCounts(
  history: History,
  changes: Change[],
): Promise<Map<Change, LineCount>> {
  const counts = new Map<Change, LineCount>();
  if (changes.length === 0) return counts;
  const wanted = new Map(changes.map((change) => [`${change.commit.id} ${change.path}`, change]));
  const paths = [...new Set(changes.map(({ path }) => path))];
  const input = [...new Set(changes.map(({ commit }) => `${commit.id}\n`))].join("");
  const args = [
    "--literal-pathspecs",
    "diff-tree",
    "--stdin",
    "-r",
    "-z",
    "--numstat",
    "--no-renames",
    "--no-ext-diff",
    "--no-textconv",
    "--",
  ];
  let commit = "";
  for (
    const field of fieldsOf(
      await history.ask([...args, ...(paths.length > MAX_PATHS ? [] : paths)], input),
    )
  ) {
    const [, added, deleted, path] = /^(\d+|-)\t(\d+|-)\t(.*)$/s.exec(field) ?? [];
    if (path === undefined) commit = field;
    const change = wanted.get(`${commit} ${path}`);
    if (change && added !== "-") {
      counts.set(change, { added: Number(added), deleted: Number(deleted) });
    }
  }
  return counts;
}
