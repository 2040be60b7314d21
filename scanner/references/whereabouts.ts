import { caseFinder } from "../../project/exact_case.ts";
import { type FileSystem, locate } from "../../project/file_system.ts";
import type { Change, History } from "../../project/git/history.ts";
import { Moves } from "../../project/git/moves.ts";
import { leavesRoot } from "../../project/path.ts";
import type { Meaning, Suspect } from "./suspect.ts";

/** The one file that a broken reference must have meant. */
export interface Whereabouts {
  path: string;
  /** "moved": the target did. "document_moved": the way to it changed. */
  cause: "moved" | "document_moved" | "letter_case";
  /** The reference as it should be written. */
  respelled: string | undefined;
}

/** Looks for the missing file of each suspect. Where there are two answers, there is none. */
export async function findWhereabouts(
  suspects: Suspect[],
  fs: FileSystem,
  history: History,
): Promise<Map<Suspect, Whereabouts>> {
  const lost = suspects.filter(({ meanings }) => meanings);
  const moves = new Moves(history, fs);
  const origins = await moves.origins([...new Set(lost.map(({ document }) => document.path))]);
  const inProject = ({ path }: Meaning): boolean => path !== "" && !leavesRoot(path);
  const meanings = lost.map(({ document, meanings }) => ({
    now: meanings!(document.path).filter(inProject),
    before: origins.get(document.path)!.flatMap(meanings!).filter(inProject),
  }));
  const gone = meanings.flatMap(({ now, before }) => [...now, ...before]).map(({ path }) => path);
  const movedTo = await moves.destinations(
    gone.filter((path) => history.everHad(path) && !locate(fs, path)),
  );
  const ageOf = (path: string, action: Change["action"]): number =>
    history.changes.get(path)?.find((change) => change.action === action)?.commit.age ?? -1;
  const inOtherCase = caseFinder(fs);
  const found = new Map<Suspect, Whereabouts>();
  lost.forEach((suspect, at) => {
    const answers = (
      from: Meaning[],
      cause: Whereabouts["cause"],
      find: (path: string) => string | undefined,
    ) =>
      from.flatMap((meaning) => {
        const path = find(meaning.path);
        return path === undefined ? [] : [{ path, cause, respelled: meaning.respell(path) }];
      });
    const { now, before } = meanings[at];
    // A target that went only after the document came here is the one that it meant.
    const isSettled = now.some(({ path }) =>
      movedTo.has(path) && ageOf(path, "deleted") < ageOf(suspect.document.path, "added")
    );
    const earlier = isSettled ? [] : before;
    const all = [
      ...answers(now, "moved", (path) => movedTo.get(path)),
      ...answers(
        now,
        "letter_case",
        (path) => [inOtherCase(path)].find((other) => other && other !== path && locate(fs, other)),
      ),
      ...answers(earlier, "moved", (path) => movedTo.get(path)),
      ...answers(earlier, "document_moved", (path) => locate(fs, path) && path),
    ];
    if (new Set(all.map(({ path }) => path)).size === 1) found.set(suspect, all[0]);
  });
  return found;
}
