import { locate, type Location } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { child, dirname, extension, isWithin, join, leavesRoot } from "../project/path.ts";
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
import { type Site, Sites } from "./sites.ts";

/** One way to understand a destination. A site gives several. */
export interface Reading {
  /** The project path that it names. */
  path: string;
  /** What it starts from: the document's folder, the page served as a folder, or a root. */
  from: "folder" | "page" | { root: string };
  /** The end of `path` that the link leaves out, such as ".md", and what it has instead. */
  implied: string;
  written: string;
}

/** Where a local link leads. */
export interface Target {
  /** The reading that exists, or else all of them with GitHub's first. */
  readings: Reading[];
  found: Location | undefined;
  /** Whether a miss is a fault. It is not where only a build, or GitHub's own pages, could tell. */
  certain: boolean;
  fragment: string;
}

const MAX_PATH_LENGTH = 4096;
const PLACEHOLDER =
  /\{[^{}]*\}|\{[{%]|<[^<>]*>|\$[({A-Z]|%[A-Z_]{3,}%|%s\b|^@\w*\/|^~|^(URL|LINK|TODO|TBD)(_[A-Z_]+)?$|\b(xxx+|XXX+|NNNN)\b/;
const GITHUB_PAGE =
  /^(\.\.\/)+(issues|pulls?|wiki|releases|tags|actions|discussions|projects|security|blob|tree|raw|commits?|compare|labels|milestones?|graphs|network|branches|archive|fork|settings|contributors|stargazers|pkgs|packages|edit|new)(\/|$)/;
const PAGE_ENDINGS = [
  ".md",
  ".mdx",
  ".markdown",
  ".rst",
  ".ipynb",
  ".html",
  "/index.md",
  "/index.mdx",
  "/README.md",
  "/_index.md",
];
const BUILD_OUTPUT = /(^|\/)(print|404|search|genindex)\.html$|\.(xml|css|js)$/;
const ASSET = /\.(png|jpe?g|gif|svg|webp|avif|ico|mp4|webm)$/i;
/** Text that a build replaces with more text, and so perhaps with more headings. */
const INCLUDE =
  /--8<--|^\{\{.*\}\}$|\{\{ ?[#<%]|\{%-? *include|\{! ?\S|<!-- ?@include|^::: [\w.]+|^import .*\.mdx?["']|^<[A-Z]\w+.*\/>|```\{(include|eval-rst|auto)/m;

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
    const plain: Reading = {
      path: address === "" ? path : join(from === "folder" ? dirname(path) : ".", address),
      from,
      implied: "",
      written: address.endsWith("/") ? "/" : "",
    };
    const found = this.#locate(plain.path);
    if (found?.kind === "file" || !site) {
      const isGitHubPage = GITHUB_PAGE.test(plain.path) ||
        (path.startsWith(".github/") && GITHUB_PAGE.test(address));
      return { readings: [plain], found, certain: !isGitHubPage, fragment };
    }
    const readings = siteReadings(site, path, address);
    const page = readings.find((reading) => this.#locate(reading.path)?.kind === "file") ??
      [plain, ...readings].find((reading) => this.#locate(reading.path)?.kind === "folder");
    if (page) return { readings: [page], found: this.#locate(page.path), certain: true, fragment };
    return {
      readings: [plain, ...readings],
      found,
      certain: this.#isCertain(site, address, plain),
      fragment,
    };
  }

  #isCertain(site: Site, address: string, plain: Reading): boolean {
    if (
      leavesRoot(plain.path) || BUILD_OUTPUT.test(address) ||
      (site.addsPages && !ASSET.test(address))
    ) return false;
    const isRoute = /^(\.html?|\.\d+)?$/.test(extension(address)) ||
      (!!site.labelsAreGlobal && !/\/|\.(md|rst|png)$/.test(address));
    // A file such as `[name].md` serves any address in its folder.
    const folder = this.#locate(
      dirname(plain.from === "folder" ? plain.path : join(site.pages || ".", address)),
    );
    const names = folder?.kind === "folder"
      ? [...this.library.fs.list(folder.path)?.keys() ?? []]
      : [];
    if (isRoute && names.some((name) => name[0] === "[")) return false;
    if (plain.from === "folder") {
      const isSource = isDocument(address) || ASSET.test(address);
      if (isWithin(site.pages, plain.path)) return isSource || site.routesAreFiles || !isRoute;
      // Above its pages, a site may be published beside others.
      return isSource && this.#locate(dirname(plain.path)) !== undefined;
    }
    // A folder that the site does not have may be a base path, or another application's.
    return (ASSET.test(address) || isDocument(address) || (isRoute && site.routesAreFiles)) &&
      site.roots.some((root) =>
        this.#locate(dirname(join(root || ".", address)))?.kind === "folder"
      );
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
    if (INCLUDE.test(page.text)) return "unknown";
    const names = [...this.anchors(page).keys(), ...declaredIds(page), ...page.field("title")];
    // Some generators drop every letter that is not ASCII.
    return new Set(names.map(looseSlug).flatMap((name) => [name, name.replace(/[^a-z\d]/g, "")]));
  });
}

/** The folder that a reading starts from, for a document at `path`. */
export function baseOf(from: Reading["from"], path: string): string {
  if (typeof from === "object") return from.root;
  return from === "folder" ? dirname(path) : path.slice(0, path.length - extension(path).length);
}

function siteReadings(site: Site, path: string, address: string): Reading[] {
  const roots = site.roots.map((root) => ({ root }));
  // A link to a source file is resolved among the files; any other may be left to the browser.
  const relative: Reading["from"][] = isDocument(address) ? ["folder"] : ["folder", "page"];
  if (site.linksFromPages && !address.startsWith(".")) relative.push({ root: site.pages });
  const starts = address.startsWith("/") ? roots : relative;
  const written = /((^|\/)index\.html?|\.html?|\/)$/.exec(address)?.[0] ?? "";
  const route = address.slice(0, address.length - written.length);
  return starts.flatMap((from) => {
    const base = baseOf(from, path) || ".";
    const pages = PAGE_ENDINGS.map((implied) => ({
      path: join(".", join(base, route) + implied),
      from,
      implied,
      written,
    }));
    return [
      { path: join(base, address), from, implied: "", written: written === "/" ? "/" : "" },
      ...pages,
    ];
  });
}
