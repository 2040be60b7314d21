import { type FileSystem, readProse, unlessUnreadable } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { Document } from "./document.ts";

/** A project's documents, each read once. */
export class Library {
  /** Libraries that share `parsed` use each other's documents where the text is the same. */
  constructor(readonly fs: FileSystem, private readonly parsed?: Map<string, Document>) {}

  /** The document at a path that has been located. Throws `Unreadable`. */
  readonly read: (path: string) => Document = memo((path) => {
    const [text, known] = [readProse(this.fs, path), this.parsed?.get(path)];
    const document = known?.text === text ? known : new Document(path, text);
    this.parsed?.set(path, document);
    return document;
  });

  /** As `read`, but undefined for what cannot be read. */
  readonly tryRead: (path: string) => Document | undefined = memo((path) =>
    unlessUnreadable(() => this.read(path))
  );
}
