import { basename, child, dirname, join, stem } from "../../project/path.ts";
import { slugOf } from "../anchors.ts";
import { type Generator, setting } from "./generator.ts";

/** Jekyll, and so GitHub Pages. */
export const JEKYLL: Generator = {
  config: /^_config\.ya?ml$/,
  sections: ({ text }) => [{
    pages: "",
    bases: ["/", child(join("/", setting(text, "baseurl") ?? ""), "")],
    includes: [{ pattern: /\{%-? {0,9}include_relative +([^\s{%]+)(?=\s|-?%)/g }],
    slugOf: /^markdown:(?! *(kramdown|GFM))|\binput:(?! *GFM)/m.test(text) ? undefined : slugOf,
    knowsRoutes: !/collections|permalink:.*:|^source:|paginat/m.test(text),
    routesOf(file, field) {
      const own = field("permalink");
      const isIndex = /^readme\./i.test(basename(file));
      const usual = [child(dirname(file), stem(file)), ...(isIndex ? [dirname(file)] : [])];
      return [...(own.length > 0 ? own : usual), ...field("redirect_from")];
    },
    sharesRoot: true,
  }],
};
