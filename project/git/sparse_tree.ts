import { decode } from "../encoding.ts";
import { type FileSystem, type Kind, Unreadable } from "../file_system.ts";
import { batched } from "../batched.ts";
import { weakMemo } from "../memo.ts";
import { basename, dirname } from "../path.ts";
import { giveWay } from "../waiting.ts";
import { readBlobs } from "./blobs.ts";
import type { Repository } from "./repository.ts";

/** The entries of one of git's trees. */
interface Folder {
  kinds: Map<string, Kind>;
  ids: Map<string, string>;
}

const KINDS: Record<string, Kind> = { "40000": "folder", "160000": "folder", "120000": "symlink" };
/** Each round reaches one folder or one include deeper. */
const MAX_ROUNDS = 100;

/** The content of an object. Every tree of a repository shares one process for each round. */
const contentsIn = weakMemo(({ log, objects }: Repository) =>
  batched(async (ids: string[]): Promise<(Uint8Array | undefined)[]> => {
    const contents = await readBlobs(log.ask, ids);
    if (contents.length === ids.length) return contents;
    // A partial clone lacks some, and the list ends at the first of those.
    const isPresent = await Promise.all(ids.map((id) => objects.has(id)));
    const present = await readBlobs(log.ask, ids.filter((_, at) => isPresent[at]));
    return isPresent.map((is) => is ? present.shift() : undefined);
  })
);

/** Each entry is a mode, a space, a name, a zero byte and the bytes of an id. */
function parseTree(bytes: Uint8Array, idBytes: number): Folder {
  const folder: Folder = { kinds: new Map(), ids: new Map() };
  for (let at = 0, end; (end = bytes.indexOf(0, at)) > 0; at = end + 1 + idBytes) {
    const [, mode, name] = /^(\d*) ?(.*)/s.exec(decode(bytes.subarray(at, end)))!;
    const id = bytes.subarray(end + 1, end + 1 + idBytes);
    folder.kinds.set(name, KINDS[mode] ?? "file");
    if (mode === "160000") continue;
    folder.ids.set(name, Array.from(id, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return folder;
}

/**
 * The files of one commit, of which only those that a question touches are taken from git.
 * `open` makes the view, such as parsed manifests, that questions share.
 */
export class SparseTree<View> {
  readonly #loaded = new Map<string, Uint8Array | undefined>();
  readonly #folders = new Map<string, Folder>();
  readonly #wanted = new Set<string>();
  #rootId: string | undefined;
  #view: View | undefined;
  #loading: Promise<void> | undefined;

  constructor(
    private readonly repository: Repository,
    private readonly revision: string,
    private readonly open: (fs: FileSystem) => View,
  ) {}

  /** The answer to a question, which is asked again until all that it touches has been loaded. */
  async answer<Answer>(question: (view: View) => Answer): Promise<Answer | undefined> {
    const commit = await this.repository.objects.text(`${this.revision}^{commit}`);
    this.#rootId = /^tree (\w+)/.exec(commit ?? "")?.[1];
    for (let round = 0; this.#rootId !== undefined && round < MAX_ROUNDS; round++) {
      const answer = question(this.#view ??= this.open(this.#fs));
      if (this.#wanted.size === 0) return answer;
      await (this.#loading ??= this.#load());
    }
  }

  async #load(): Promise<void> {
    // The other questions of this round get their turn first.
    await giveWay();
    const ids = [...this.#wanted];
    const contents = await Promise.all(ids.map((id) => contentsIn(this.repository)(id)));
    ids.forEach((id, at) => this.#loaded.set(id, contents[at]));
    this.#wanted.clear();
    this.#view = this.#loading = undefined;
  }

  #idOf(path: string): string | undefined {
    return path === "" ? this.#rootId : this.#folder(dirname(path))?.ids.get(basename(path));
  }

  #content(path: string): Uint8Array | undefined {
    const id = this.#idOf(path);
    if (id !== undefined && !this.#loaded.has(id)) this.#wanted.add(id);
    return id === undefined ? undefined : this.#loaded.get(id);
  }

  #kindOf(path: string): Kind | undefined {
    if (path[0] === "/") return undefined;
    return path === "" ? "folder" : this.#folder(dirname(path))?.kinds.get(basename(path));
  }

  #folder(path: string): Folder | undefined {
    if (!this.#folders.has(path) && this.#kindOf(path) === "folder") {
      const bytes = this.#content(path);
      if (bytes) this.#folders.set(path, parseTree(bytes, this.#rootId!.length / 2));
    }
    return this.#folders.get(path);
  }

  readonly #fs: FileSystem = {
    root: "/",
    stat: (path) => {
      const kind = this.#kindOf(path);
      return kind && { kind };
    },
    list: (path) => this.#folder(path)?.kinds,
    read: (path) => {
      const bytes = this.#kindOf(path) === "file" ? this.#content(path) : undefined;
      if (!bytes) throw new Unreadable(path, "unreadable");
      return bytes;
    },
    readLink: (path) => decode(this.#content(path) ?? new Uint8Array()),
  };
}
