// Which names the code had at earlier commits. They are in no file now, so only the files that have
// changed since can have had them, and each version of a file is read once.

import { decode, isBinary } from "../../project/encoding.ts";
import { readBlobs } from "../../project/git/blobs.ts";
import { fieldsOf, linesOf } from "../../project/git/git.ts";
import type { Repository } from "../../project/git/repository.ts";
import { isOwnCode, skillName } from "./code_files.ts";
import { nameFinder } from "./occurrences.ts";
import { isOwnName } from "./ownership.ts";

/** A larger file is generated, or data. */
const MAX_FILE_BYTES = 512 * 1024;
/** No more of the past code than this is read in one scan. The latest commits come first. */
const MAX_TOTAL_BYTES = 32 * 1024 * 1024;

/** A file at some commit, named as `git cat-file` takes it. */
interface PastFile {
  path: string;
  object: string;
}

/** The search of the project's past for names that it lacks now. */
export class PastNames {
  readonly #inObject = new Map<string, string[]>();
  readonly #find: ReturnType<typeof nameFinder>;
  #room = MAX_TOTAL_BYTES;

  constructor(private readonly repository: Repository, missing: Set<string>) {
    this.#find = nameFinder(missing);
  }

  /** For each commit, those of the names asked of it that its code had. */
  async at(asked: Map<string, Set<string>>): Promise<Map<string, Set<string>>> {
    const had = new Map([...asked.keys()].map((commit) => [commit, new Set<string>()]));
    const isOpen = (commit: string): boolean => had.get(commit)!.size < asked.get(commit)!.size;
    const search = async (files: Map<string, PastFile[]>): Promise<void> => {
      await this.#read([...files.values()].sort((a, b) => a.length - b.length).flat());
      for (const [commit, ofCommit] of files) {
        for (const name of ofCommit.flatMap((file) => this.#namesIn(file))) {
          if (asked.get(commit)!.has(name)) had.get(commit)!.add(name);
        }
      }
    };
    // A name that has only just gone was most likely in a file that is not yet committed.
    const uncommitted = asked.size > 0 ? await this.repository.uncommitted() : [];
    const filesAt = (commit: string): PastFile[] =>
      uncommitted.map((path) => ({ path, object: `${commit}:${path}` }));
    await search(new Map([...asked.keys()].map((commit) => [commit, filesAt(commit)])));
    await search(await this.#changedSince([...asked.keys()].filter(isOpen)));
    return had;
  }

  /** The files of each commit that the latest commit has changed or lacks. */
  async #changedSince(commits: string[]): Promise<Map<string, PastFile[]>> {
    if (commits.length === 0) return new Map();
    const { ask, options: { starts: [start] } } = this.repository.log;
    const revisions = [start, ...commits].map((commit) => `${commit}\n`).join("");
    const [head, ...ids] = linesOf(
      await ask(["cat-file", "--batch-check=%(objectname)"], revisions),
    );
    const pairs = ids.map((id) => `${id} ${head}\n`).join("");
    const fields = fieldsOf(
      await ask(["diff-tree", "--stdin", "-r", "-z", "--no-renames", "--diff-filter=AMT"], pairs),
    );
    const byId = new Map<string, PastFile[]>();
    for (let at = 0, files: PastFile[] = []; at < fields.length; at++) {
      if (fields[at][0] !== ":") byId.set(fields[at], files = []);
      else files.push({ object: fields[at].split(" ")[3], path: fields[++at] ?? "" });
    }
    return new Map(commits.map((commit, at) => [commit, byId.get(ids[at]) ?? []]));
  }

  /** Finds the names in those of `files` that are not yet read, in order, while there is room. */
  async #read(files: PastFile[]): Promise<void> {
    const { objects, log } = this.repository;
    const pathOf = new Map(files.map(({ object, path }) => [object, path]));
    const wanted = [...pathOf]
      .filter(([object, path]) =>
        !this.#inObject.has(object) && (isOwnCode(path) || skillName(path))
      );
    const sizes = await Promise.all(wanted.map(([object]) => objects.size(object)));
    const unread: string[] = [];
    wanted.forEach(([object, path], at) => {
      const size = sizes[at] ?? Infinity;
      if (size > MAX_FILE_BYTES) return;
      if (!isOwnCode(path)) this.#inObject.set(object, []);
      else if ((this.#room -= size) >= 0) unread.push(object);
    });
    (await readBlobs(log.ask, unread)).forEach((bytes, at) =>
      this.#inObject.set(unread[at], isBinary(bytes) ? [] : this.#ownNames(decode(bytes)))
    );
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
