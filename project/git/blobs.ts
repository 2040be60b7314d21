import { decode } from "../encoding.ts";
import { type Git, linesOf } from "./git.ts";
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

/** The contents of blobs, from one process. The list ends early where git lacks one. */
export async function readBlobs(git: Git, ids: string[]): Promise<Uint8Array[]> {
  if (ids.length === 0) return [];
  const { stdout } = await git(
    ["cat-file", "--batch=%(objectsize)", "--buffer"],
    ids.join("\n") + "\n",
  );
  const blobs: Uint8Array[] = [];
  for (let at = 0, start; (start = stdout.indexOf(10, at) + 1) > 0;) {
    const end = start + Number(decode(stdout.subarray(at, start)));
    if (!(end <= stdout.length)) break;
    blobs.push(stdout.subarray(start, end));
    at = end + 1;
  }
  return blobs;
}
