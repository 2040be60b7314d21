import type { FileSystem, Kind } from "./file_system.ts";
import { memo } from "./memo.ts";
import { basename, child, dirname } from "./path.ts";

/** What an overlay has at one path. A symlink's content is its target. */
export interface Overlaid {
  kind: Kind;
  content(): Uint8Array;
}

/**
 * `base` with other entries at some paths, where undefined stands for no entry. As in git, a folder
 * that this leaves empty is gone.
 */
export function overlay(
  base: FileSystem,
  entries: ReadonlyMap<string, Overlaid | undefined>,
): FileSystem {
  const alteredNames = new Map<string, Set<string>>();
  for (let path of entries.keys()) {
    for (; path !== ""; path = dirname(path)) {
      const names = alteredNames.get(dirname(path)) ?? new Set();
      alteredNames.set(dirname(path), names.add(basename(path)));
    }
  }
  const listAltered = memo((folder: string): Map<string, Kind> | undefined => {
    const isFolder = folder === "" || base.stat(folder)?.kind === "folder";
    const names = new Map(isFolder ? base.list(folder) : []);
    for (const name of alteredNames.get(folder)!) {
      const path = child(folder, name);
      const kind = entries.get(path)?.kind ??
        (alteredNames.has(path) && listAltered(path) ? "folder" : undefined);
      if (kind) names.set(name, kind);
      else if (entries.has(path) || names.get(name) === "folder") names.delete(name);
    }
    return names.size > 0 || folder === "" ? names : undefined;
  });
  return {
    root: base.root,
    list(folder) {
      if (alteredNames.has(folder)) return listAltered(folder);
      if (!entries.has(folder)) return base.list(folder);
      return entries.get(folder)?.kind === "folder" ? base.list(folder) ?? new Map() : undefined;
    },
    stat(path) {
      if (!alteredNames.get(dirname(path))?.has(basename(path))) return base.stat(path);
      const kind = listAltered(dirname(path))?.get(basename(path));
      return kind && { kind };
    },
    read: (path) => entries.get(path)?.content() ?? base.read(path),
    readLink(path) {
      const link = entries.get(path);
      return link ? new TextDecoder().decode(link.content()) : base.readLink(path);
    },
  };
}
