import { type Location, unlessUnreadable } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { child } from "../project/path.ts";
import { anchorsOf, findAnchor, isBuiltInFragment } from "./anchors.ts";
import { type Document, isDocument } from "./document.ts";
import type { Library } from "./library.ts";
import type { Site } from "./sites/generator.ts";
import { hasSiteAnchor, siteAnchorsOf } from "./sites/site_anchors.ts";

/** `L12`, `L12C3` or `L12-L20`. A range shows something as long as its first line exists. */
const LINES = /^L(\d+)(?:C\d+)?(?:-L?\d+(?:C\d+)?)?$/;
const NEWLINE = 10;

/** The line at which a fragment such as `L12` starts, or undefined for any other fragment. */
export function lineOf(fragment: string): number | undefined {
  const digits = LINES.exec(fragment)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** What the fragment of a link can name: the anchors of a page, and the lines of any file. */
export class Fragments {
  constructor(readonly library: Library) {}

  readonly #anchors = memo(anchorsOf);
  readonly #siteAnchors = memo((site: Site) => memo((page: Document) => siteAnchorsOf(site, page)));

  /** The number of lines in a file. Undefined for one that cannot be read, or is only a stand-in. */
  readonly lineCount: (path: string) => number | undefined = memo((path) => {
    const bytes = unlessUnreadable(() => this.library.fs.read(path));
    if (!bytes || String.fromCharCode(...bytes.subarray(0, 23)) === "version https://git-lfs") {
      return undefined;
    }
    let lines = bytes.length > 0 && bytes.at(-1) !== NEWLINE ? 1 : 0;
    for (let at = 0; (at = bytes.indexOf(NEWLINE, at) + 1) > 0;) lines++;
    return lines;
  });

  readonly #readmeIn = memo((folder: string) =>
    [...this.library.fs.list(folder) ?? []]
      .filter(([name, kind]) => kind === "file" && /^readme\.(md|markdown)$/i.test(name))
      .map(([name]) => child(folder, name)).sort().at(0)
  );

  /** The document whose anchors count for a link to `found`: itself, or a folder's README. */
  pageAt({ kind, path }: Location): Document | undefined {
    const page = kind === "folder" ? this.#readmeIn(path) : kind === "file" ? path : undefined;
    return page !== undefined && isDocument(page) ? this.library.tryRead(page) : undefined;
  }

  /** The anchors of a page where `site` publishes it, or else on GitHub. */
  names(page: Document, site: Site | undefined): Iterable<string> {
    return site ? this.#siteAnchors(site)(page).exact : this.#anchors(page).keys();
  }

  /** Whether a page has an anchor where `site` publishes it, or else on GitHub. */
  has(page: Document, fragment: string, site: Site | undefined): boolean {
    if (isBuiltInFragment(fragment)) return true;
    return site
      ? hasSiteAnchor(this.#siteAnchors(site)(page), fragment)
      : findAnchor(this.#anchors(page), fragment) !== undefined;
  }
}
