import { type FileSystem, readProse, unlessUnreadable } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { Document } from "./document.ts";

/** A project's documents, each read once. */
export class Library {
  constructor(readonly fs: FileSystem) {}

  /** The document at a path that has been located. Throws `Unreadable`. */
  readonly read: (path: string) => Document = memo((path) =>
    new Document(path, readProse(this.fs, path))
  );

  /** As `read`, but undefined for what cannot be read. */
  readonly tryRead: (path: string) => Document | undefined = memo((path) =>
    unlessUnreadable(() => this.read(path))
  );
}
