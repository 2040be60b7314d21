import { tryReadText } from "../../project/file_system.ts";
import { child, dirname } from "../../project/path.ts";
import type { Site } from "./generator.ts";

/** The files in which hosts list redirects, and menus give routes to pages that they make. */
export const REDIRECT_FILE =
  /^(_redirects|netlify\.toml|vercel\.json|firebase\.json|\.htaccess|(redirects|sidebars)[\w-]*\.\w+)$/;

/** The names that appear in a site's redirects, in lower case. */
export function redirectedNames({ config, statics = [], pages }: Site): Set<string> {
  const { fs, folder, text } = config;
  const lists = [...new Set([folder, dirname(folder), pages, ...statics])].flatMap((place) =>
    [...fs.list(place)?.keys() ?? []].filter((name) => REDIRECT_FILE.test(name)).map((name) => {
      const list = tryReadText(fs, child(place, name)) ?? "";
      return name.startsWith("sidebars") ? list.match(/\bslug\b.*/g)?.join() ?? "" : list;
    })
  );
  const own = /redirect[^]*/i.exec(text)?.[0].replace(/^nav:[^]*?(?=^\w|(?![^]))/m, "") ?? "";
  return new Set([own, ...lists].join().toLowerCase().match(/[\p{L}\p{N}_-]+/gu));
}
