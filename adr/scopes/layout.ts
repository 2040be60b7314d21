import { lazy, memo } from "../../project/memo.ts";
import { ancestors, basename, dirname } from "../../project/path.ts";
import { patternMatcher } from "./scope.ts";

/** A narrow part of a project has at most this many files, and at most this share of them all. */
const NARROW = { files: 12, share: 0.1 };
/** A folder below the top is narrow with this many files, however small the project is. */
const FEW_FILES = 5;
/** Folders such as `src` and `.github/workflows` sort files by their kind, and are no part of anything. */
const KIND_OF_FILE =
  /(^|\/)(src|lib|app|source|tests?|specs?|docs?|scripts?|bin|tools|config)$|^\.[^/]*(\/[^/]*)?$/i;

/** The files that a project tracks, which tell what a path in a record means and how wide it is. */
export class Layout {
  /** For each file and folder, the files at or below it. */
  readonly #contents = new Map<string, string[]>([["", []]]);
  readonly #byName = lazy(() => Map.groupBy(this.files, basename));

  constructor(readonly files: string[]) {
    for (const file of files) {
      for (const path of ancestors(file)) {
        if (!this.#contents.get(path)?.push(file)) this.#contents.set(path, [file]);
      }
    }
  }

  has(path: string): boolean {
    return this.#contents.has(path);
  }

  /** Whether a pattern names one file. Of a path that is not there yet, only its name can tell. */
  isFile(pattern: string): boolean {
    const contents = this.#contents.get(pattern);
    return contents ? contents[0] === pattern : /^[^*?{]*[^*?{/]\.\w+$/.test(pattern);
  }

  /** The only file whose path ends in these names, if just one does. */
  onlyFileEndingIn(ending: string): string | undefined {
    const found = this.#byName().get(basename(ending))?.filter((file) =>
      file.endsWith(`/${ending}`)
    );
    return found?.length === 1 ? found[0] : undefined;
  }

  /** How many files a pattern covers. A folder or a glob counts one more, since it may grow. */
  readonly size: (pattern: string) => number = memo((pattern: string) => {
    if (this.isFile(pattern)) return 1;
    const files = this.#contents.get(pattern) ??
      this.#contents.get(fixedPart(pattern))?.filter(patternMatcher(pattern)) ?? [];
    return Math.max(1, files.length) + 1;
  });

  /** Whether a folder or a glob is a narrow part of the project: `src/billing/pdf`, never `src`. */
  isNarrow(pattern: string): boolean {
    const folder = fixedPart(pattern);
    if (folder === "" || KIND_OF_FILE.test(folder)) return false;
    const most = Math.min(NARROW.files, this.files.length * NARROW.share);
    return this.size(pattern) - 1 <= Math.max(most, folder.includes("/") ? FEW_FILES : 0);
  }
}

/** The folders of a glob before its first wildcard. A plain path is fixed as a whole. */
function fixedPart(pattern: string): string {
  const wildcard = pattern.search(/[*?[{]/);
  return wildcard < 0 ? pattern : dirname(pattern.slice(0, wildcard + 1));
}
