import { type FileSystem, type Location, tryReadText } from "../file_system.ts";
import { nameMatcher } from "../glob.ts";
import { locator } from "../locator.ts";
import { lazy, memo } from "../memo.ts";
import { child, dirname, resolve } from "../path.ts";

/** Turns a file, or a folder of files, into what a runner knows of it. */
export type Reader<Value> = (manifests: Manifests, path: string) => Value;

/** No file system takes a longer path. */
const MAX_PATH_LENGTH = 4096;
/** A glob gives no more paths than this, even through a circle of symlinks. */
const MAX_MATCHES = 100_000;

/** The manifests of one tree, today's or a past one. Each is read once, when it is first needed. */
export class Manifests {
  /** `files` lists the project's files. It is called only where a runner searches them all. */
  constructor(readonly fs: FileSystem, readonly files: () => readonly string[]) {}

  readonly #readers = memo((reader: Reader<unknown>) => memo((path: string) => reader(this, path)));

  /** What `reader` makes of `path`. */
  read<Value>(reader: Reader<Value>, path: string): Value {
    return this.#readers(reader)(path) as Value;
  }

  readonly #stacks = memo((reader: Reader<unknown>) => {
    const stackIn = memo((folder: string): unknown[] => {
      const [own, rest] = [
        this.read(reader, folder),
        folder === "" ? [] : stackIn(dirname(folder)),
      ];
      return own === undefined ? rest : [own, ...rest];
    });
    return stackIn;
  });

  /** What `reader` finds in a project's folder and in those above it, nearest first. */
  upwards<Value>(reader: Reader<Value | undefined>, folder: string): Value[] {
    return this.#stacks(reader)(folder) as Value[];
  }

  readonly #locator = lazy(() => memo(locator(this.fs)));

  /** What lies at a folded path, through symlinks. */
  locate(path: string): Location | undefined {
    return path.length > MAX_PATH_LENGTH ? undefined : this.#locator()(path);
  }

  /** The text of a file, or undefined when it is missing or cannot be read. */
  text(file: string): string | undefined {
    return tryReadText(this.fs, file);
  }

  isFile(path: string): boolean {
    return this.locate(path)?.kind === "file";
  }

  /** The folder that `path` leads to from `folder`, if it is one of the project's. */
  enter(folder: string, path: string): string | undefined {
    const found = this.locate(path === "" ? folder : resolve(folder, path));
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

  /** The paths that a glob names from `folder`. Installed packages are never searched. */
  expand(folder: string, glob: string): string[] {
    const inside = (path: string): string[] => {
      const real = this.enter(path, "");
      const names = real === undefined ? [] : [...this.fs.list(real)?.keys() ?? []];
      return names.filter((name) => name !== "node_modules" && name !== ".git");
    };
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
        ).slice(0, MAX_MATCHES);
      } else found = found.map((path) => resolve(path, part));
    }
    return found;
  }
}
