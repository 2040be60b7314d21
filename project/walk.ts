import type { FileSystem, Kind } from "./file_system.ts";
import { child } from "./path.ts";
import { holdsRepository } from "./root.ts";

/** What a walk found. */
export interface Walk {
  /** Everything that is no folder, sorted. Symlinks are listed and never followed. */
  files: string[];
  unreadableFolders: string[];
}

/** Lists what lies below `top`. A folder that `takes` refuses is never opened. */
export function walk(
  fs: FileSystem,
  top: string,
  takes: (path: string, kind: Kind) => boolean = () => true,
): Walk {
  const found: Walk = { files: [], unreadableFolders: [] };
  const pending = [top];
  for (let folder; (folder = pending.pop()) !== undefined;) {
    const entries = fs.list(folder);
    if (!entries) found.unreadableFolders.push(folder);
    // Another repository nested in this one is not this project's to read or change.
    else if (folder === top || !(entries.has(".git") && holdsRepository(fs, folder))) {
      for (const [name, kind] of entries) {
        const path = child(folder, name);
        if (name === ".git" || !takes(path, kind)) continue;
        (kind === "folder" ? pending : found.files).push(path);
      }
    }
  }
  found.files.sort();
  return found;
}
