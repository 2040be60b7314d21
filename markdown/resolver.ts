import { locate, type Location } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { child, dirname, join } from "../project/path.ts";
import {
  type Anchors,
  anchorsOf,
  declaredIds,
  findAnchor,
  isBuiltInFragment,
  looseSlug,
} from "./anchors.ts";
import { type Document, isDocument, isExternal } from "./document.ts";
import { ENTITY, percentDecode } from "./escapes.ts";
import type { Library } from "./library.ts";
import { isSurelyMissing, type Route, siteRoutes } from "./routes.ts";
import { Sites } from "./sites.ts";

/** Where a local link leads. */
export interface Target {
  /** The route that exists, or else all of them with GitHub's first. */
  routes: Route[];
  found: Location | undefined;
  /** Whether a miss is a fault. It is not where only a build, or GitHub's own pages, could tell. */
  certain: boolean;
  fragment: string;
}

const MAX_PATH_LENGTH = 4096;
const PLACEHOLDER =
  /\{[^{}]*\}|\{[{%]|<[^<>]*>|\$[({A-Z]|%[A-Z_]{3,}%|%s\b|^@\w*\/|^~|^(URL|LINK|TODO|TBD)(_[A-Z_]+)?$|\b(xxx+|XXX+|NNNN)\b|^\/abs(olute)?\/path\//;
const GITHUB_PAGE =
  /^(\.\.\/)+(issues|pulls?|wiki|releases|tags|actions|discussions|projects|security|blob|tree|raw|commits?|compare|labels|milestones?|graphs|network|branches|archive|fork|settings|contributors|stargazers|pkgs|packages|edit|new)(\/|$)/;
/** Text under .github/ may be posted on an issue or pull request, where these lead somewhere. */
const FROM_A_COMMENT = /^(\.\.\/)+(blob|tree|issues|pulls?|discussions|wiki|labels|compare)(\/|$)/;
/** Text that a build replaces with more text, and so perhaps with more headings. */
const INCLUDE =
  /--8<--|^\{\{.*\}\}$|\{\{ ?[#<%]|\{%-?\s{0,20}include|\{! ?\S|(^|<!-- ?)(@|::)include|^::: [\w.]+|^import .*\.mdx?["']|^<[A-Z]\w+.*\/>|```\{(include|eval-rst|auto)/m;

/** Follows links by GitHub's rules, and by those of the site that covers the document. */
export class Resolver {
  readonly sites: Sites;
  readonly anchors: (document: Document) => Anchors = memo(anchorsOf);
  readonly #locate: (path: string) => Location | undefined;

  constructor(readonly library: Library) {
    this.sites = new Sites(library.fs);
    this.#locate = memo((path: string) => locate(library.fs, path));
  }

  /** Where `destination`, written in the document at `path`, leads. Undefined if it is not local. */
  resolve(path: string, destination: string): Target | undefined {
    if (destination === "" || isExternal(destination)) return undefined;
    if (PLACEHOLDER.test(destination) || ENTITY.test(destination)) return undefined;
    const [, written, query, hash] = /^([^?#]*)([^#]*)#?(.*)$/s.exec(destination)!;
    if (written.length > MAX_PATH_LENGTH) return undefined;
    const address = percentDecode(written);
    const site = this.sites.of(path);
    const mayBeLabel = address === "" && site?.labelsAreGlobal;
    const fragment = query.includes("plain=1") || mayBeLabel ? "" : percentDecode(hash);
    const from = address.startsWith("/") ? { root: "" } : "folder";
    const plain: Route = {
      path: address === "" ? path : join(from === "folder" ? dirname(path) : ".", address),
      from,
      implied: "",
      written: address.endsWith("/") ? "/" : "",
    };
    const found = this.#locate(plain.path);
    if (found?.kind === "file" || !site) {
      const isGitHubPage = GITHUB_PAGE.test(plain.path) ||
        (path.startsWith(".github/") && FROM_A_COMMENT.test(address));
      return { routes: [plain], found, certain: !isGitHubPage, fragment };
    }
    const routes = siteRoutes(site, path, address);
    const page = routes.find((route) => this.#locate(route.path)?.kind === "file") ??
      [plain, ...routes].find((route) => this.#locate(route.path)?.kind === "folder");
    if (page) return { routes: [page], found: this.#locate(page.path), certain: true, fragment };
    return {
      routes: [plain, ...routes],
      found,
      certain: isSurelyMissing(this.library.fs, site, address, plain),
      fragment,
    };
  }

  /** The document whose anchors count for a link to `found`: itself, or a folder's README. */
  pageAt(found: Location): Document | undefined {
    let page: Location | undefined = found;
    if (found.kind === "folder") {
      const name = [...this.library.fs.list(found.path)?.keys() ?? []].sort()
        .find((each) => /^readme\.(md|markdown)$/i.test(each));
      page = name === undefined ? undefined : this.#locate(child(found.path, name));
    }
    return page?.kind === "file" && isDocument(page.path)
      ? this.library.tryRead(page.path)
      : undefined;
  }

  /** Whether `fragment` surely leads nowhere in `page`. */
  lacksAnchor(page: Document, fragment: string): boolean {
    if (isBuiltInFragment(fragment) || findAnchor(this.anchors(page), fragment) !== undefined) {
      return false;
    }
    if (!this.sites.of(page.path)) {
      return !(this.sites.mayGather(page.path) && this.#declaredIds(page).includes(fragment));
    }
    const loose = this.#looseAnchors(page);
    // Generators number a repeated heading each in their own way.
    return loose !== "unknown" &&
      [fragment, fragment.replace(/_\d+$/, "")].every((each) => !loose.has(looseSlug(each)));
  }

  readonly #declaredIds = memo(declaredIds);

  readonly #looseAnchors = memo((page: Document): Set<string> | "unknown" => {
    // Some generators take a heading as it is written, with `&mdash;` as a word.
    const written = page.blocks.filter(({ kind }) => kind === "heading").map(({ text }) => text);
    const isOneComponent = written.length === 0 && /^import /m.test(page.text);
    if (isOneComponent || INCLUDE.test(page.text)) return "unknown";
    const names = [this.anchors(page).keys(), written, declaredIds(page), page.field("title")]
      .flatMap((each) => [...each]);
    // Some generators drop every letter that is not ASCII.
    return new Set(names.map(looseSlug).flatMap((name) => [name, name.replace(/[^a-z\d]/g, "")]));
  });
}
