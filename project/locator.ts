import { type FileSystem, locate, type Location } from "./file_system.ts";
import { memo } from "./memo.ts";
import { basename, child, dirname, leavesRoot } from "./path.ts";

/** `locate` for folded paths. It remembers folders, so a deep path costs one step, not one a name. */
export function locator(fs: FileSystem): (path: string) => Location | undefined {
  const folderAt = memo(find);
  function find(path: string): Location | undefined {
    if (path === "" || leavesRoot(path)) return locate(fs, path);
    const folder = folderAt(dirname(path));
    if (folder?.kind !== "folder") return folder && locate(fs, path);
    const real = folder.path === dirname(path) ? path : child(folder.path, basename(path));
    const kind = fs.stat(real)?.kind;
    return kind === "symlink" ? locate(fs, real) : kind && { path: real, kind };
  }
  return find;
}
