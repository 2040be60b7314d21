// Finds the documents that a change reaches. git searches them first, since it does so several
// times faster than they can be read and decoded here.

import { isDocument } from "../../markdown/document.ts";
import { decode } from "../../project/encoding.ts";
import { unlessUnreadable } from "../../project/file_system.ts";
import type { Git } from "../../project/git/git.ts";
import { filesWithout } from "../../project/git/search.ts";
import { memo } from "../../project/memo.ts";
import type { Change, Reach } from "./change.ts";

/** git passes over the documents once for each clue. With more than this, reading them is quicker. */
const MAX_CLUES = 30;

/** A search of the documents that a change has left. */
export class DocumentSearch {
  readonly #documents: string[];

  /** git cannot speak for the paths in `unlikeDisk`, whose text is not the one that it would read. */
  constructor(readonly change: Change, readonly git: Git, readonly unlikeDisk: string[]) {
    this.#documents = [...new Set([...change.files, ...change.paths].filter(isDocument))];
  }

  /** A document's text, which is empty if it cannot be read. */
  readonly textOf: (path: string) => string = memo((path) =>
    unlessUnreadable(() => decode(this.change.now.read(path))) ?? ""
  );

  async #withoutAnyOf(clues: string[]): Promise<Set<string>> {
    if (clues.length === 0) return new Set();
    const paths = new Set(await filesWithout(this.git, [...new Set(clues)], ["*.md", "*.mdx"]));
    for (const path of this.unlikeDisk) paths.delete(path);
    return paths;
  }

  /** Each document that is reached, with every way in which it is. */
  async reachedBy(reaches: Reach[]): Promise<[path: string, reach: Reach][]> {
    const isSought = ({ clues }: Reach): boolean => !!clues && clues.length <= MAX_CLUES;
    const among = (paths: string[], reach: Reach): [string, Reach][] =>
      paths.filter((path) =>
        (reach.covers?.(path) ?? true) && (reach.mayReach?.(this.textOf(path), path) ?? true)
      ).map((path) => [path, reach]);
    const sought = reaches.filter(isSought);
    const searching = this.#withoutAnyOf(sought.flatMap(({ clues }) => clues!));
    const others = reaches.filter((reach) => !isSought(reach))
      .flatMap((reach) => among(this.#documents, reach));
    const ruledOut = await searching;
    const left = this.#documents.filter((path) => !ruledOut.has(path));
    return [...others, ...sought.flatMap((reach) => among(left, reach))];
  }
}
