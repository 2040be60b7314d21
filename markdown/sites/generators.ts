import { tryReadText } from "../../project/file_system.ts";
import { basename, child, dirname, extension, join, stem } from "../../project/path.ts";
import { slugOf } from "../anchors.ts";
import { isDocument } from "../document.ts";
import { DOCUSAURUS } from "./docusaurus.ts";
import { type Generator, type Section, setting } from "./generator.ts";
import { HUGO } from "./hugo.ts";
import { JEKYLL } from "./jekyll.ts";
import { MDBOOK } from "./mdbook.ts";
import { MKDOCS } from "./mkdocs.ts";
import { VITEPRESS } from "./vitepress.ts";

/** The sections of a generator whose config says nothing that matters here. */
function serving(folders: string[], rules: Omit<Section, "pages"> = {}): Generator["sections"] {
  return () => folders.map((pages) => ({ pages, ...rules }));
}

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
      const slug = child(dirname(file), stem(file)).split("/").map(slugOf).join("/");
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
  Documenter: { config: /^make\.jl$/, says: /\bmakedocs\b/, sections: serving(["src"]) },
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
  Rspress: {
    config: /^rspress\.config\.[cm]?[jt]s$/,
    sections: (config) => [{ pages: "docs", statics: ["public"] }, ...WEB_APP(config)],
  },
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
