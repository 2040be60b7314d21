import { type FileSystem, locate, tryReadText } from "../file_system.ts";
import { nameMatcher } from "../glob.ts";
import { memo } from "../memo.ts";
import { ancestors, child, resolve } from "../path.ts";

/** Turns a file, or a folder of files, into what a runner knows of it. */
export type Reader<Value> = (manifests: Manifests, path: string) => Value;

/** The manifests of one tree, today's or a past one. Each is read once, when it is first needed. */
export class Manifests {
  /** `files` lists the project's files. It is called only where a runner searches them all. */
  constructor(readonly fs: FileSystem, readonly files: () => readonly string[]) {}

  readonly #readers = memo((reader: Reader<unknown>) => memo((path: string) => reader(this, path)));

  /** What `reader` makes of `path`. */
  read<Value>(reader: Reader<Value>, path: string): Value {
    return this.#readers(reader)(path) as Value;
  }

  /** The text of a file, or undefined when it is missing or cannot be read. */
  text(file: string): string | undefined {
    return tryReadText(this.fs, file);
  }

  isFile(path: string): boolean {
    return locate(this.fs, path)?.kind === "file";
  }

  /** The folder that `path` leads to from `folder`, if it is one of the project's. */
  enter(folder: string, path: string): string | undefined {
    const found = locate(this.fs, resolve(folder, path));
    return found?.kind === "folder" ? found.path : undefined;
  }

  /** Whether a folder is a submodule that is not checked out, or for another reason is empty. */
  isHollow(folder: string): boolean {
    const names = this.fs.list(folder);
    return !names || names.size === (names.has(".git") ? 1 : 0);
  }

  /** The first of `names` that is a file in `folder`. */
  fileIn(folder: string, names: string[]): string | undefined {
    return names.map((name) => child(folder, name)).find((path) => this.isFile(path));
  }

  /** The first of `names` in `folder`, or else in the nearest folder above it that has one. */
  nearest(folder: string, names: string[]): string | undefined {
    for (const each of ancestors(folder)) {
      const file = this.fileIn(each, names);
      if (file !== undefined) return file;
    }
  }

  /** The paths that a glob names from `folder`. Installed packages are never searched. */
  expand(folder: string, glob: string): string[] {
    const inside = (path: string): string[] =>
      [...this.fs.list(this.enter(path, "") ?? path)?.keys() ?? []]
        .filter((name) => name !== "node_modules" && name !== ".git");
    let found = [folder];
    for (const part of resolve("", glob).split("/")) {
      if (part === "**") {
        const below = new Set(found);
        for (const path of below) {
          for (const name of inside(path).filter((name) => name[0] !== ".")) {
            if (this.fs.stat(child(path, name))?.kind === "folder") below.add(child(path, name));
          }
        }
        found = [...below];
      } else if (/[*?[]/.test(part)) {
        const matches = nameMatcher(part);
        found = found.flatMap((path) =>
          inside(path).filter(matches).map((name) => child(path, name))
        );
      } else found = found.map((path) => resolve(path, part));
    }
    return found;
  }
}
