import { decode } from "../encoding.ts";
import type { Git } from "./git.ts";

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
