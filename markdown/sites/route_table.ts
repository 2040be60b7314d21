import { locate, tryReadText } from "../../project/file_system.ts";
import { memo } from "../../project/memo.ts";
import { basename, dirname, isWithin, join, relative } from "../../project/path.ts";
import { walk } from "../../project/walk.ts";
import { isDocument } from "../document.ts";
import { readFrontMatter } from "../front_matter.ts";
import type { Site } from "./generator.ts";

/** The form in which routes are compared: `/Guide/index.html` is `guide`. */
export function routeKey(route: string): string {
  return join(".", route).toLowerCase().replace(/\.html?$/, "").replace(/(^|\/)index$/, "")
    .replaceAll(" ", "-");
}

/** The files of a section, without those that no generator publishes. */
export function filesOf({ pages, config: { fs } }: Site): string[] {
  const top = locate(fs, pages);
  if (top?.kind !== "folder") return [];
  return walk(fs, top.path, (path) => !/^(\.|node_modules$|_site$)/.test(basename(path))).files
    .map((path) => join(pages, relative(top.path, path)));
}

/** The routes of a section's files, where they follow from more than paths. */
export class RouteTable {
  constructor(readonly site: Site) {}

  /** The routes of a file in the section, as keys. */
  readonly routesOf: (path: string) => string[] = memo((path) => {
    const { pages, routesOf, config } = this.site;
    const text = isDocument(path) || path.endsWith(".html") ? tryReadText(config.fs, path) : "";
    const { fields } = readFrontMatter(text ?? "");
    const field = (key: string): string[] => fields.find((each) => each.key === key)?.values ?? [];
    return routesOf?.(relative(pages, path), field).map(routeKey) ?? [];
  });

  #pages: Map<string, string> | undefined;

  /** The file that has a route. The first call reads the front matter of the whole section. */
  find(route: string): string | undefined {
    if (!this.site.routesOf) return undefined;
    this.#pages ??= new Map(
      filesOf(this.site).flatMap((path) => this.routesOf(path).map((key) => [key, path] as const))
        .reverse(),
    );
    return this.#pages.get(routeKey(this.site.isFlat ? basename(route) : route));
  }

  /** The routes that a relative address may mean on the page at `path`. */
  routesFrom(path: string, address: string): string[] {
    if (this.site.isFlat) return [address];
    // Whether a page is served as `a` or as `a/` is often the host's choice.
    const own = isWithin(this.site.pages, path) ? this.routesOf(path) : [];
    return own.flatMap((route) => [dirname(route), route]).map((from) => join(from, address));
  }
}
