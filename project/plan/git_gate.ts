// What every plan must pass before a file is touched, as far as only git can tell.

import type { EditPlan } from "../edit_plan.ts";
import type { FileSystem } from "../file_system.ts";
import { fieldsOf, type Git, type GitResult } from "../git/git.ts";
import { dirname, isWithin } from "../path.ts";
import { UserError } from "../user_error.ts";
import { conflictIn, inConflict } from "./conflicts.ts";
import { inSubmodule } from "./gate.ts";
import { assertIgnoredAlike, type Transfer } from "./ignored_moves.ts";

/** A file in git's index. Its tag is "S" when it is left out of the checkout, and "M" in a conflict. */
interface IndexEntry {
  path: string;
  tag: string;
  isSubmodule: boolean;
}

const LIST_INDEX = ["ls-files", "-z", "-t", "--stage"];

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
  const index = await git(LIST_INDEX);
  if (!index.ok) return complaintOf(index);
  const left = [...foldersLeftBy(plan, transfers)];
  const folders = [
    ...recordFolders.filter((folder) => plan.some(({ path }) => isWithin(folder, path))),
    ...left,
  ];
  const entries = entriesOf(index);
  for (const { path, tag, isSubmodule } of entries) {
    const inside = isSubmodule && [...paths].find((each) => isWithin(path, each));
    if (inside) throw inSubmodule(inside, path);
    if (isSubmodule && left.some((folder) => isWithin(folder, path))) {
      throw new UserError(`${path} is a submodule, and would stay behind; git mv it away first`);
    }
    if (tag === "M" && paths.has(path) && conflictIn(fs, path)) throw inConflict(path);
  }
  assertNoneHidden(
    fs,
    entries,
    (path) => paths.has(path) || folders.some((each) => isWithin(each, path)),
  );
  const tracked = new Set(entries.map(({ path }) => path).filter((path) => paths.has(path)));
  const failure = transfers.length > 0 && await assertIgnoredAlike(git, transfers, tracked);
  return failure ? complaintOf(failure) : undefined;
}

/** Throws if a sparse checkout hides a file in `places`, which are folders of records or logs. */
export async function assertVisible(fs: FileSystem, git: Git, places: string[]): Promise<void> {
  const index = await git(LIST_INDEX);
  if (!index.ok) return void complaintOf(index);
  assertNoneHidden(fs, entriesOf(index), (path) => places.some((each) => isWithin(each, path)));
}

function entriesOf(index: GitResult): IndexEntry[] {
  return fieldsOf(index).map((entry) => ({
    path: entry.slice(entry.indexOf("\t") + 1),
    tag: entry[0],
    isSubmodule: entry.startsWith("160000", 2),
  }));
}

function assertNoneHidden(
  fs: FileSystem,
  entries: IndexEntry[],
  isNeeded: (path: string) => boolean,
): void {
  const hidden = entries.find(({ path, tag }) => tag === "S" && isNeeded(path) && !fs.stat(path));
  if (!hidden) return;
  const pattern = dirname(hidden.path) || `/${hidden.path}`;
  throw new UserError(
    `${hidden.path} is hidden by the sparse checkout; run git sparse-checkout add ${pattern}`,
  );
}

/** A git that hangs stops the command. One that is missing or refuses cannot add or hide a file. */
function complaintOf({ error, timedOut }: GitResult): string {
  if (timedOut) throw new UserError(`nothing was changed, since ${error}`);
  return error;
}

/** The folders that files move out of. A log that is split stays, so its folder is none of them. */
function foldersLeftBy(plan: EditPlan, transfers: Transfer[]): Set<string> {
  const staying = new Set(plan.flatMap(({ action, path }) => action === "write" ? path : []));
  const leaving = transfers.filter(({ from, to }) =>
    !staying.has(from) && !isWithin(dirname(from), to)
  );
  return new Set(leaving.map(({ from }) => dirname(from)));
}
