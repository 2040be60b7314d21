import { type FileSystem, locate } from "../file_system.ts";
import { memo } from "../memo.ts";
import type { Change } from "./history.ts";
import { anyOf, type Removal, Removals } from "./removals.ts";
import type { Past } from "./past.ts";

/** A sample of this many files decides where a folder went. */
const FOLDER_SAMPLE = 50;

/** Follows files through their renames, forwards and backwards. */
export class Moves {
  constructor(private readonly past: Past, private readonly fs: FileSystem) {}

  /** The earlier paths of a file, the latest first. */
  readonly origins: (path: string) => Promise<string[]> = memo(async (path) => {
    const { log, renames } = this.past;
    const trail = [(await renames.staged()).from.get(path) ?? path];
    let left: string | undefined;
    while (true) {
      const file = trail.at(-1)!;
      const added = await log.find((history) => {
        const changes = history.changesTo(file);
        const from = left ? changes.findIndex(({ commit }) => commit.id === left) : 0;
        return from < 0 ? undefined : changes.slice(from).find(({ action }) => action === "added");
      });
      const source = added && (await renames.in(added.commit.id)).from.get(file);
      if (source === undefined) return trail.filter((each) => each !== path);
      trail.push(source);
      left = added!.commit.id;
    }
  });

  /** Where a removed file or folder lives now. A folder is where half or more of its files are. */
  readonly destination: (removal: Removal) => Promise<string | undefined> = memo(
    async ({ path, files, commit }) => {
      const sample = files.slice(0, FOLDER_SAMPLE);
      const places = (await Promise.all(sample.map(async (file) => {
        const [now, below] = [await this.#follow(file, commit), file.slice(path.length)];
        return now?.toLowerCase().endsWith(below.toLowerCase())
          ? [now.slice(0, now.length - below.length)]
          : [];
      }))).flat();
      return new Set(places).size === 1 && places.length * 2 >= sample.length
        ? places[0]
        : undefined;
    },
  );

  /** Where the file that left `path` in `commit`, or in the index, is now. */
  async #follow(path: string, commit: string | undefined): Promise<string | undefined> {
    const { renames } = this.past;
    while (commit !== undefined) {
      const next = (await renames.in(commit)).to.get(path);
      if (next === undefined) return undefined;
      path = next;
      commit = (await this.#changesSince(commit, path))
        ?.findLast(({ action }) => action === "deleted")?.commit.id;
    }
    const now = (await renames.staged()).to.get(path) ?? path;
    return locate(this.fs, now) && now;
  }

  /** What happened to a file after the commit that added it, newest first. */
  #changesSince(added: string, path: string): Promise<Change[] | undefined> {
    return this.past.log.find((history) => {
      const changes = history.changesTo(path);
      const at = changes.findIndex(({ commit }) => commit.id === added);
      return at < 0 ? undefined : changes.slice(0, at);
    });
  }
}

/** Where each of the missing files and folders lives now, for those that git can tell. */
export async function destinations(
  missing: string[],
  past: Past,
  fs: FileSystem,
): Promise<Map<string, string>> {
  const [removals, moves] = [new Removals(past, fs), new Moves(past, fs)];
  const found = await Promise.all(missing.map(async (path) => {
    const removal = await removals.latest(anyOf([path]));
    const now = removal && await moves.destination(removal);
    return now ? [[path, now] as const] : [];
  }));
  return new Map(found.flat());
}
