import { type FileSystem, locate } from "../file_system.ts";
import { extension, isWithin } from "../path.ts";
import { fieldsOf } from "./git.ts";
import type { Change, Commit, History } from "./history.ts";

const RENAMES = [
  "-r",
  "-z",
  "-M",
  "-l3000",
  "--diff-filter=R",
  "--name-status",
  "--no-ext-diff",
  "--no-textconv",
];
/** In SHA-1 and in SHA-256. */
const EMPTY_BLOB = /^(e69de29bb2d1d643|473a0f4c3be8a936)/;
const STAGED = "staged";
/** A sample of this many files decides where a folder went. */
const FOLDER_SAMPLE = 50;

/** Where files went and where they came from. Renames are detected only in the commits that matter. */
export class Moves {
  /** For each commit that was examined, the old paths and their new ones. */
  readonly #renames = new Map<string, Map<string, string>>();

  constructor(readonly history: History, readonly fs: FileSystem) {}

  /** The earlier paths of each of `paths`, the latest first. */
  async origins(paths: string[]): Promise<Map<string, string[]>> {
    if (paths.length > 0) await this.#readStaged();
    const committed = paths.map((path) => this.#source(STAGED, path) ?? path);
    await this.#examine(committed, "added", "deleted");
    return new Map(paths.map((path, at) => {
      const trail = [committed[at]];
      for (let age = -1;;) {
        const added = this.#changes(trail.at(-1)!, "added").find(({ commit }) => commit.age > age);
        const source = added && this.#source(added.commit.id, added.path);
        if (source === undefined) return [path, trail.filter((each) => each !== path)];
        trail.push(source);
        age = added!.commit.age;
      }
    }));
  }

  /** Where each of the missing files and folders lives now, for those that git can tell. */
  async destinations(missing: string[]): Promise<Map<string, string>> {
    const tracked = [...new Set(missing)].filter((path) => this.history.everHad(path));
    if (tracked.length > 0) await this.#readStaged();
    const contents = new Map(tracked.map((path) => [path, this.#lastFilesAt(path)]));
    await this.#examine([...contents.values()].flat(), "deleted", "added");
    const found = new Map<string, string>();
    for (const [path, files] of contents) {
      const places = files.flatMap((file) => {
        const [now, below] = [this.#follow(file), file.slice(path.length)];
        return now?.endsWith(below) ? [now.slice(0, now.length - below.length)] : [];
      });
      if (new Set(places).size === 1 && places.length * 2 >= files.length) {
        found.set(path, places[0]);
      }
    }
    return found;
  }

  #changes(path: string, action: Change["action"]): Change[] {
    return this.history.changes.get(path)?.filter((change) => change.action === action) ?? [];
  }

  #source(commit: string, path: string): string | undefined {
    for (const [from, to] of this.#renames.get(commit) ?? []) if (to === path) return from;
  }

  /** The file at `path`, or the files that were in that folder when it went. */
  #lastFilesAt(path: string): string[] {
    const staged = [...this.#renames.get(STAGED)!.keys()].filter((file) => isWithin(path, file));
    const deletions = this.history.filesEverAt(path).map((file) =>
      this.history.changes.get(file)![0]
    )
      .filter(({ action }) => action === "deleted").sort((a, b) => a.commit.age - b.commit.age);
    const last = deletions.filter(({ commit }) => commit === deletions[0].commit).map((change) =>
      change.path
    );
    return (staged.length > 0 ? staged : last).slice(0, FOLDER_SAMPLE);
  }

  #wasEmpty(path: string, id: string): boolean {
    return this.#changes(path, "added").some(({ commit, blob }) =>
      commit.id === id && EMPTY_BLOB.test(blob)
    );
  }

  #follow(file: string): string | undefined {
    let path: string | undefined = file;
    let gone: Change | undefined = this.history.changes.get(file)?.[0];
    while (gone?.action === "deleted") {
      const { id, age }: Commit = gone.commit;
      path = this.#renames.get(id)?.get(path);
      // git pairs any two empty files, so a pair counts only if it is of one kind.
      if (path === undefined || (extension(path) !== extension(file) && this.#wasEmpty(path, id))) {
        return undefined;
      }
      gone = this.#changes(path, "deleted").findLast(({ commit }) => commit.age < age);
    }
    path = this.#renames.get(STAGED)!.get(path) ?? path;
    return locate(this.fs, path) && path;
  }

  async #readStaged(): Promise<void> {
    if (this.#renames.has(STAGED)) return;
    this.#renames.set(STAGED, new Map());
    if (this.history.extent === "none") return;
    this.#store([
      STAGED,
      ...fieldsOf(await this.history.ask(["diff-index", "--cached", ...RENAMES, "HEAD", "--"])),
    ]);
  }

  /** Detects renames in every commit that a chain from `paths` could pass through, in one process. */
  async #examine(
    paths: string[],
    leaves: Change["action"],
    arrives: Change["action"],
  ): Promise<void> {
    const reached = new Set(paths);
    const seen = new Set<Commit>();
    const wanted: string[] = [];
    for (const path of reached) {
      for (const { commit } of this.#changes(path, leaves)) {
        if (seen.has(commit)) continue;
        seen.add(commit);
        const others = commit.changes.filter(({ action }) => action === arrives);
        for (const other of others) reached.add(other.path);
        if (others.length > 0 && !this.#renames.has(commit.id)) wanted.push(commit.id);
      }
    }
    if (wanted.length === 0) return;
    for (const id of wanted) this.#renames.set(id, new Map());
    this.#store(
      fieldsOf(
        await this.history.ask(["diff-tree", "--stdin", ...RENAMES], wanted.join("\n") + "\n"),
      ),
    );
  }

  #store(fields: string[]): void {
    let renames: Map<string, string> | undefined;
    for (let at = 0; at < fields.length; at++) {
      if (fields[at][0] !== "R") renames = this.#renames.get(fields[at]);
      else if ((at += 2) < fields.length) renames?.set(fields[at - 1], fields[at]);
    }
  }
}
