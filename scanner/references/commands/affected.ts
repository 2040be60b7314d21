import type { FileSystem } from "../../../project/file_system.ts";
import { RUNNERS } from "../../../project/manifests/runners/all.ts";
import { footprintOf, namePattern } from "../../../project/manifests/task_files.ts";
import { ancestors, dirname } from "../../../project/path.ts";

/**
 * Whether a change to some paths could alter the tasks of a project that has these `files`: one of
 * them has a manifest's name, or loading the manifests reads it, looks for it or lists its folder.
 * `cameOrWent` are those of `changed` that were added or deleted.
 *
 * A command also depends on files that it names itself, as `bun run seed` does on seed.ts. Those
 * are not known here.
 */
export function mayAlterCommands(
  fs: FileSystem,
  files: readonly string[],
  changed: string[],
  cameOrWent: string[] = changed,
): boolean {
  const runners = [...RUNNERS.values()];
  if (runners.some((runner) => changed.some((path) => namePattern(runner).test(path)))) return true;
  const anyName = new RegExp(runners.map((runner) => namePattern(runner).source).join("|"));
  const manifests = files.filter((file) => anyName.test(file));
  return runners.some((runner) => {
    const own = manifests.filter((file) => namePattern(runner).test(file));
    // A manifest that includes nothing matters here only where it is a symlink.
    const loaded = own.filter((file) => runner.load || fs.stat(file)?.kind === "symlink");
    const { read, sought, listed } = footprintOf(runner, fs, loaded);
    const isAbsent = (path: string): boolean => sought.has(path) && !fs.stat(path);
    return changed.some((path) => read.has(path) || sought.has(path)) ||
      cameOrWent.some((path) => listed.has(dirname(path)) || ancestors(path).some(isAbsent));
  });
}
