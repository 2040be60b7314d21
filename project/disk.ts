import { type FileSystem, type Kind, MAX_FILE_BYTES, Unreadable } from "./file_system.ts";
import { basename, child, dirname, fromNative, isAbsolute } from "./path.ts";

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

/**
 * The disk as it is at one moment, for the hook. Most names that the hook asks for are absent, and
 * Deno says so by an exception, which costs more than listing the root and its dot folders does.
 */
export function diskSnapshot(root: string): FileSystem {
  const fs = disk(root);
  const listings = new Map<string, ReturnType<FileSystem["list"]>>();
  const list: FileSystem["list"] = (folder) =>
    (listings.has(folder) ? listings : listings.set(folder, fs.list(folder))).get(folder);
  const stat: FileSystem["stat"] = (path) => {
    const [folder, name] = [dirname(path), basename(path)];
    if (path === "" || isAbsolute(path) || (folder !== "" && path[0] !== ".")) return fs.stat(path);
    if (folder !== "" && !stat(folder)) return undefined;
    const entries = list(folder);
    const kind = entries?.get(name);
    if (kind) {
      return {
        kind,
        get mode() {
          return fs.stat(path)?.mode;
        },
      };
    }
    // The disk may ignore letter case.
    const mayExist = !entries ||
      [...entries.keys()].join("/").toLowerCase().includes(name.toLowerCase());
    return mayExist ? fs.stat(path) : undefined;
  };
  return { ...fs, list, stat };
}

/** The absolute path with its symlinks resolved, or undefined when nothing is there. */
export function realPath(path: string): string | undefined {
  try {
    return fromNative(Deno.realPathSync(path));
  } catch {
    return undefined;
  }
}
