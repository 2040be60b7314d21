import { decode } from "../encoding.ts";
import { type FileSystem, type Kind, Unreadable } from "../file_system.ts";
import { basename, dirname } from "../path.ts";
import { giveWay } from "../waiting.ts";
import type { GitObject } from "./blobs.ts";
import type { Objects } from "./objects.ts";

type Folder = ReadonlyMap<string, Kind>;

const KINDS: Record<string, Kind> = { "40000": "folder", "160000": "folder", "120000": "symlink" };
/** Each round reaches at least one folder or one include deeper. */
const MAX_ROUNDS = 100;

/** Each entry is a mode, a space, a name, a zero byte and the bytes of an id. */
function parseTree({ id, content }: GitObject): Folder {
  const folder = new Map<string, Kind>();
  for (let at = 0, end; (end = content.indexOf(0, at)) > 0; at = end + 1 + id.length / 2) {
    const entry = decode(content.subarray(at, end));
    const space = entry.indexOf(" ");
    folder.set(entry.slice(space + 1), KINDS[entry.slice(0, space)] ?? "file");
  }
  return folder;
}

/**
 * The files of one commit, of which only those that a question touches are taken from git.
 * `open` makes the view, such as parsed manifests, that questions share. Until a folder is loaded,
 * the one in `today` stands in for it, so that one round finds most of what a question will touch.
 */
export class SparseTree<View> {
  readonly #loaded = new Map<string, GitObject | undefined>();
  readonly #folders = new Map<string, Folder>();
  readonly #wanted = new Set<string>();
  #view: View | undefined;
  #loading: Promise<void> | undefined;

  constructor(
    private readonly objects: Objects,
    private readonly revision: string,
    private readonly today: FileSystem,
    private readonly open: (fs: FileSystem) => View,
  ) {}

  /** The answer to a question, which is asked again until all that it touches has been loaded. */
  async answer<Answer>(question: (view: View) => Answer): Promise<Answer | undefined> {
    for (let round = 0; round < MAX_ROUNDS && this.#folder("") !== undefined; round++) {
      const answer = question(this.#view ??= this.open(this.#fs));
      if (this.#wanted.size === 0) return answer;
      await (this.#loading ??= this.#load());
    }
  }

  async #load(): Promise<void> {
    // The other questions of this round get their turn first.
    await giveWay();
    await Promise.all([...this.#wanted].map(async (path) => {
      this.#loaded.set(path, await this.objects.get(`${this.revision}:${path}`));
    }));
    this.#wanted.clear();
    this.#view = this.#loading = undefined;
  }

  #objectAt(path: string): GitObject | undefined {
    if (!this.#loaded.has(path)) this.#wanted.add(path);
    return this.#loaded.get(path);
  }

  #kindOf(path: string): Kind | undefined {
    if (path[0] === "/") return undefined;
    return path === "" ? "folder" : this.#folder(dirname(path))?.get(basename(path));
  }

  #folder(path: string): Folder | undefined {
    if (!this.#folders.has(path) && this.#kindOf(path) === "folder") {
      const tree = this.#objectAt(path);
      if (tree) this.#folders.set(path, parseTree(tree));
      else if (!this.#loaded.has(path)) return this.today.list(path) ?? new Map();
    }
    return this.#folders.get(path);
  }

  readonly #fs: FileSystem = {
    root: "/",
    stat: (path) => {
      const kind = this.#kindOf(path);
      return kind && { kind };
    },
    list: (path) => this.#folder(path),
    read: (path) => {
      const blob = this.#kindOf(path) === "file" ? this.#objectAt(path) : undefined;
      if (!blob) throw new Unreadable(path, "unreadable");
      return blob.content;
    },
    readLink: (path) => decode(this.#objectAt(path)?.content ?? new Uint8Array()),
  };
}
