import { type FileSystem, type Kind, MAX_FILE_BYTES, Unreadable } from "./file_system.ts";
import { child, fromNative, isAbsolute } from "./path.ts";

function kindOf(entry: Deno.DirEntry | Deno.FileInfo): Kind {
  if (entry.isSymlink) return "symlink";
  return entry.isFile ? "file" : entry.isDirectory ? "folder" : "other";
}

/** The real files below `root`. It takes absolute paths too, for git's files outside a project. */
export function disk(root: string): FileSystem {
  const native = (path: string): string => isAbsolute(path) ? path : child(root, path);
  return {
    root,
    stat(path) {
      try {
        const info = Deno.lstatSync(native(path));
        return {
          kind: kindOf(info),
          mode: info.mode ?? undefined,
          modified: info.mtime ?? undefined,
        };
      } catch (error) {
        return error instanceof Deno.errors.PermissionDenied ? { kind: "other" } : undefined;
      }
    },
    list(folder) {
      const entries = new Map<string, Kind>();
      try {
        for (const entry of Deno.readDirSync(native(folder))) {
          entries.set(entry.name, kindOf(entry));
        }
        return entries;
      } catch {
        return undefined;
      }
    },
    read(path) {
      let tooLarge = false;
      try {
        // Looking first keeps a named pipe from blocking the read for ever.
        const info = Deno.statSync(native(path));
        tooLarge = info.size > MAX_FILE_BYTES;
        if (info.isFile && !tooLarge) return Deno.readFileSync(native(path));
      } catch { /* Reported below, without the system's wording and absolute path. */ }
      throw new Unreadable(path, tooLarge ? "too_large" : "unreadable");
    },
    readLink: (path) => fromNative(Deno.readLinkSync(native(path))),
  };
}

/** The absolute path with its symlinks resolved, or undefined when nothing is there. */
export function realPath(path: string): string | undefined {
  try {
    return fromNative(Deno.realPathSync(path));
  } catch {
    return undefined;
  }
}
