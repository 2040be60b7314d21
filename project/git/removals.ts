import { type FileSystem, locate } from "../file_system.ts";
import { lazy } from "../memo.ts";
import { basename } from "../path.ts";
import { PathIndex } from "../path_index.ts";
import type { Change } from "./history.ts";
import { MergeLosses } from "./merge_losses.ts";
import type { Past } from "./past.ts";

/** How something that git once had went missing. */
export interface Removal {
  /** The file or folder that went, or the file that lost something. */
  path: string;
  /** The files that went with it, or from it if it is a folder. */
  files: string[];
  /** How many other files or folders that went at the same time fit the same search. */
  rivals: number;
  /** The commit that removed it, or undefined while the removal is not committed. */
  commit: string | undefined;
  /** The last revision that had it. */
  before: string;
  existedAt(commit: string): Promise<boolean>;
}

/** A way to tell the files and folders that a reference could have meant. */
export interface Search {
  /** Searches with the same key find the same. */
  key: string;
  /** Those of the files, or of their folders, that fit. The likeliest comes first. */
  pick(index: PathIndex): string[];
}

/** The search for any of `paths`, in any letter case. */
export function anyOf(paths: string[]): Search {
  // Most searches find nothing, and their paths end in one name.
  const names = [...new Set(paths.map(basename))].map((name) => name.toLowerCase());
  return {
    key: paths.join("\0"),
    pick: (index) =>
      !names.some((name) => index.hasName(name)) ? [] : paths.flatMap((path) => {
        const spellings = index.spellingsOf(path);
        return spellings.includes(path) ? [path] : spellings;
      }),
  };
}

/** The search for what `likelier` finds, and for any path whose last names are those of `tail`. */
export function endingIn(tail: string, likelier: Search): Search {
  return {
    key: `${likelier.key}\0\0${tail}`,
    pick: (index) => [...likelier.pick(index), ...index.endingIn(tail)],
  };
}

/** Finds when the things that `fs` lacks were removed. */
export class Removals {
  readonly #known = new Map<string, Promise<Removal | undefined>>();
  readonly #mergeLosses: MergeLosses;

  constructor(private readonly past: Past, private readonly fs: FileSystem) {
    this.#mergeLosses = new MergeLosses(past);
  }

  /** The latest removal of a file or folder that fits the search and is still missing. */
  latest(search: Search): Promise<Removal | undefined> {
    const { key } = search;
    if (!this.#known.has(key)) this.#known.set(key, this.#latest(search));
    return this.#known.get(key)!;
  }

  /** What the index has deleted or moved away, though the last commit has it. */
  readonly #unstaged = lazy(async () =>
    new PathIndex([...(await this.past.renames.staged()).to.keys()])
  );

  async #latest({ key, pick }: Search): Promise<Removal | undefined> {
    const { log, tracked } = this.past;
    if (log.extent === "none" || key === "") return undefined;
    const missingOf = (index: PathIndex): string[] =>
      index.files.length === 0
        ? []
        : [...new Set(pick(index))].filter((path) => !locate(this.fs, path));
    for (const index of [await this.#unstaged(), tracked]) {
      const [path, ...others] = missingOf(index);
      if (path !== undefined) return this.#removal(path, index.filesAt(path), others.length);
    }
    const deleted = await log.find((history) => {
      const index = history.deleted();
      return this.#lastDeletion(missingOf(index), index, (file) => history.last("deleted", file));
    });
    return deleted ?? this.#lostInMerge(missingOf);
  }

  async #lostInMerge(missingOf: (index: PathIndex) => string[]): Promise<Removal | undefined> {
    const index = await this.#mergeLosses.files();
    const paths = missingOf(index);
    if (paths.length === 0) return undefined;
    const files = paths.flatMap((path) => index.filesAt(path));
    const deletions = await Promise.all(files.map((file) => this.#mergeLosses.deletionOf(file)));
    const byFile = new Map(files.map((file, at) => [file, deletions[at]]));
    const removal = this.#lastDeletion(paths, index, (file) => byFile.get(file));
    if (!removal || await removal.existedAt(removal.before)) return removal;
    return { ...removal, before: `${removal.commit}^2` };
  }

  #lastDeletion(
    paths: string[],
    index: PathIndex,
    deletionOf: (file: string) => Change | undefined,
  ): Removal | undefined {
    const candidates = paths.flatMap((path) => {
      const deletions = index.filesAt(path).flatMap((file) => deletionOf(file) ?? []);
      if (deletions.length === 0) return [];
      const { commit } = deletions.reduce((a, b) => b.commit.age < a.commit.age ? b : a);
      const files = deletions.filter((each) => each.commit.id === commit.id).map((each) =>
        each.path
      );
      return { path, files, commit };
    }).sort((a, b) => a.commit.age - b.commit.age);
    if (candidates.length === 0) return undefined;
    const { path, files, commit } = candidates[0];
    const rivals = candidates.filter((each) => each.commit.id === commit.id).length - 1;
    return this.#removal(path, files, rivals, commit.id);
  }

  #removal(path: string, files: string[], rivals: number, commit?: string): Removal {
    const { log, objects } = this.past;
    const before = commit === undefined ? log.options.starts[0] : `${commit}^`;
    return { path, files, rivals, commit, before, existedAt: (at) => objects.has(`${at}:${path}`) };
  }
}
