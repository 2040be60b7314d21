import { decode } from "../encoding.ts";
import { batched } from "../batched.ts";
import { catFile, type GitObject, type Mode } from "./blobs.ts";
import type { Git } from "./git.ts";
import type { Listings } from "./listings.ts";

/** git is started no more often than this for one batch of questions. */
const MAX_RUNS = 20;

/** Reads git's objects, each named by its id or as `COMMIT:PATH`. Questions share a process. */
export class Objects {
  constructor(private readonly git: Git, private readonly listings: Listings) {}

  /** The size in bytes of a file or folder, or undefined if git does not have it. */
  readonly size: (name: string) => Promise<number | undefined> = batched(async (names) =>
    (await this.#read("--batch-check", names)).map((object) => object?.size)
  );

  /** The text of a file, or undefined if git does not have it. */
  readonly text: (name: string) => Promise<string | undefined> = batched(async (names) =>
    (await this.#read("--batch", names)).map((object) => object && decode(object.content))
  );

  /** An object of any kind, or undefined if git does not have it. */
  readonly get: (name: string) => Promise<GitObject | undefined> = batched((names) =>
    this.#read("--batch", names)
  );

  /** Whether git has this object. */
  async has(name: string): Promise<boolean> {
    return await this.size(name) !== undefined;
  }

  /** Where git gives up at an object that it lacks, it is asked again from there. */
  async #read(mode: Mode, names: string[]): Promise<(GitObject | undefined)[]> {
    const asked = await this.listings.byIds(names);
    let objects: (GitObject | undefined)[] = [];
    for (let runs = 0; objects.length < asked.length && runs < MAX_RUNS; runs++) {
      objects = objects.concat(await catFile(this.git, mode, asked.slice(objects.length)));
    }
    return objects;
  }
}
