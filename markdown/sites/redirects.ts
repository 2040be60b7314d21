import { tryReadText } from "../../project/file_system.ts";
import { basename, child, dirname } from "../../project/path.ts";
import { isDocument } from "../document.ts";
import type { Site } from "./generator.ts";
import { filesOf } from "./route_table.ts";

/** The files in which hosts list redirects, and menus give routes to pages that they make. */
export const REDIRECT_FILE =
  /^(_redirects|netlify\.toml|vercel\.json|firebase\.json|\.htaccess|(redirects|sidebars|_category_)[\w-]*\.\w+)$/;
const MENU = /^(sidebars|_category_)/;

/** The names that appear in a site's redirects, in lower case. */
export function redirectedNames(site: Site): Set<string> {
  const { config: { fs, folder, text }, statics = [], pages } = site;
  const nearby = [folder, dirname(folder), pages, ...statics]
    .flatMap((place) => [...fs.list(place)?.keys() ?? []].map((name) => child(place, name)));
  const lists = [...new Set([...nearby, ...filesOf(site)])]
    .filter((path) => REDIRECT_FILE.test(basename(path)) && !isDocument(path))
    .map((path) => {
      const list = tryReadText(fs, path) ?? "";
      return MENU.test(basename(path)) ? list.match(/\bslug\b.*/g)?.join() ?? "" : list;
    });
  const own = /redirect[^]*/i.exec(text)?.[0].replace(/^nav:[^]*?(?=^\w|(?![^]))/m, "") ?? "";
  return new Set([own, ...lists].join().toLowerCase().match(/[\p{L}\p{N}_-]+/gu));
}
