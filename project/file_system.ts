import { decode, isBinary } from "./encoding.ts";
import { child, dirname, isAbsolute, isWithin, relative } from "./path.ts";

/** What a name in a folder is. "other" is a pipe, a device, or what cannot be looked at. */
export type Kind = "file" | "folder" | "symlink" | "other";

/** What is known of a name without following it. Only the disk knows more than its kind. */
export interface Entry {
  kind: Kind;
  mode?: number;
  modified?: Date;
}

/** Read-only access to a tree of files. Paths are relative to `root`. */
export interface FileSystem {
  readonly root: string;
  stat(path: string): Entry | undefined;
  /** The names in a folder, or undefined when it cannot be listed. */
  list(folder: string): ReadonlyMap<string, Kind> | undefined;
  /** Throws `Unreadable` for anything but a regular file of at most `MAX_FILE_BYTES`. */
  read(path: string): Uint8Array;
  readLink(path: string): string;
}

/** No file larger than this is read. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

const EXPLANATIONS = {
  too_large: "is over the limit of 8 MiB; split it",
  binary: "is not text; save it as UTF-8",
  unreadable: "cannot be read; make it a regular file with read permission",
};

/** A file that exists but whose text cannot be had. */
export class Unreadable extends Error {
  constructor(readonly path: string, readonly reason: keyof typeof EXPLANATIONS) {
    super(`${path} ${EXPLANATIONS[reason]}`);
  }
}

/** Where a path really leads. Nothing is known of what lies "outside" the project. */
export interface Location {
  path: string;
  kind: "file" | "folder" | "other" | "outside";
}

/** Follows `path` through symlinks, never out of the root. Undefined when nothing is there. */
export function locate(fs: FileSystem, path: string): Location | undefined {
  if (isAbsolute(path)) return { path, kind: "outside" };
  const pending = path.split("/").reverse();
  let found: Location = { path: "", kind: "folder" };
  for (let hops = 0; pending.length > 0;) {
    const name = pending.pop()!;
    if (name === "" || name === ".") continue;
    if (found.kind !== "folder") return found.kind === "file" ? undefined : found;
    if (name === "..") {
      if (found.path === "") return { path, kind: "outside" };
      found = { path: dirname(found.path), kind: "folder" };
      continue;
    }
    const next = child(found.path, name);
    const kind = fs.stat(next)?.kind;
    if (kind === undefined) return undefined;
    if (kind !== "symlink") {
      found = { path: next, kind };
      continue;
    }
    if (++hops > 40) return undefined;
    let target = fs.readLink(next);
    if (isAbsolute(target)) {
      if (!isWithin(fs.root, target)) return { path, kind: "outside" };
      target = relative(fs.root, target);
      found = { path: "", kind: "folder" };
    }
    pending.push(...target.split("/").reverse());
  }
  return found;
}

/** The text at `path`; undefined when it is missing or outside. Throws `Unreadable`. */
export function readText(fs: FileSystem, path: string): string | undefined {
  const found = locate(fs, path);
  return found && found.kind !== "outside" ? decode(fs.read(found.path)) : undefined;
}

/** The text of a located file that must not be binary. Throws `Unreadable`. */
export function readProse(fs: FileSystem, path: string): string {
  const bytes = fs.read(path);
  if (isBinary(bytes)) throw new Unreadable(path, "binary");
  return decode(bytes);
}

/** As `readText`, for files that may as well be absent when they cannot be read. */
export function tryReadText(fs: FileSystem, path: string): string | undefined {
  return unlessUnreadable(() => readText(fs, path));
}

/** The result of `read`, or undefined when it throws `Unreadable`. */
export function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
