import { memo } from "../../project/memo.ts";
import { dirname } from "../../project/path.ts";
import { PathIndex } from "../../project/path_index.ts";
import { patternMatcher } from "./scope.ts";

/** A narrow part of a project has at most this many files, and at most this share of them all. */
const NARROW = { files: 12, share: 0.1 };
/** A folder below the top is narrow with this many files, however small the project is. */
const FEW_FILES = 5;
/** Folders such as `src` and `.github/workflows` sort files by their kind, and are no part of anything. */
const KIND_OF_FILE =
  /(^|\/)(src|lib|app|source|tests?|specs?|docs?|scripts?|bin|tools|config)$|^\.[^/]*(\/[^/]*)?$/i;

/** The files that a project tracks, which tell what a path in a record means and how wide it is. */
export class Layout extends PathIndex {
  /** Whether a pattern names one file. Of a path that is not there yet, only its name can tell. */
  readonly isFile: (pattern: string) => boolean = memo((pattern) =>
    this.has(pattern) ? this.filesAt(pattern)[0] === pattern : /^[^*?{]*[^*?{/]\.\w+$/.test(pattern)
  );

  /** How many files a pattern covers. A folder or a glob counts one more, since it may grow. */
  readonly size: (pattern: string) => number = memo((pattern) => {
    if (this.isFile(pattern)) return 1;
    const folder = fixedPart(pattern);
    const near = folder === "" ? this.files : this.filesAt(folder);
    return Math.max(1, near.filter(patternMatcher(pattern)).length) + 1;
  });

  /** Whether a folder or a glob is a narrow part of the project: `src/billing/pdf`, never `src`. */
  isNarrow(pattern: string): boolean {
    const folder = fixedPart(pattern);
    if (folder === "" || KIND_OF_FILE.test(folder)) return false;
    const most = Math.min(NARROW.files, this.files.length * NARROW.share);
    return this.size(pattern) - 1 <= Math.max(most, folder.includes("/") ? FEW_FILES : 0);
  }

  /** The only file whose path ends in these names, if just one does. */
  onlyFileEndingIn(tail: string): string | undefined {
    const found = this.endingIn(tail).filter(this.isFile);
    return found.length === 1 ? found[0] : undefined;
  }
}

/** The folders of a glob before its first wildcard. A plain path is fixed as a whole. */
function fixedPart(pattern: string): string {
  const wildcard = pattern.search(/[*?[{]/);
  return wildcard < 0 ? pattern : dirname(pattern.slice(0, wildcard + 1));
}
