// Which files the runners read: those with a manifest's name, and those that manifests include.

import type { FileSystem } from "../file_system.ts";
import { memo } from "../memo.ts";
import { escapeRegExp } from "../text.ts";
import { Manifests } from "./manifests.ts";
import type { Runner } from "./runner.ts";

/** Matches the paths that a runner reads because of their names. */
export const namePattern: (runner: Runner) => RegExp = memo(({ files }) => {
  const toSource = (glob: string): string =>
    glob.split("**").map((part) => part.split("*").map(escapeRegExp).join("[^/]*")).join(".+");
  return new RegExp(`(?:^|/)(?:${files.map(toSource).join("|")})$`);
});

/** What loading some manifests asked of the file system. */
export interface Footprint {
  /** The files that were read. */
  read: Set<string>;
  /** The paths that were looked for, found or not. */
  sought: Set<string>;
  /** The folders that were listed, as for `include mk/*.mk`. */
  listed: Set<string>;
}

/** Loads a runner's manifests with all that they include, and notes what that touched. */
export function footprintOf(runner: Runner, fs: FileSystem, files: string[]): Footprint {
  const footprint: Footprint = { read: new Set(), sought: new Set(), listed: new Set() };
  const watched: FileSystem = {
    root: fs.root,
    stat: (path) => (footprint.sought.add(path), fs.stat(path)),
    list: (folder) => (footprint.listed.add(folder), fs.list(folder)),
    read: (path) => (footprint.read.add(path), fs.read(path)),
    readLink: (path) => fs.readLink(path),
  };
  const manifests = new Manifests(watched, () => files);
  // Reading the text also finds where a manifest that is a symlink leads.
  for (const file of files) (runner.load ?? (() => manifests.text(file)))(manifests, file);
  return footprint;
}
