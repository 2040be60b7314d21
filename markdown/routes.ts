import { dirname, extension, join, relative } from "../project/path.ts";
import { isDocument } from "./document.ts";
import type { Site } from "./sites/generator.ts";

/** A folder that addresses count from, and what they start with to say so, such as "/docs/". */
export interface Root {
  root: string;
  lead: string;
}

/**
 * What an address starts from: the document's folder, the page served as a folder, or a root.
 * A "name" leads to its file wherever that lies, as a slug in front matter does.
 */
export type Start = "folder" | "page" | "name" | Root;

/** One way to understand a destination. A site gives several. */
export interface Route {
  /** The project path that it names. */
  path: string;
  from: Start;
  /** The end of `path` that the link leaves out, such as ".md", and what it has instead. */
  implied: string;
  written: string;
}

/** No file system has a longer path, so a longer address is not followed. */
export const MAX_PATH_LENGTH = 4096;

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

/** The folder that a route starts from, for a document at `path`. */
export function baseOf(from: Start, path: string): string {
  if (typeof from === "object") return from.root;
  if (from === "name") return "";
  return from === "folder" ? dirname(path) : path.slice(0, path.length - extension(path).length);
}

/** The route to the file that `address` names outright. */
export function plainRoute(from: Start, path: string, address: string): Route {
  const way = typeof from === "object" ? address.slice(from.lead.length) : address;
  return {
    path: join(baseOf(from, path), way.replace(/^\/+/, "")),
    from,
    implied: "",
    written: address.endsWith("/") ? "/" : "",
  };
}

/** The roots among `sections` that serve an address starting with "/", the most specific first. */
export function servingRoots(sections: Site[], address: string): (Root & { site: Site })[] {
  return sections.flatMap((site) =>
    [...new Set(site.bases ?? ["/"])].filter((lead) => `${address}/`.startsWith(lead))
      .map((lead) => ({ root: site.pages, lead, site }))
  ).sort((a, b) => b.lead.length - a.lead.length);
}

function startsOf(site: Site, sections: Site[], path: string, address: string): Start[] {
  if (address.startsWith("/")) {
    // A file, unlike a route, may also be named from the folder of pages or of the config.
    const isFile = /^\.[a-z]/i.test(extension(address)) && site.config.path !== "";
    const roots = [...site.statics ?? [], ...(isFile ? [site.pages, site.config.folder] : [])];
    return [...servingRoots(sections, address), ...roots.map((root) => ({ root, lead: "/" }))];
  }
  // A link to a source file is resolved among the files; any other may be left to the browser.
  const starts: Start[] = isDocument(address) ? ["folder"] : ["folder", "page"];
  if (site.servesFolders && !isDocument(address)) {
    // The static folders are served over the pages, so a relative address reaches into them too.
    const served = starts.map((from) => relative(site.pages, baseOf(from, path)));
    for (const root of site.statics ?? []) {
      starts.push(...served.map((folder) => ({ root: join(root, folder), lead: "" })));
    }
  }
  if (!site.linksFromPages || address.startsWith(".")) return starts;
  return [...starts, { root: site.pages, lead: "" }, { root: site.config.folder, lead: "" }];
}

/** Every file whose name shows that `site` might serve it at `address`, for the page at `path`. */
export function siteRoutes(site: Site, sections: Site[], path: string, address: string): Route[] {
  const written = site.dropsExtensions && isDocument(address)
    ? extension(address)
    : /((^|\/)index\.html?|\.html?|\/)$/.exec(address)?.[0] ?? "";
  return startsOf(site, sections, path, address).flatMap((from) => {
    const page = plainRoute(from, path, address.slice(0, address.length - written.length)).path;
    return [
      plainRoute(from, path, address),
      ...PAGE_ENDINGS.map((implied) => ({
        path: join(".", page + implied),
        from,
        implied,
        written,
      })),
    ];
  });
}
