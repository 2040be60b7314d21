import { type Generator, setting } from "./generator.ts";

function slugOf(heading: string): string {
  return heading.normalize("NFKD").replace(/[\u0300-\u036f]/g, "")
    .replace(/[\s!-/:-@[-`{-~“”‘’]+/g, "-").replace(/^-|-$/g, "").replace(/^\d/, "_$&")
    .toLowerCase();
}

/** VitePress, whose config is a folder. */
export const VITEPRESS: Generator = {
  config: /^\.vitepress$/,
  sections({ text }) {
    const pages = setting(text, "srcDir") ?? "";
    // Any setting may lie in a file that the config builds on.
    const isPartial = text === "" || /from ["']\.\/(config|shared)|\bextends:/.test(text);
    const path = String.raw`[^\s#{[]+?(?=[\s#{[]|-->|$)`;
    return [{
      pages,
      statics: ["public"],
      includes: [String.raw`<!--\s{0,9}@include: {0,9}`, "^<<< {0,9}"].flatMap((tag) => [
        { pattern: new RegExp(`${tag}((?![@/ ])${path})`, "gm") },
        { pattern: new RegExp(`${tag}(@/${path})`, "gm"), from: [pages], lead: "@/" },
      ]),
      slugOf: isPartial || text.includes("slugify") ? undefined : slugOf,
      knowsRoutes: !isPartial && !/\brewrites\b/.test(text),
    }];
  },
};
