import { lazy, memo } from "./memo.ts";
import { basename, dirname } from "./path.ts";

/** A list of files, to be searched by folder or by name. Each index is built on first use. */
export class PathIndex {
  constructor(readonly files: string[]) {}

  readonly #sorted = lazy(() => this.files.toSorted());

  /** The files, and the folders that hold them, by their name in lower case. */
  readonly #byName = lazy(() => {
    const all = new Set<string>();
    for (let path of this.files) {
      for (; path !== "" && !all.has(path); path = dirname(path)) all.add(path);
    }
    return Map.groupBy(all, (path) => basename(path).toLowerCase());
  });

  /** The paths that have one name, by their spelling in lower case. */
  readonly #bySpelling = memo((namesakes: string[]) =>
    Map.groupBy(namesakes, (path) => path.toLowerCase())
  );

  /** For the paths that end in a tail, the name that comes before it. */
  readonly #byNameBefore = new Map<string, Map<string, string[]>>();

  /** The place of the first file that does not sort before `text`. */
  #placeOf(text: string): number {
    const sorted = this.#sorted();
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle] < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Whether `path` is one of the files, or a folder that holds one. */
  has(path: string): boolean {
    const sorted = this.#sorted();
    return sorted[this.#placeOf(path)] === path ||
      !!sorted[this.#placeOf(`${path}/`)]?.startsWith(`${path}/`);
  }

  /** The file at `path`, and the files below it. */
  filesAt(path: string): string[] {
    if (path === "") return this.files;
    const sorted = this.#sorted();
    // "0" is the character after "/".
    const below = sorted.slice(this.#placeOf(`${path}/`), this.#placeOf(`${path}0`));
    return sorted[this.#placeOf(path)] === path ? [path, ...below] : below;
  }

  /** Whether any file or folder has this name, which is given in lower case. */
  hasName(name: string): boolean {
    return this.#byName().has(name);
  }

  /** The files and folders whose last names are those of `tail`. */
  endingIn(tail: string): string[] {
    return this.#endingIn(tail.toLowerCase())
      .filter((path) => path === tail || path.endsWith(`/${tail}`));
  }

  /** The files and folders that are at `path`, in any letter case. */
  spellingsOf(path: string): string[] {
    const lower = path.toLowerCase();
    const namesakes = this.#byName().get(basename(lower));
    return namesakes ? this.#bySpelling(namesakes).get(lower) ?? [] : [];
  }

  /** Each name of a tail in lower case narrows the search, so a common name is never listed whole. */
  #endingIn(tail: string): string[] {
    const [last, ...earlier] = tail.split("/").reverse();
    let [found, shorter] = [this.#byName().get(last), last];
    for (const name of earlier) {
      if (!found) break;
      if (!this.#byNameBefore.has(shorter)) {
        const nameBefore = (path: string): string =>
          basename(path.toLowerCase().slice(0, -shorter.length - 1));
        this.#byNameBefore.set(shorter, Map.groupBy(found, nameBefore));
      }
      [found, shorter] = [this.#byNameBefore.get(shorter)!.get(name), `${name}/${shorter}`];
    }
    return found ?? [];
  }
}
