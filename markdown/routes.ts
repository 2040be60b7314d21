import { type FileSystem, locate, type Location } from "../project/file_system.ts";
import { dirname, extension, isWithin, join, leavesRoot } from "../project/path.ts";
import { isDocument } from "./document.ts";
import type { Site } from "./sites.ts";

/** One way to understand a destination. A site gives several. */
export interface Route {
  /** The project path that it names. */
  path: string;
  /** What it starts from: the document's folder, the page served as a folder, or a root. */
  from: "folder" | "page" | { root: string };
  /** The end of `path` that the link leaves out, such as ".md", and what it has instead. */
  implied: string;
  written: string;
}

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

/** The folder that a route starts from, for a document at `path`. */
export function baseOf(from: Route["from"], path: string): string {
  if (typeof from === "object") return from.root;
  return from === "folder" ? dirname(path) : path.slice(0, path.length - extension(path).length);
}

/** Every way in which `site` might serve `address` from the document at `path`. */
export function siteRoutes(site: Site, path: string, address: string): Route[] {
  const roots = site.roots.map((root) => ({ root }));
  // A link to a source file is resolved among the files; any other may be left to the browser.
  const relative: Route["from"][] = isDocument(address) ? ["folder"] : ["folder", "page"];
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

/** Whether `site` surely serves nothing at `address`, given that none of its routes exists. */
export function isSurelyMissing(
  fs: FileSystem,
  site: Site,
  address: string,
  plain: Route,
): boolean {
  const isAsset = ASSET.test(address);
  if (leavesRoot(plain.path) || BUILD_OUTPUT.test(address) || (site.addsPages && !isAsset)) {
    return false;
  }
  const isSource = isAsset || isDocument(address);
  const mayBeLabel = !!site.labelsAreGlobal && !isSource && !/\/|\.rst$/.test(address);
  const isPage = mayBeLabel || /^(\.html?|\.\d+)?$/.test(extension(address));
  const folderUnder = (root: string): Location | undefined =>
    locate(fs, dirname(join(root || ".", address)));
  const folder = plain.from === "folder"
    ? locate(fs, dirname(plain.path))
    : folderUnder(site.pages);
  // A file such as `[name].md` serves any address in its folder.
  const names = folder?.kind === "folder" ? [...fs.list(folder.path)?.keys() ?? []] : [];
  if (isPage && names.some((name) => name[0] === "[")) return false;
  if (plain.from !== "folder") {
    // A folder that the site does not have may be a base path, or another application's.
    return (isSource || (isPage && site.routesAreFiles)) &&
      site.roots.some((root) => folderUnder(root)?.kind === "folder");
  }
  if (isWithin(site.pages, plain.path)) return isSource || site.routesAreFiles || !isPage;
  // Above its pages, a site may be published beside others.
  return isSource && folder !== undefined;
}
