import { decode } from "../encoding.ts";
import type { Git } from "./git.ts";

/** A file, folder or commit as git stores it. */
export interface GitObject {
  id: string;
  size: number;
  /** It is empty if only the size was asked for. */
  content: Uint8Array;
}

/** With "--batch" git gives each object's content, and with "--batch-check" it does not. */
export type Mode = "--batch" | "--batch-check";

const HEADER = /^([\da-f]{40,64}) (\d+)$/;

function parseObjects(mode: Mode, output: Uint8Array): (GitObject | undefined)[] {
  const objects = [];
  for (let at = 0, start; (start = output.indexOf(10, at) + 1) > 0;) {
    const header = HEADER.exec(decode(output.subarray(at, start - 1)));
    at = header && mode === "--batch" ? start + Number(header[2]) + 1 : start;
    if (at > output.length) break;
    const content = output.subarray(start, at - 1);
    objects.push(header ? { id: header[1], size: Number(header[2]), content } : undefined);
  }
  return objects;
}

/**
 * What one run of `git cat-file` gives for each name. In a partial clone git gives up at an object
 * that it lacks, and the list then ends with that one.
 */
export async function catFile(
  git: Git,
  mode: Mode,
  names: string[],
): Promise<(GitObject | undefined)[]> {
  if (names.length === 0) return [];
  // Names go one to a line, so a name with a line end in it is asked as an empty one.
  const input = names.map((name) => /[\n\0]/.test(name) ? "\n" : `${name}\n`).join("");
  const format = `${mode}=%(objectname) %(objectsize)`;
  const { ok, stdout } = await git(["cat-file", format, "--buffer"], input);
  return parseObjects(mode, stdout).concat(ok ? [] : [undefined]).slice(0, names.length);
}

/** The contents of blobs, from one process. The list ends early where git lacks one. */
export async function readBlobs(git: Git, ids: string[]): Promise<Uint8Array[]> {
  const objects = await catFile(git, "--batch", ids);
  const lacking = objects.indexOf(undefined);
  return objects.slice(0, lacking < 0 ? undefined : lacking).map((object) => object!.content);
}
