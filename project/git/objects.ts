import { decode } from "../encoding.ts";
import { batched } from "../memo.ts";
import type { Git } from "./git.ts";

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

  async #catFile(
    mode: "--batch" | "--batch-check",
    names: string[],
  ): Promise<({ size: number; content: Uint8Array } | undefined)[]> {
    // Names go one to a line, so a name with a line end in it is asked as an empty one.
    const input = names.map((name) => /[\n\0]/.test(name) ? "\n" : `${name}\n`).join("");
    const { stdout } = await this.git(["cat-file", `${mode}=%(objectsize)`, "--buffer"], input);
    const objects = [];
    for (let at = 0, start; (start = stdout.indexOf(10, at) + 1) > 0;) {
      const size = Number(decode(stdout.subarray(at, start)));
      const hasContent = mode === "--batch" && size >= 0;
      at = hasContent ? start + size + 1 : start;
      if (at > stdout.length) break;
      objects.push(size >= 0 ? { size, content: stdout.subarray(start, at - 1) } : undefined);
    }
    return objects;
  }
}
