import { child, dirname, join, stem } from "../../project/path.ts";
import type { Generator } from "./generator.ts";

function slugOf(heading: string): string {
  return heading.trim().toLowerCase().replaceAll(" ", "-").replace(/[^\p{L}\p{Nd}_-]/gu, "");
}

/** Hugo, with the folders that its config names or mounts. */
export const HUGO: Generator = {
  config: /^(hugo|config)\.(toml|ya?ml|json)$/,
  says: /^hugo\.|base_?url|contentDir|\btheme\b/i,
  sections({ text }) {
    const mounted = [...text.matchAll(/\bsource"? *[:=] *["']?(\.\.\/[^\s"']+)/g)];
    const named = [...text.matchAll(/\bcontentDir"? *[:=] *["']?([^\s"']+)/gi)];
    return [...[...mounted, ...named].map((found) => found[1]), "content"].map((pages) => ({
      pages,
      statics: ["static", "assets"],
      slugOf: /auto(Heading)?IDType|blackfriday/i.test(text) ? undefined : slugOf,
      knowsRoutes: !/permalinks|mounts|\blanguages\b|contentDir|cascade/i.test(text),
      routesOf(file, field) {
        // A page in another language is `a.fr.md`, and a bundle's page is its folder.
        const page = child(dirname(file), stem(file)).replace(
          /(^|\/)_?index(\.\w\w)?$|\.\w\w$/,
          "",
        );
        const beside = [...field("slug"), ...field("aliases")].map((name) =>
          name.startsWith("/") ? name : join(dirname(page), name)
        );
        return [...field("url"), ...beside, page];
      },
      servesFolders: true,
      sharesRoot: true,
      addsPages: mounted.length > 0,
    }));
  },
};
