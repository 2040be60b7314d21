import { type Generator, setting } from "./generator.ts";

/** mdBook, whose preprocessors may add links and ids of their own. */
export const MDBOOK: Generator = {
  config: /^book\.toml$/,
  sections: ({ text }) => [{
    pages: setting(text, "src") ?? "src",
    includes: [{
      pattern: /(?<!\\)\{\{ ?#(?:include|rustdoc_include|playground) +([^\s:}]+)/g,
      inCode: true,
    }],
    slugOf: (heading) =>
      heading.trim().toLowerCase().replace(/\s/g, "-").replace(/[^\p{Alphabetic}\p{N}_-]/gu, ""),
    linksToLabels: text.includes("[preprocessor."),
    knowsRoutes: true,
  }],
};
