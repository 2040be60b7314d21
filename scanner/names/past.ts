// Which names the code had at earlier commits. They are in no file now, so only the files that have
// changed since can have had them, and each version of a file is read once.

import { decode, isBinary } from "../../project/encoding.ts";
import { readBlobs } from "../../project/git/blobs.ts";
import { changedSince, type PastFile } from "../../project/git/past_files.ts";
import type { Repository } from "../../project/git/repository.ts";
import { memo } from "../../project/memo.ts";
import { isOwnCode, skillName } from "./code_files.ts";
import type { NameMention } from "./mentions.ts";
import { nameFinder } from "./occurrences.ts";
import { isOwnName } from "./ownership.ts";

/** A larger file is generated, or data. */
const MAX_FILE_BYTES = 512 * 1024;
/** No more of the past code than this is read in one scan. The latest commits come first. */
const MAX_TOTAL_BYTES = 32 * 1024 * 1024;
/** So few files are not worth a second process. */
const MIN_FILES_TO_SHARE = 50;

/** For each mention, the commits at which the code may have had its name. */
export type Moments = Map<NameMention, string[]>;

/** The search of the project's past for names that it lacks now. */
export class PastNames {
  /** The mentions whose name the code had at one of their moments, as far as it is searched. */
  readonly found = new Set<NameMention>();
  readonly #inObject = new Map<string, string[]>();
  readonly #find: ReturnType<typeof nameFinder>;
  readonly #isWanted = memo((path: string) => isOwnCode(path) || skillName(path) !== undefined);
  #room = MAX_TOTAL_BYTES;

  constructor(private readonly repository: Repository, missing: Set<string>) {
    this.#find = nameFinder(missing);
  }

  /** Searches the files that are not yet committed, where a name that has just gone most likely was. */
  async searchUncommitted(moments: Moments): Promise<void> {
    if (moments.size === 0) return;
    const paths = (await this.repository.uncommitted()).filter(this.#isWanted);
    await this.#search(
      [moments],
      (commit) => paths.map((path) => ({ path, object: `${commit}:${path}` })),
    );
  }

  /** Searches the files that later commits have changed. The first of `rounds` has first claim to room. */
  async searchChanged(rounds: Moments[]): Promise<void> {
    const commits = rounds.flatMap((moments) => this.#openCommits(moments));
    const files = await changedSince(commits, this.#isWanted, this.repository);
    await this.#search(rounds, (commit) => files.get(commit)!);
  }

  #openCommits(moments: Moments): string[] {
    const open = [...moments].filter(([mention]) => !this.found.has(mention));
    return [...new Set(open.flatMap(([, commits]) => commits))];
  }

  async #search(rounds: Moments[], filesAt: (commit: string) => PastFile[]): Promise<void> {
    await this.#read(
      rounds.flatMap((moments) =>
        this.#openCommits(moments).map(filesAt).sort((a, b) => a.length - b.length).flat()
      ),
    );
    const namesAt = memo((commit: string) =>
      new Set(filesAt(commit).flatMap((file) => this.#namesIn(file)))
    );
    for (const [mention, commits] of rounds.flatMap((moments) => [...moments])) {
      if (this.found.has(mention)) continue;
      if (commits.some((commit) => namesAt(commit).has(mention.name))) this.found.add(mention);
    }
  }

  /** Finds the names in those of `files` that are not yet read, in order, while there is room. */
  async #read(files: PastFile[]): Promise<void> {
    const { objects, log } = this.repository;
    const pathOf = new Map(files.map(({ object, path }) => [object, path]));
    const wanted = [...pathOf].filter(([object]) => !this.#inObject.has(object));
    const sizes = await Promise.all(wanted.map(([object]) => objects.size(object)));
    const unread: string[] = [];
    wanted.forEach(([object, path], at) => {
      const size = sizes[at] ?? Infinity;
      if (size > MAX_FILE_BYTES) return;
      if (!isOwnCode(path)) this.#inObject.set(object, []);
      else if ((this.#room -= size) >= 0) unread.push(object);
    });
    // Unpacking is slow, so two processes share it.
    const halves = [unread.splice(0, Math.max(unread.length / 2, MIN_FILES_TO_SHARE)), unread];
    await Promise.all(halves.map(async (half) => {
      for (const [at, bytes] of (await readBlobs(log.ask, half)).entries()) {
        this.#inObject.set(half[at], isBinary(bytes) ? [] : this.#ownNames(decode(bytes)));
      }
    }));
  }

  #namesIn({ path, object }: PastFile): string[] {
    const [names, skill] = [this.#inObject.get(object), skillName(path)];
    return names && skill ? [skill] : names ?? [];
  }

  #ownNames(text: string): string[] {
    const byName = Map.groupBy(this.#find(text), ({ name }) => name);
    return [...byName.keys()].filter((name) => isOwnName(byName.get(name)!));
  }
}
