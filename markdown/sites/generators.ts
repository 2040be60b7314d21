import { tryReadText } from "../../project/file_system.ts";
import { basename, child, dirname, extension, join, stem } from "../../project/path.ts";
import { slugOf } from "../anchors.ts";
import { isDocument } from "../document.ts";
import { DOCUSAURUS } from "./docusaurus.ts";
import { type Generator, type Section, setting } from "./generator.ts";
import { MKDOCS } from "./mkdocs.ts";

/** The sections of a generator whose config says nothing that matters here. */
function serving(folders: string[], rules: Omit<Section, "pages"> = {}): Generator["sections"] {
  return () => folders.map((pages) => ({ pages, ...rules }));
}

function withoutExtension(file: string): string {
  return child(dirname(file), stem(file));
}

const MDBOOK: Generator = {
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

function vitePressSlug(heading: string): string {
  return heading.normalize("NFKD").replace(/[\u0300-\u036f]/g, "")
    .replace(/[\s!-/:-@[-`{-~“”‘’]+/g, "-").replace(/^-|-$/g, "").replace(/^\d/, "_$&")
    .toLowerCase();
}

const VITEPRESS: Generator = {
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
      slugOf: isPartial || text.includes("slugify") ? undefined : vitePressSlug,
      knowsRoutes: !isPartial && !/\brewrites\b/.test(text),
    }];
  },
};

const HUGO: Generator = {
  config: /^(hugo|config)\.(toml|ya?ml|json)$/,
  says: /base_?url|contentDir|\btheme\b/i,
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
        const page = withoutExtension(file).replace(/(^|\/)_?index(\.\w\w)?$|\.\w\w$/, "");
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

const JEKYLL: Generator = {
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
      const usual = [withoutExtension(file), ...(isIndex ? [dirname(file)] : [])];
      return [...(own.length > 0 ? own : usual), ...field("redirect_from")];
    },
    sharesRoot: true,
  }],
};

const APP_FOLDERS = ["content", "pages", "posts", "app"].flatMap((name) => [name, `src/${name}`]);
const WEB_APP = serving([...APP_FOLDERS, "src/content/docs", "src/routes"], {
  statics: ["public", "static"],
  dropsExtensions: true,
});

const STARLIGHT: Generator = {
  config: /^astro\.config\.[cm]?[jt]s$/,
  says: /@astrojs\/starlight/,
  sections: (config) => [{
    pages: "src/content/docs",
    statics: ["public"],
    bases: ["/", child(join("/", setting(config.text, "base") ?? ""), "")],
    slugOf,
    // A page that a language lacks is served from the default language, and plugins add pages.
    knowsRoutes: !/\b(locales|plugins)\b/.test(config.text),
    routesOf(file, field) {
      const slug = withoutExtension(file).split("/").map(slugOf).join("/");
      return field("slug").length > 0 ? field("slug") : [slug];
    },
    dropsExtensions: true,
    servesFolders: true,
    sharesRoot: true,
  }, ...WEB_APP(config).map((section) => ({ ...section, bases: [] }))],
};

const MYST: Omit<Section, "pages"> = {
  includes: [{
    pattern: /^ {0,9}(?:`{3,9}|:{3,9})\{(?:literal)?include\} +([^\s/]\S*)/gm,
  }],
  linksToLabels: true,
  labelsAreGlobal: true,
};

const DOCSIFY: Generator = {
  config: /^(_sidebar\.md|index\.html)$/,
  isMenu: true,
  sections({ fs, path, folder }) {
    const settings = tryReadText(fs, child(folder, "index.html")) ?? "";
    if (!isDocument(path) && !settings.includes("$docsify")) return [];
    const addsPages = /\b(alias|basePath|routes)["']?:/.test(settings);
    return [{ pages: "", knowsRoutes: true, linksFromPages: true, addsPages }];
  },
};

const GITBOOK: Generator = {
  config: /^\.gitbook(\.ya?ml)?$/,
  sections: serving([""], {
    includes: [{ pattern: /\{% include "([^"\n]+)(?=")/g }],
    // An expandable block has an id, and an id that would start with a digit starts with "id-".
    otherAnchors: (page) =>
      [...page.text.matchAll(/<summary>(.{1,200}?)<\/summary>|^#+ (\d.*)/gm)]
        .map(([, summary, heading]) => page.plain(summary ?? `id-${heading}`)),
  }),
};

/** A wiki serves each page under its name alone, with hyphens for spaces. */
const GITHUB_WIKI: Generator = {
  config: /^_(Sidebar|Footer)\.md$/,
  isMenu: true,
  sections: serving([""], {
    isUnknown: true,
    knowsRoutes: true,
    routesOf: (file) => isDocument(file) ? [stem(file)] : [],
    isFlat: true,
    linksFromPages: true,
  }),
};

/** A catalog's image is named with neither its folder nor its variant, such as `~dark@2x`. */
const DOCC: Generator = {
  config: /^.+\.docc$/,
  sections: ({ path }) => [{
    pages: basename(path),
    routesOf(file) {
      const name = stem(file).replace(/(~dark|~light)?(@\dx)?$/, "");
      return [name, name + extension(file), basename(file)];
    },
    knowsRoutes: true,
    isFlat: true,
  }],
};

/** Every site generator that is known, by name. The first that fits a config is taken. */
export const GENERATORS: Record<string, Generator> = {
  MkDocs: MKDOCS,
  mdBook: MDBOOK,
  VitePress: VITEPRESS,
  Docusaurus: DOCUSAURUS,
  Hugo: HUGO,
  "Jupyter Book": {
    config: /^_config\.yml$/,
    says: /myst|sphinx|^execute:/m,
    sections: serving([""], MYST),
  },
  Jekyll: JEKYLL,
  Starlight: STARLIGHT,
  MyST: { config: /^myst\.yml$/, sections: serving([""], MYST) },
  Sphinx: {
    config: /^conf\.py$/,
    says: /sphinx|extensions|project *=/i,
    sections: serving([""], { ...MYST, statics: ["_static"] }),
  },
  Docsify: DOCSIFY,
  VuePress: { config: /^\.vuepress$/, sections: serving([""], { statics: [".vuepress/public"] }) },
  Mintlify: { config: /^(mint|docs)\.json$/, says: /"navigation"/, sections: serving([""]) },
  GitBook: GITBOOK,
  DocFX: { config: /^docfx\.json$/, sections: serving([""]) },
  Quarto: { config: /^_quarto\.yml$/, sections: serving([""]) },
  Retype: { config: /^retype\.yml$/, sections: serving([""]) },
  Log4brains: {
    config: /^\.log4brains\.yml$/,
    sections: ({ text }) =>
      [...text.matchAll(/adrFolder: *["']?([^\s"']+)/g)].map((found) => ({ pages: found[1] })),
  },
  Eleventy: { config: /^(\.eleventy|eleventy\.config)\.[cm]?js$/, sections: serving([""]) },
  Astro: { config: /^astro\.config\.[cm]?[jt]s$/, sections: WEB_APP },
  Next: { config: /^next\.config\.[cm]?[jt]s$/, sections: WEB_APP },
  Nuxt: { config: /^nuxt\.config\.[cm]?[jt]s$/, sections: WEB_APP },
  Gatsby: { config: /^gatsby-config\.[cm]?[jt]s$/, sections: WEB_APP },
  Rspress: { config: /^rspress\.config\.[cm]?[jt]s$/, sections: WEB_APP },
  SvelteKit: { config: /^svelte\.config\.[cm]?[jt]s$/, sections: WEB_APP },
  DocC: DOCC,
  "GitHub wiki": GITHUB_WIKI,
  "a site built elsewhere": {
    config:
      /^((navigation|_?toc|_sidebar|\.nav)\.ya?ml|sidebars\.(js|json|ts)|_meta\.(js|json|ts))$/,
    isMenu: true,
    sections: serving([""]),
  },
};
