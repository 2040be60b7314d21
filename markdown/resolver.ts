import type { Location } from "../project/file_system.ts";
import { NO_REMOTES, type Remotes } from "../project/git/remotes.ts";
import { locator } from "../project/locator.ts";
import { lazy, memo } from "../project/memo.ts";
import { extension, isWithin, relative } from "../project/path.ts";
import { type Document, type Excerpt, isDocument, isExternal } from "./document.ts";
import { percentDecode } from "./escapes.ts";
import { Fragments } from "./fragments.ts";
import type { Library } from "./library.ts";
import { ownAddressPattern } from "./own_address.ts";
import { isPlaceholder } from "./placeholders.ts";
import {
  MAX_PATH_LENGTH,
  plainRoute,
  type Route,
  servingRoots,
  siteRoutes,
  type Start,
} from "./routes.ts";
import { Sites } from "./sites.ts";
import type { Site } from "./sites/generator.ts";
import { includesOf } from "./sites/includes.ts";
import { routeKey, RouteTable } from "./sites/route_table.ts";
import { UnknownGenerators } from "./sites/unknown_generator.ts";

/** A destination that may lead to a file of the project. */
export interface Link extends Excerpt {
  /** For a site's include, what its path may count from. */
  starts?: Start[];
}

/** Where a local link leads. */
export interface Target {
  /** The route that exists, or else all of them with GitHub's first. */
  routes: Route[];
  found: Location | undefined;
  /** The destination without its query and fragment, decoded. */
  address: string;
  fragment: string;
  /** The site whose routes were tried, if any were. */
  site?: Site;
  /** It is a web address of the project's own repository, so no site's rules hold. */
  isOnGitHub?: true;
}

const REPOSITORY_ROOT: Start = { root: "", lead: "/" };

/** Follows links by GitHub's rules, and by those of the site that covers the document. */
export class Resolver {
  readonly sites: Sites;
  readonly unknownGenerators: UnknownGenerators;
  readonly fragments: Fragments;
  /** Where a folded path leads. */
  readonly locate: (path: string) => Location | undefined;
  readonly #ownAddress: () => RegExp | undefined;
  readonly #tableOf = memo((site: Site) => new RouteTable(site));

  constructor(readonly library: Library, remotes: Remotes = NO_REMOTES) {
    this.sites = new Sites(library.fs);
    this.unknownGenerators = new UnknownGenerators(library);
    this.fragments = new Fragments(library);
    this.locate = locator(library.fs);
    this.#ownAddress = lazy(() => ownAddressPattern(library.fs, remotes));
  }

  /** A document's local links, its links to the project's own repository, and its includes. */
  readonly linksOf: (document: Document) => Link[] = memo((document) => {
    const [own, site] = [this.#ownAddress(), this.sites.of(document.path)];
    const more = [...own ? document.webLinks(own) : [], ...site ? includesOf(site, document) : []];
    if (more.length === 0) return document.links();
    return [...document.links(), ...more].sort((a, b) => a.start - b.start);
  });

  /**
   * Where `destination`, written in the document at `path`, leads. Undefined if it is not local,
   * or is a placeholder. An include gives its `starts`.
   */
  resolve(path: string, destination: string, starts?: Start[]): Target | undefined {
    if (destination === "" || destination.search(/[?#]|$/) > MAX_PATH_LENGTH) return undefined;
    if (starts) return this.#amongFiles(starts, path, destination, "");
    const home = isExternal(destination) ? this.#ownAddress()?.exec(destination) : undefined;
    if (home?.index !== 0 && isExternal(destination)) return undefined;
    if (isPlaceholder(destination)) return undefined;
    const [, written, query, hash] = /^([^?#]*)([^#]*)#?(.*)$/s.exec(destination)!;
    const address = percentDecode(written);
    // The source view has lines, and no headings.
    const fragment = query.includes("plain=1") && !/^L\d/.test(hash) ? "" : percentDecode(hash);
    if (home) {
      const starts = [{ root: "", lead: home[0] }];
      return { ...this.#amongFiles(starts, path, address, fragment), isOnGitHub: true };
    }
    const plain: Route = address === ""
      ? { path, from: "folder", implied: "", written: "" }
      : plainRoute(address.startsWith("/") ? REPOSITORY_ROOT : "folder", path, address);
    const target = { routes: [plain], found: this.locate(plain.path), address, fragment };
    if (target.found?.kind === "file") return target;
    const mayBeRoute = !target.found && (address.startsWith("/") || !isDocument(address));
    const site = this.sites.of(path) ?? (mayBeRoute ? this.unknownGenerators.of(path) : undefined);
    return site ? this.#inSite(site, path, target) : target;
  }

  #amongFiles(starts: Start[], path: string, address: string, fragment: string): Target {
    const routes = starts.map((from) => plainRoute(from, path, address));
    const route = routes.find((each) => this.locate(each.path));
    const found = route && this.locate(route.path);
    return { routes: route ? [route] : routes, found, address, fragment };
  }

  #inSite(site: Site, path: string, target: Target): Target {
    const { address, routes: [plain] } = target;
    const sections = this.sites.sectionsOf(site);
    const routes = siteRoutes(site, sections, path, address).filter((route) =>
      !this.#isRenamed(route)
    );
    const page = routes.find((route) => this.locate(route.path)?.kind === "file") ??
      this.#byName(site, sections, path, address) ??
      [plain, ...routes].find((route) => this.locate(route.path)?.kind === "folder");
    if (page) return { ...target, routes: [page], found: this.locate(page.path), site };
    return { ...target, routes: [plain, ...routes], site };
  }

  /** Whether a route leads to a page that is served elsewhere, as one with a `slug` is. */
  #isRenamed({ path, implied }: Route): boolean {
    if (!isDocument(implied) || !this.locate(path)) return false;
    const site = this.sites.of(path);
    if (!site?.knowsRoutes || !site.routesOf || site.isFlat) return false;
    const route = relative(site.pages, path.slice(0, -implied.length));
    return isWithin(site.pages, path) &&
      !this.#tableOf(site).routesOf(path).includes(routeKey(route));
  }

  /** The file that has `address` for a reason other than its path. */
  #byName(site: Site, sections: Site[], path: string, address: string): Route | undefined {
    if (!site.isFlat && /^\.(?!html?$)[a-z]{2,4}$/i.test(extension(address))) return undefined;
    const wanted: [Site, string][] = address.startsWith("/")
      ? servingRoots(sections, address).map((root) => [root.site, address.slice(root.lead.length)])
      : this.#tableOf(site).routesFrom(path, address).map((route) => [site, route]);
    for (const [section, route] of wanted) {
      const file = this.#tableOf(section).find(route);
      if (file) return { path: file, from: "name", implied: "", written: "" };
    }
    return undefined;
  }
}
