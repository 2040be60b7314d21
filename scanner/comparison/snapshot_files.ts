import { isDocument } from "../../markdown/document.ts";
import { encode } from "../../project/encoding.ts";
import { type FileSystem, MAX_FILE_BYTES, Unreadable } from "../../project/file_system.ts";
import { readBlobs } from "../../project/git/blobs.ts";
import type { Version } from "../../project/git/changes.ts";
import type { Git } from "../../project/git/git.ts";
import { type Overlaid, overlay } from "../../project/overlay.ts";
import { UserError } from "../../project/user_error.ts";
import { type Copy, isSubmodule, type Snapshot } from "./snapshot.ts";

const SYMLINK = "120000";

/** A file of a snapshot is not in the clone, and cc-os never fetches. */
export class MissingBlob extends UserError {
  constructor() {
    super("this clone lacks files of an earlier commit; clone without --filter");
  }
}

/**
 * A snapshot's files. Reading is synchronous and git is not, so a blob that has not been loaded
 * reads as unreadable at first, and `settle` repeats the work once it is there.
 */
export class SnapshotFiles {
  readonly fs: FileSystem;
  readonly #blobs = new Map<string, Uint8Array>();
  readonly #wanted = new Set<string>();

  constructor(readonly snapshot: Snapshot, disk: FileSystem, readonly git: Git) {
    const entries = new Map<string, Overlaid | undefined>();
    for (const [path, stored] of snapshot.differences) {
      const entry = stored && this.#entry(path, stored);
      entries.set(path, entry);
      // Nearly every scan reads these, so asking for them now spares a repeat.
      if (entry?.kind === "symlink" || isDocument(path)) this.want(path);
    }
    this.fs = overlay(disk, entries);
  }

  /** Has the next `settle` load this file before it starts. */
  want(path: string): void {
    const stored = this.snapshot.differences.get(path);
    if (stored && "id" in stored && !isSubmodule(stored) && !this.#blobs.has(stored.id)) {
      this.#wanted.add(stored.id);
    }
  }

  /** The result of a run of `work` that could read all that it asked for. */
  async settle<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      await this.#load();
      const result = await work();
      if (this.#wanted.size === 0) return result;
    }
  }

  async #load(): Promise<void> {
    const ids = [...this.#wanted];
    this.#wanted.clear();
    const blobs = await readBlobs(this.git, ids);
    if (blobs.length < ids.length) throw new MissingBlob();
    ids.forEach((id, at) => this.#blobs.set(id, blobs[at]));
  }

  #entry(path: string, stored: Version | Copy): Overlaid {
    const isCopy = "text" in stored;
    const isSymlink = isCopy ? stored.isSymlink : stored.mode === SYMLINK;
    return {
      kind: isSymlink ? "symlink" : isSubmodule(stored) ? "folder" : "file",
      content: () => {
        this.want(path);
        const bytes = isCopy
          ? stored.text !== null && encode(stored.text)
          : this.#blobs.get(stored.id);
        if (!bytes) throw new Unreadable(path, "unreadable");
        if (bytes.length > MAX_FILE_BYTES) throw new Unreadable(path, "too_large");
        return bytes;
      },
    };
  }
}
