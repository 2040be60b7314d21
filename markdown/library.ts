import { type FileSystem, readProse, unlessUnreadable } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { Document } from "./document.ts";

/** A project's documents, each read once. */
export class Library {
  /** Any of the `parsed` documents is used again where its text is still the same. */
  constructor(readonly fs: FileSystem, private readonly parsed?: ReadonlyMap<string, Document>) {}

  /** The document at a path that has been located. Throws `Unreadable`. */
  readonly read: (path: string) => Document = memo((path) => {
    const [text, known] = [readProse(this.fs, path), this.parsed?.get(path)];
    return known?.text === text ? known : new Document(path, text);
  });

  /** As `read`, but undefined for what cannot be read. */
  readonly tryRead: (path: string) => Document | undefined = memo((path) =>
    unlessUnreadable(() => this.read(path))
  );
}
