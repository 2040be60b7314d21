import { dirname, extension, isWithin, relative, stem } from "../../project/path.ts";
import { isDocument } from "../document.ts";
import type { Resolver } from "../resolver.ts";
import { plainRoute, servingRoots } from "../routes.ts";
import type { Site } from "./generator.ts";

/** `[name].md` serves any address in its folder, and Hugo's `_content.gotmpl` fills its folder. */
export const MAKES_PAGES = /^\[|^_content\./;
const IMAGE = /\.(png|jpe?g|gif|svg|webp|avif|ico|mp4|webm)$/i;

/** What an address asks a site for: a page by its route or its source file, or another file. */
export function requestOf(address: string): "route" | "source" | "image" | "file" {
  if (isDocument(address) || address.endsWith(".rst")) return "source";
  if (IMAGE.test(address)) return "image";
  return /^(\.html?|\.\d+)?$/.test(extension(address)) ? "route" : "file";
}

/** Where the file for an address would lie, had the site one. */
export interface Place {
  /** The section that would serve it. */
  site: Site;
  path: string;
  /** The address starts with a base of the section's own, such as "/docs/". */
  hasBase: boolean;
}

/** The place among a site's pages that `address` means on the page at `path`, if it is in them. */
export function placeOf(
  { sites, locate }: Resolver,
  site: Site,
  path: string,
  address: string,
): Place | undefined {
  if (!address.startsWith("/")) {
    const isFolder = site.servesFolders && requestOf(address) === "route" &&
      !/^(_?index|readme)$/i.test(stem(path));
    return (isFolder ? ["folder", "page"] as const : ["folder"] as const)
      .map((from) => ({ site, path: plainRoute(from, path, address).path, hasBase: false }))
      .find((place) => isWithin(site.pages, place.path));
  }
  const roots = servingRoots(sites.sectionsOf(site), address);
  const places = roots.filter(({ lead, root }) => lead === roots[0].lead && locate(root))
    .map((root) => ({
      site: root.site,
      path: plainRoute(root, path, address).path,
      hasBase: root.lead !== "/",
    }));
  const inFolders = places.filter((place) => locate(dirname(place.path)));
  // Of several sections that may serve it, one that cannot tell has the last word.
  return inFolders.find((place) => !place.site.knowsRoutes) ?? inFolders[0] ?? places[0];
}

/** Whether a page is, by its name or its folder, a piece of text for other pages to take in. */
export function isPartial({ pages }: Site, path: string): boolean {
  return /(^|\/)(_(?!index\.|sidebar\.|navbar\.)[^/]*$|_?(includes|snippets|partials)\/)/i
    .test(relative(pages, path));
}
