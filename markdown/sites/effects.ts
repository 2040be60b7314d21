import { withExactCase } from "../../project/exact_case.ts";
import { type FileSystem, locate } from "../../project/file_system.ts";
import { basename, child, dirname, isWithin, stem } from "../../project/path.ts";
import { type Document, isDocument } from "../document.ts";
import { Library } from "../library.ts";
import { ownRepositories, REPOSITORY_MANIFESTS } from "../own_address.ts";
import { ANY_CONFIG, Sites, TRANSLATION } from "../sites.ts";
import type { Site } from "./generator.ts";
import { MAKES_PAGES } from "./place.ts";
import { REDIRECT_FILE } from "./redirects.ts";
import { filesOf, RouteTable } from "./route_table.ts";
import { ROUTE_KEYS, UnknownGenerators } from "./unknown_generator.ts";

/** The documents whose links a change may affect, beyond those that name what changed. */
export interface SiteEffects {
  /** Every document at or below one of these paths. */
  folders: string[];
  /** Every document that holds one of these, which are in lower case. */
  words: string[];
}

/** Whether a change to `path` may change the rules of a site, or what is left alone in it. */
function configures({ config }: Site, path: string): boolean {
  const name = basename(path);
  const isBeside = dirname(path) === config.folder &&
    (ANY_CONFIG.test(name) || name.endsWith("versions.json"));
  return isBeside || isWithin(config.path, path) || REDIRECT_FILE.test(name) ||
    path.split("/").some((each) => MAKES_PAGES.test(each));
}

/** The words by which a link may name a file of a site, other than its name. */
function routeWords(site: Site, path: string): string[] {
  if (!isWithin(site.pages, path)) return [];
  // The home page's route is its section's base.
  const routes = new RouteTable(site).routesOf(path).flatMap((route) => route || site.bases || []);
  return routes.map((route) => basename(route.replace(/\/$/, "")).toLowerCase())
    .filter((name) => name !== "" && (name !== stem(path).toLowerCase() || site.isFlat))
    // A link may have spaces for the hyphens.
    .map((name) => name.split("-").reduce((a, b) => a.length < b.length ? b : a));
}

/** What lies behind those of `paths` that are symlinks. */
function behindSymlinks(fs: FileSystem, paths: string[]): string[] {
  return paths.filter((path) => fs.stat(path)?.kind === "symlink")
    .flatMap((path) => locate(fs, path)?.path ?? []);
}

/**
 * What sites add to the reach of a change, in one snapshot. `selected` are the documents that name
 * a changed file. A project with no site, wiki or symlink gets nothing.
 */
export function siteEffects(
  tree: FileSystem,
  changed: string[],
  selected: string[] = [],
  parsed?: Map<string, Document>,
): SiteEffects {
  const fs = withExactCase(tree);
  const [sites, library] = [new Sites(fs), new Library(fs, parsed)];
  const unknown = new UnknownGenerators(library);
  const reconfigured = new Set<Site>();
  const folders: string[] = [];
  const words: string[] = [];
  for (const path of changed) {
    for (const site of sites.around(dirname(path))) {
      if (configures(site, path)) reconfigured.add(site);
      else words.push(...routeWords(site, path));
    }
    const hasRoute = isDocument(path) && fs.stat(path)?.kind === "file" &&
      ROUTE_KEYS.some((key) => library.tryRead(path)?.field(key).length);
    const wiki = hasRoute && !sites.of(path) && unknown.of(path);
    if (wiki) words.push(...routeWords(wiki, path));
  }
  for (const { pages, config } of reconfigured) {
    folders.push(sites.mayGather(config.path) ? dirname(config.folder) : pages);
    const beside = [config.folder, dirname(config.folder)].flatMap((folder) =>
      [...fs.list(folder)?.keys() ?? []].map((name) => child(folder, name))
    );
    folders.push(...beside.filter((path) => TRANSLATION.test(`${path}/`)));
  }
  for (const path of [...changed, ...selected].filter(isDocument)) {
    const isCovered = (sites.of(path) ?? sites.unspecified) !== sites.unspecified;
    if (!isCovered && fs.stat(path)?.kind === "file") folders.push(...unknown.shownBy(path));
  }
  // Documents elsewhere link to the anchors of those folders.
  words.push(...folders.map((folder) => basename(folder).toLowerCase()));
  if (changed.some((path) => REPOSITORY_MANIFESTS.includes(path))) {
    words.push(...ownRepositories(fs, []).map(([, name]) => `${name}/`.toLowerCase()));
  }
  const linked = behindSymlinks(fs, [...changed, ...[...reconfigured].flatMap(filesOf)]);
  return {
    folders: [...new Set([...folders, ...linked])],
    words: [...new Set(words)].filter((word) => word !== ""),
  };
}
