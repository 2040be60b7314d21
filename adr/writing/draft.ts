import { changedSinceRead, type EditPlan, type FileChange } from "../../project/edit_plan.ts";
import { decode, editBytes, encode, sameBytes } from "../../project/encoding.ts";
import { type FileSystem, readText } from "../../project/file_system.ts";
import { type Overlaid, overlay } from "../../project/overlay.ts";
import type { TextEdit } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";

/** A file that differs from the project's. One that only moved is never read, so it has no bytes. */
interface Change {
  /** Where the project has it. Absent for a new file. */
  origin?: string;
  /** The file that a new one was cut from. */
  cutFrom?: string;
  before?: Uint8Array;
  after?: Uint8Array;
}

/**
 * The project's files as a command would leave them. A command changes the draft and reads its own
 * changes back, and `toPlan` gives the difference. Edits are made to bytes, so all else stays.
 */
export class Draft implements FileSystem {
  readonly root: string;
  readonly #changes = new Map<string, Change>();
  /** The names that came, and as undefined those that went. */
  readonly #entries = new Map<string, Overlaid | undefined>();
  #view?: FileSystem;

  constructor(private readonly project: FileSystem) {
    this.root = project.root;
  }

  readonly stat: FileSystem["stat"] = (path) => this.#tree().stat(path);
  readonly list: FileSystem["list"] = (folder) => this.#tree().list(folder);
  readonly readLink: FileSystem["readLink"] = (path) => this.#tree().readLink(path);
  readonly read: FileSystem["read"] = (path) => {
    const change = this.#changes.get(path);
    return change?.after ?? this.project.read(change?.origin ?? path);
  };

  /** The bytes of the file that was read as `text`. Throws if it has changed since. */
  bytesOf(path: string, text: string): Uint8Array {
    const bytes = this.read(path);
    if (decode(bytes) !== text) throw changedSinceRead(path);
    return bytes;
  }

  /** Edits the file that was read as `text`. */
  edit(path: string, text: string, edits: TextEdit[]): void {
    if (edits.length === 0) return;
    const bytes = this.bytesOf(path, text);
    const change = this.#changes.get(path) ?? { origin: path };
    this.#changes.set(path, { before: bytes, ...change, after: editBytes(bytes, edits) });
  }

  /** Edits a file, which counts as empty if it does not exist. */
  editOrCreate(path: string, editsFor: (text: string) => TextEdit[]): void {
    const text = readText(this, path);
    const edits = editsFor(text ?? "");
    if (text !== undefined) this.edit(path, text, edits);
    else if (edits.length > 0) this.create(path, editBytes(new Uint8Array(), edits));
  }

  /** Adds a file, which may be a part that was cut from another. */
  create(path: string, bytes: Uint8Array, cutFrom?: string): void {
    this.#assertFree(path, cutFrom ? `an entry of ${cutFrom}` : "a new file");
    this.#changes.set(path, { cutFrom, after: bytes });
    this.#enter(path, { kind: "file", content: () => this.read(path) });
  }

  /** Moves one of the project's files or symlinks. */
  move(from: string, to: string): void {
    this.#assertFree(to, from);
    this.#changes.set(to, this.#changes.get(from) ?? { origin: from });
    this.#changes.delete(from);
    const { kind } = this.project.stat(from)!;
    const content = (): Uint8Array =>
      kind === "symlink" ? encode(this.project.readLink(from)) : this.read(to);
    this.#enter(to, { kind, content });
    this.#enter(from, undefined);
  }

  /** What turns the project into this draft. */
  toPlan(): EditPlan {
    return [...this.#changes].flatMap(([path, change]): FileChange[] => {
      const { origin, cutFrom, before, after } = change;
      if (origin === undefined) return [{ action: "write", path, after: after!, modeOf: cutFrom }];
      if (!before || !after || sameBytes(before, after)) {
        return origin === path ? [] : [{ action: "move", path, from: origin }];
      }
      if (origin === path) return [{ action: "write", path, before, after }];
      return [
        { action: "write", path, after, modeOf: origin },
        { action: "remove", path: origin, before },
      ];
    });
  }

  #tree(): FileSystem {
    return this.#view ??= overlay(this.project, this.#entries);
  }

  #enter(path: string, entry: Overlaid | undefined): void {
    this.#entries.set(path, entry);
    this.#view = undefined;
  }

  #assertFree(path: string, rival: string): void {
    const kind = (this.#entries.get(path) ?? this.project.stat(path))?.kind;
    if (!kind) return;
    const as = kind === "symlink" ? " as a symlink" : "";
    throw new UserError(
      `${path} already exists${as}, and ${rival} would take its place; rename one of them first`,
    );
  }
}
