import { memo } from "../memo.ts";
import { linesOf } from "./git.ts";
import type { Past } from "./past.ts";

/** A file as the scan sees it, committed or not. */
interface Text {
  path: string;
  text: string;
}

/** No more blames than this run at once. */
const LANES = 4;
const BLAME = ["blame", "--porcelain", "--no-textconv", "--no-ignore-revs-file"];

/**
 * Tells which commit last changed each line. git is shown only commits, since it would run the
 * project's filters on the work tree. Lines are matched with the committed ones by their text.
 */
export class Blame {
  readonly #lanes: Promise<unknown>[] = Array(LANES).fill(Promise.resolve());

  constructor(private readonly past: Past) {}

  /** The commit that last changed a line, counted from 1. Undefined if git cannot show one. */
  async commitOf(file: Text, line: number): Promise<string | undefined> {
    return (await this.#commits(file))[line - 1];
  }

  readonly #commits = memo(async ({ path, text }: Text) => {
    const { log, renames, objects } = this.past;
    const blames = await Promise.all(log.options.starts.map(async (start) => {
      const committed = await objects.has(`${start}:${path}`)
        ? path
        : (await renames.staged()).from.get(path);
      return committed === undefined ? undefined : this.#inTurn(start, committed);
    }));
    // Lines that are alike take their commits in order.
    const seen = new Map<string, number>();
    return text.split("\n").map((line) => line.trim()).map((line) => {
      const turn = seen.get(line) ?? 0;
      seen.set(line, turn + 1);
      return blames.map((blame) => blame?.get(line)?.[turn]).find(Boolean);
    });
  });

  #inTurn(start: string, path: string): Promise<Map<string, string[]>> {
    const blame = this.#lanes.shift()!.then(() => this.#blame(start, path));
    this.#lanes.push(blame);
    return blame;
  }

  /** The commits of a file's lines, by each line's text. */
  async #blame(start: string, path: string): Promise<Map<string, string[]>> {
    const commits = new Map<string, string[]>();
    let commit = "";
    for (const line of linesOf(await this.past.log.ask([...BLAME, start, "--", path]))) {
      if (line[0] !== "\t") commit = /^[\da-f]{40,64}(?= )/.exec(line)?.[0] ?? commit;
      else if (!commits.get(line.trim())?.push(commit)) commits.set(line.trim(), [commit]);
    }
    return commits;
  }
}
