import { decode } from "../../project/encoding.ts";
import { readBlobs } from "../../project/git/blobs.ts";
import type { Change, History } from "../../project/git/history.ts";
import { memo } from "../../project/memo.ts";
import { isAgentInstructions } from "../purpose.ts";
import type { Suspect } from "./suspect.ts";

/** A branch that was begun before a path went may be merged this much later. */
const GRACE_SECONDS = 14 * 86_400;

/**
 * Drops the paths that were written long after they went. Those did not go stale: their authors
 * meant another project's, or told of the past. Agent instructions are excused only where
 * the path also fits another folder.
 */
export async function withoutAfterthoughts(
  suspects: Suspect[],
  history: History,
): Promise<Suspect[]> {
  const editsOf = memo((path: string) => history.editsOf(path));
  const goneAt = memo((path: string) =>
    history.filesEverAt(path)
      .reduce((last, file) => Math.max(last, history.changes.get(file)![0].commit.seconds), 0)
  );
  /** The documents that were edited since, as they were then. Undefined if they were not there. */
  const earlier = new Map<Suspect, Change | undefined>();
  for (const suspect of suspects) {
    if (isAgentInstructions(suspect.document.path) && !suspect.needsProof) continue;
    const { path } = suspect.meanings!(suspect.document.path).find(({ path }) =>
      history.everHad(path)
    )!;
    const end = goneAt(path) + GRACE_SECONDS;
    const edits = editsOf(suspect.document.path);
    const then = edits.find(({ commit }) => commit.seconds <= end);
    if (then !== edits[0]) earlier.set(suspect, then?.action === "deleted" ? undefined : then);
  }
  const blobs = [...new Set([...earlier.values()].flatMap((change) => change?.blob ?? []))];
  const texts = new Map(
    (await readBlobs(history.ask, blobs)).map((bytes, at) => [blobs[at], decode(bytes)]),
  );
  return suspects.filter((suspect) => {
    const then = earlier.get(suspect);
    return then ? texts.get(then.blob)?.includes(suspect.value) ?? true : !earlier.has(suspect);
  });
}
