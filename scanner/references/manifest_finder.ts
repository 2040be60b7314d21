import { locate } from "../../project/file_system.ts";
import {
  MANIFEST_NAMES,
  readTasks,
  type TaskKind,
  type Tasks,
} from "../../project/manifests/tasks.ts";
import { memo } from "../../project/memo.ts";
import { ancestors, basename, child, dirname, join } from "../../project/path.ts";
import type { Survey } from "../signal.ts";
import type { Invocation } from "./invocations.ts";

/** Finds the manifests that a command could use. */
export class ManifestFinder {
  constructor(readonly survey: Survey) {}

  readonly #read = memo((kind: TaskKind) =>
    memo((file: string) => readTasks(this.survey.fs, file, kind))
  );

  /** Every manifest of a kind in the project. */
  readonly all: (kind: TaskKind) => Tasks[] = memo((kind) =>
    MANIFEST_NAMES[kind].flatMap(this.survey.filesNamed).map(this.#read(kind))
  );

  /** The folders that `path` leads to from any of `folders`. */
  enter(folders: string[], path: string): string[] {
    // After `git clone`, the reader enters a folder that has the project's name.
    const own = this.all("package").find(({ file }) => file === "package.json")?.name;
    if (own && basename(own) === join(path) && !this.survey.fs.stat(join(path))) return [""];
    return [
      ...new Set(folders.flatMap((folder) => {
        const found = path.startsWith("/") ? undefined : locate(this.survey.fs, join(folder, path));
        return found?.kind === "folder" ? [found.path] : [];
      })),
    ];
  }

  /** The manifests that `invocation` would use from any of `folders`. None when that is unknown. */
  usedBy({ kind, folder, file, workspace, anyPackage }: Invocation, folders: string[]): Tasks[] {
    if (anyPackage) return this.all(kind);
    const starts = folder === undefined ? folders : this.enter(folders, folder);
    const isFile = (path: string): boolean => locate(this.survey.fs, path)?.kind === "file";
    if (workspace !== undefined) {
      const places = this.enter([...starts, ""], workspace);
      const named = this.all(kind).filter(({ name }) => name === workspace);
      return named.length > 0
        ? named
        : this.all(kind).filter(({ name, file }) =>
          basename(name ?? "") === workspace || places.includes(dirname(file))
        );
    }
    const files = starts.map((start) => {
      if (file !== undefined) return [join(start, file)].find(isFile);
      // Every tool but make looks upwards.
      return (kind === "make" ? [start] : ancestors(start))
        .flatMap((each) => MANIFEST_NAMES[kind].map((name) => child(each, name))).find(isFile);
    });
    return [...new Set(files)].flatMap((each) =>
      each === undefined ? [] : [this.#read(kind)(each)]
    );
  }
}
