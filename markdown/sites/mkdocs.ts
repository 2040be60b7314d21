import { basename } from "../../project/path.ts";
import type { Document } from "../document.ts";
import { type Generator, type IncludeSyntax, setting } from "./generator.ts";

const HEADING_OR_TAB = /^#+ (.*)|^[ \t]*(?:===[+!]{0,2} "(.*)"|\/{3,} tab \| (.*))/gm;

/** Python-Markdown's slug keeps only ASCII, and merges runs of hyphens and spaces. */
function slugOf(heading: string): string {
  return heading.normalize("NFKD").replace(/[^\w\s-]/g, "").trim().toLowerCase()
    .replace(/[-\s]+/g, "-");
}

/** Each tab's label, alone and after the heading above it, as `combine_header_slug` has it. */
function tabNames(page: Document): string[] {
  const headingLines = new Set(
    page.blocks.filter(({ kind }) => kind === "heading").map(({ start }) =>
      page.lineAt(start).start
    ),
  );
  let heading = "";
  return [...page.text.matchAll(HEADING_OR_TAB)].flatMap((found) => {
    if (headingLines.has(found.index!)) {
      heading = /\{:? ?#([\w-]+)/.exec(found[1])?.[1] ?? page.plain(found[1]);
    }
    const label = found[2] ?? found[3];
    if (label === undefined) return [];
    const shown = page.plain(label).replace(/:[\w-]+:/g, "");
    return [shown, `${heading} ${shown}`];
  });
}

/** The extensions, of "toc" and "tabbed", to which a config gives slugs of its own. */
function customSlugs(config: string): Set<string> {
  const custom = new Set<string>();
  let extension = "";
  for (const [word] of config.matchAll(/\b(toc|tabbed?|tab|slugify|separator)\b/g)) {
    if (word === "slugify" || word === "separator") custom.add(extension);
    else extension = word === "toc" ? "toc" : "tabbed";
  }
  return custom;
}

function includesOf(config: string, pages: string): IncludeSyntax[] {
  const snippets: IncludeSyntax = {
    pattern: /^[ \t]*-+8<-+ +["']([^"':\n]+)/gm,
    from: [""],
    inCode: true,
  };
  // `base_path` has too many spellings to read, so every folder that it may name counts.
  const basePath = /base_path *[:=](.*(?:\n[ \t]+- .*)*)/.exec(config)?.[1];
  if (basePath) snippets.from = ["", pages, ...basePath.match(/[\w./][\w./-]*/g) ?? []];
  const tag = String.raw`\{%-?\s{0,20}include(?:-markdown)?\s{1,20}["']`;
  return [
    ...(config.includes("snippets") ? [snippets] : []),
    ...(config.includes("include-markdown")
      ? [{ pattern: new RegExp(String.raw`${tag}(\.\.?/[^"'*\n]+)(?=["'])`, "g") }]
      : []),
  ];
}

/** MkDocs, and ProperDocs and Zensical, which read the same settings. */
export const MKDOCS: Generator = {
  config: /^((mk|proper)docs[\w.-]*\.ya?ml|zensical\.toml)$/,
  sections({ text }) {
    const pages = setting(text, "docs_dir") ?? "docs";
    const inherits = /^INHERIT/m.test(text);
    const custom = customSlugs(text);
    const isFlat = /- (autolinks|ezlinks|roamlinks)/.test(text);
    return [{
      pages,
      includes: inherits ? [] : includesOf(text, pages),
      slugOf: inherits || custom.has("toc") ? undefined : slugOf,
      repeatMark: "_",
      otherAnchors: inherits || custom.has("tabbed") ? tabNames : undefined,
      knowsRoutes: !inherits && !/^hooks:|- blog/m.test(text),
      routesOf: isFlat ? (file) => [basename(file)] : undefined,
      isFlat,
      servesFolders: setting(text, "use_directory_urls") !== "false",
      addsPages: /- (gen-files|i18n|monorepo|multirepo|api-autonav)/.test(text),
    }];
  },
};
