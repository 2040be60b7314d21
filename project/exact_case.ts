import type { FileSystem } from "./file_system.ts";
import { memo } from "./memo.ts";
import { basename, child, dirname } from "./path.ts";

/**
 * A view that lists each folder once and answers from those listings, so that names match by exact
 * letter case whatever the disk does, and a lookup costs no system call.
 */
export function withExactCase(fs: FileSystem): FileSystem {
  const list = memo((folder: string) => fs.list(folder));
  return {
    ...fs,
    list,
    stat(path) {
      if (path === "") return { kind: "folder" };
      const entries = list(dirname(path));
      if (!entries) return fs.stat(path);
      // macOS may store an accent apart from its letter, where git and people write one character.
      const kind = entries.get(basename(path)) ?? entries.get(basename(path).normalize("NFD"));
      return kind && { kind };
    },
  };
}

/** A search for the one existing path that differs from a given one only in letter case. */
export function caseFinder(fs: FileSystem): (path: string) => string | undefined {
  const spellings = memo((folder: string) =>
    Map.groupBy(fs.list(folder)?.keys() ?? [], (name) => name.toLowerCase())
  );
  // Folders are remembered, so a deep path costs one step, not one for each name.
  const findFolder = memo(find);
  function find(path: string): string | undefined {
    const slash = path.lastIndexOf("/");
    const [folder, name] = [slash < 0 ? "" : findFolder(path.slice(0, slash)), basename(path)];
    if (folder === undefined) return undefined;
    const names = spellings(folder).get(name.toLowerCase()) ?? [];
    if (names.length !== 1 && !names.includes(name)) return undefined;
    return child(folder, names.length === 1 ? names[0] : name);
  }
  return find;
}
