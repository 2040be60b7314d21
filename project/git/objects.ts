import { decode } from "../encoding.ts";
import { batched } from "../batched.ts";
import type { Git } from "./git.ts";

type Mode = "--batch" | "--batch-check";

interface Found {
  size: number;
  content: Uint8Array;
}

/** git is started no more often than this for one batch of questions. */
const MAX_RUNS = 20;

function parseObjects(mode: Mode, output: Uint8Array): (Found | undefined)[] {
  const objects = [];
  for (let at = 0, start; (start = output.indexOf(10, at) + 1) > 0;) {
    const size = Number(decode(output.subarray(at, start)));
    at = mode === "--batch" && size >= 0 ? start + size + 1 : start;
    if (at > output.length) break;
    objects.push(size >= 0 ? { size, content: output.subarray(start, at - 1) } : undefined);
  }
  return objects;
}

/** Reads git's objects, each named by its id or as `COMMIT:PATH`. Questions share a process. */
export class Objects {
  constructor(private readonly git: Git) {}

  /** The size in bytes of a file or folder, or undefined if git does not have it. */
  readonly size: (name: string) => Promise<number | undefined> = batched(async (names) =>
    (await this.#catFile("--batch-check", names)).map((object) => object?.size)
  );

  /** The text of a file, or undefined if git does not have it. */
  readonly text: (name: string) => Promise<string | undefined> = batched(async (names) =>
    (await this.#catFile("--batch", names)).map((object) => object && decode(object.content))
  );

  /** Whether git has this object. */
  async has(name: string): Promise<boolean> {
    return await this.size(name) !== undefined;
  }

  /** In a partial clone git gives up at an object that it lacks, so it is asked again from there. */
  async #catFile(mode: Mode, names: string[]): Promise<(Found | undefined)[]> {
    // Names go one to a line, so a name with a line end in it is asked as an empty one.
    const lines = names.map((name) => /[\n\0]/.test(name) ? "\n" : `${name}\n`);
    let objects: (Found | undefined)[] = [];
    for (let runs = 0; objects.length < names.length && runs < MAX_RUNS; runs++) {
      const args = ["cat-file", `${mode}=%(objectsize)`, "--buffer"];
      const { ok, stdout } = await this.git(args, lines.slice(objects.length).join(""));
      objects = objects.concat(parseObjects(mode, stdout), ok ? [] : [undefined]);
    }
    return objects;
  }
}
