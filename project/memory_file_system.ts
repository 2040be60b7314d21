import { encode } from "./encoding.ts";
import { type FileSystem, type Kind, MAX_FILE_BYTES, Unreadable } from "./file_system.ts";
import { basename, dirname } from "./path.ts";

/** A file's content, a symlink's target, or null for a file whose content was not loaded. */
export type MemoryFile = string | Uint8Array | { link: string } | null;

/** A file system that holds just the given files and the folders above them. */
export function memoryFileSystem(files: Iterable<[string, MemoryFile]>, root = "/"): FileSystem {
  const contents = new Map(files);
  const folders = new Map<string, Map<string, Kind>>([["", new Map()]]);
  const linkOf = (path: string): string | undefined =>
    (contents.get(path) as { link?: string } | null)?.link;
  const add = (path: string, kind: Kind): void => {
    const folder = dirname(path);
    if (!folders.has(folder)) {
      folders.set(folder, new Map());
      if (folder !== "/") add(folder, "folder");
    }
    folders.get(folder)!.set(basename(path), kind);
  };
  for (const path of contents.keys()) {
    add(path, typeof linkOf(path) === "string" ? "symlink" : "file");
  }
  return {
    root,
    stat(path) {
      const kind = folders.has(path) ? "folder" : folders.get(dirname(path))?.get(basename(path));
      return kind && { kind };
    },
    list: (folder) => folders.get(folder),
    read(path) {
      const content = contents.get(path);
      const bytes = typeof content === "string" ? encode(content) : content;
      if (!(bytes instanceof Uint8Array)) throw new Unreadable(path, "unreadable");
      if (bytes.length > MAX_FILE_BYTES) throw new Unreadable(path, "too_large");
      return bytes;
    },
    readLink: (path) => linkOf(path) ?? "",
  };
}
