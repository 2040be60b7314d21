// What every plan must pass before a file is touched, as far as only git can tell.

import type { EditPlan } from "../edit_plan.ts";
import type { FileSystem } from "../file_system.ts";
import { fieldsOf, type Git, type GitResult } from "../git/git.ts";
import { dirname, isWithin, relative } from "../path.ts";
import { UserError } from "../user_error.ts";
import { conflictIn, inConflict } from "./conflicts.ts";
import { inSubmodule } from "./gate.ts";

/** Text that goes from one file to another, by a move or into a new file. */
interface Transfer {
  from: string;
  to: string;
}

/**
 * Throws a `UserError` unless git's index and ignore rules allow the plan. A folder of records is
 * changed only while all of it can be seen. If git cannot be asked, the result is its complaint.
 */
export async function askGitAbout(
  fs: FileSystem,
  git: Git,
  plan: EditPlan,
  recordFolders: string[],
): Promise<string | undefined> {
  const transfers = plan.flatMap((change): Transfer[] => {
    const from = change.action === "move"
      ? change.from
      : change.action === "write" && change.modeOf;
    return from ? [{ from, to: change.path }] : [];
  });
  const paths = new Set([...plan.map(({ path }) => path), ...transfers.map(({ from }) => from)]);
  const index = await git(["ls-files", "-z", "-t", "--stage"]);
  if (!index.ok) return complaintOf(index);
  const folders = [
    ...recordFolders.filter((folder) => plan.some(({ path }) => isWithin(folder, path))),
    ...foldersLeftBy(plan, transfers),
  ];
  const tracked = new Set<string>();
  for (const entry of fieldsOf(index)) {
    const path = entry.slice(entry.indexOf("\t") + 1);
    if (paths.has(path)) tracked.add(path);
    if (entry.startsWith("160000", 2)) {
      const inside = [...paths].find((each) => isWithin(path, each));
      if (inside !== undefined) throw inSubmodule(inside, path);
    }
    if (entry[0] === "M" && paths.has(path) && conflictIn(fs, path)) throw inConflict(path);
    const isNeeded = (): boolean => paths.has(path) || folders.some((each) => isWithin(each, path));
    if (entry[0] === "S" && isNeeded() && !fs.stat(path)) {
      throw new UserError(
        `${path} is hidden by the sparse checkout; run git sparse-checkout add ${
          dirname(path) || `/${path}`
        }`,
      );
    }
  }
  return transfers.length > 0 ? await askAboutIgnores(git, transfers, tracked) : undefined;
}

/** A git that hangs stops the command. One that is missing or refuses cannot add or hide a file. */
function complaintOf({ error, timedOut }: GitResult): string {
  if (timedOut) throw new UserError(`nothing was changed, since ${error}`);
  return error;
}

/** The folders that files move out of. A log that is split stays, so its folder is none of them. */
function foldersLeftBy(plan: EditPlan, transfers: Transfer[]): Set<string> {
  const staying = new Set(plan.flatMap(({ action, path }) => action === "write" ? path : []));
  const leaving = transfers.filter(({ from }) => !staying.has(from) && from.includes("/"));
  return new Set(leaving.map(({ from }) => dirname(from)));
}

async function askAboutIgnores(
  git: Git,
  transfers: Transfer[],
  tracked: Set<string>,
): Promise<string | undefined> {
  const answer = await git(
    ["check-ignore", "--no-index", "--verbose", "--non-matching", "-z", "--stdin"],
    transfers.map(({ from, to }) => `./${from}\0./${to}\0`).join(""),
  );
  // Each path gets four fields: the file of its rule, the line, the pattern and the path itself.
  const fields = fieldsOf(answer);
  if (fields.length < transfers.length * 8) return complaintOf(answer);
  const destinations = new Map(transfers.map(({ from, to }) => [from, to]));
  for (const [at, { from, to }] of transfers.entries()) {
    const [source, destination] = [at * 8, at * 8 + 4].map((start) => {
      const [file, line, pattern] = fields.slice(start, start + 3);
      return { file, place: `${file}:${line}`, ignores: pattern !== "" && pattern[0] !== "!" };
    });
    // A .gitignore that moves along with the file goes on deciding about it.
    const newHome = destinations.get(source.file);
    const travels = newHome !== undefined &&
      relative(dirname(source.file), from) === relative(dirname(newHome), to);
    const after = travels ? source : destination;
    const wasIgnored = source.ignores && !tracked.has(from);
    if (wasIgnored && !after.ignores) {
      throw new UserError(
        `git ignores ${from} (${source.place}), and would not ignore ${to}; add a rule for the new place, or move the file away first`,
      );
    }
    if (!wasIgnored && after.ignores) {
      throw new UserError(
        `git would ignore ${to} (${after.place}), and so lose sight of ${from}; change that rule first`,
      );
    }
  }
}
