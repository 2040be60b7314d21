import { type FileSystem, locate, tryReadText } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { basename, child, dirname, isWithin, join } from "../project/path.ts";

/** One generator's conventions. Folders are relative to the folder of its config. */
interface Generator {
  config: RegExp;
  /** What the config must say, where its name is a common one. */
  says?: RegExp;
  pages: string[];
  /** How the config names another folder of pages. */
  pagesSetting?: RegExp;
  statics?: string[];
  /** A page's address follows from its file's name, unless the config matches this. */
  routesAreFilesUnless?: RegExp;
  /** What in the config, or in the folder's name, shows that the build adds pages of its own. */
  addsPages?: RegExp;
  /** `#label` may name a label on any page. */
  labelsAreGlobal?: true;
  /** A link such as `api/store.md` may start from the folder of pages too. */
  linksFromPages?: true;
}

const NEVER = /(?!)/g;

/** Every site generator that is known, by name. */
export const GENERATORS: Record<string, Generator> = {
  MkDocs: {
    config: /^(mkdocs[\w.-]*\.ya?ml|zensical\.toml)$/,
    pages: ["docs"],
    pagesSetting: /^docs_dir *[:=] *["']?([^\s"']+)/gm,
    routesAreFilesUnless: /^hooks:|^INHERIT|- blog|- redirects/m,
    addsPages: /- (gen-files|i18n|monorepo|multirepo|api-autonav)/,
  },
  mdBook: {
    config: /^book\.toml$/,
    pages: ["src"],
    pagesSetting: /^src *= *["']([^"'\n]+)/gm,
    routesAreFilesUnless: /output\.html\.redirect/,
  },
  VitePress: {
    config: /^\.vitepress$/,
    pages: [""],
    pagesSetting: /\bsrcDir: *["']([^"'\n]+)/g,
    statics: ["public"],
    // The rewrites may lie in a file that the config imports.
    routesAreFilesUnless: /\brewrites\b|from ["']\.\/(config|shared)/,
  },
  Docusaurus: {
    config: /^docusaurus\.config\.\w+$/,
    pages: ["docs", "blog", "src/pages", "versioned_docs", "i18n", "community"],
    pagesSetting: /\bpath: *["'](\.\.\/[^"'\n]+|\w[^"'\n]*)/g,
    statics: ["static"],
    linksFromPages: true,
    addsPages: /(^|\/)i18n$/,
  },
  Hugo: {
    config: /^(hugo|config)\.(toml|ya?ml|json)$/,
    says: /base_?url|contentDir|\btheme\b/i,
    pages: ["content"],
    pagesSetting: /\bsource"? *[:=] *["']?(\.\.\/[^\s"']+)/g,
    statics: ["static", "assets"],
    addsPages: /\bsource"? *[:=] *["']?\.\.\//,
  },
  "Jupyter Book, MyST": {
    config: /^(_config|myst)\.yml$/,
    says: /myst|sphinx|^execute:/m,
    pages: [""],
    labelsAreGlobal: true,
  },
  Jekyll: { config: /^_config\.ya?ml$/, pages: [""] },
  Sphinx: {
    config: /^conf\.py$/,
    says: /sphinx|extensions|project *=/i,
    pages: [""],
    statics: ["_static"],
    labelsAreGlobal: true,
  },
  Log4brains: {
    config: /^\.log4brains\.yml$/,
    pages: [],
    pagesSetting: /adrFolder: *["']?([^\s"']+)/g,
  },
  Docsify: {
    config: /^_sidebar\.md$/,
    pages: [""],
    routesAreFilesUnless: NEVER,
    linksFromPages: true,
  },
  VuePress: { config: /^\.vuepress$/, pages: [""], statics: [".vuepress/public"] },
  Mintlify: { config: /^(mint|docs)\.json$/, says: /"navigation"/, pages: [""] },
  "GitBook, DocFX, Quarto, Retype": {
    config: /^(\.gitbook(\.ya?ml)?|docfx\.json|_quarto\.yml|retype\.yml)$/,
    pages: [""],
  },
  // A site that is built elsewhere leaves only its menu here.
  "navigation.yml, toc.yml, sidebars.js": {
    config:
      /^((navigation|_?toc|_sidebar|\.nav)\.ya?ml|sidebars\.(js|json|ts)|_meta\.(js|json|ts))$/,
    pages: [""],
  },
  Eleventy: { config: /^(\.eleventy|eleventy\.config)\.[cm]?js$/, pages: [""] },
  "Astro, Next, Nuxt, Gatsby, Rspress, SvelteKit": {
    config: /^((astro|next|nuxt|rspress|svelte)\.config|gatsby-config)\.[cm]?[jt]s$/,
    pages: [
      "content",
      "pages",
      "posts",
      "app",
      "src/content",
      "src/content/docs",
      "src/pages",
      "src/app",
      "src/routes",
    ],
    statics: ["public", "static"],
  },
};

const ANY_CONFIG = new RegExp(
  Object.values(GENERATORS).map(({ config }) => config.source).join("|"),
);
/** A site's config often lies beside the pages that it publishes, not above them. */
const SITE_FOLDER = /^(web-?site|site|www|docs?(-?(web)?site)?|config)$/;

/** The site that publishes a document. */
export interface Site {
  /** The folder of pages that the document is in. */
  pages: string;
  /** Every folder that an address starting with "/" may be served from. */
  roots: string[];
  routesAreFiles: boolean;
  addsPages?: boolean;
  labelsAreGlobal?: true;
  linksFromPages?: true;
}

function configText(fs: FileSystem, path: string): string {
  const names = locate(fs, path)?.kind === "folder" ? [...fs.list(path)?.keys() ?? []] : [];
  const inner = names.find((name) => /^config\./.test(name));
  return tryReadText(fs, inner ? child(path, inner) : path) ?? "";
}

/** The sites that the config at `path` describes for `folder`: one for each folder of pages. */
function sitesOf(fs: FileSystem, path: string, folder: string): Site[] {
  const text = configText(fs, path);
  const generator = Object.values(GENERATORS).find(({ config, says }) =>
    config.test(basename(path)) && says?.test(text) !== false
  );
  if (!generator) return [];
  const { pagesSetting = NEVER, statics = [], labelsAreGlobal, linksFromPages } = generator;
  const named = [...text.matchAll(pagesSetting)].map((found) => found[1]);
  const folders = [...named, ...generator.pages].map((each) => join(folder, each));
  const routesAreFiles = generator.routesAreFilesUnless?.test(text) === false;
  return folders.map((pages) => {
    const served = statics.flatMap((each) => [join(folder, each), join(pages, each)]);
    const roots = [...new Set([pages, ...served, folder])];
    const addsPages = generator.addsPages?.test(`${text}/${pages}`);
    return { pages, roots, routesAreFiles, addsPages, labelsAreGlobal, linksFromPages };
  });
}

function sitesConfiguredIn(fs: FileSystem, folder: string): Site[] {
  // Hugo may keep its config in config/_default/.
  const hugo = child(folder, "config/_default");
  const places = fs.stat(dirname(hugo)) && locate(fs, hugo)?.path === hugo
    ? [folder, hugo]
    : [folder];
  return places.flatMap((place) => {
    const configs = [...fs.list(place)?.keys() ?? []].filter((name) => ANY_CONFIG.test(name));
    return configs.sort().flatMap((name) => sitesOf(fs, child(place, name), folder));
  });
}

/** A project's sites, each config read once. */
export class Sites {
  constructor(readonly fs: FileSystem) {}

  readonly #configuredIn = memo((folder: string) => sitesConfiguredIn(this.fs, folder));

  /** The sites configured in a folder or above it, or in a site's folder beside those. */
  readonly #around: (folder: string) => Site[] = memo((folder) => {
    const beside = [...this.fs.list(folder) ?? []].filter(([name, kind]) =>
      kind === "folder" && SITE_FOLDER.test(name)
    );
    const own = [folder, ...beside.map(([name]) => child(folder, name)).sort()].flatMap(
      this.#configuredIn,
    );
    return folder === "" ? own : [...own, ...this.#around(dirname(folder))];
  });

  readonly #covering = memo((folder: string) =>
    this.#around(folder).filter(({ pages }) => isWithin(pages, folder)).sort((a, b) =>
      b.pages.length - a.pages.length
    ).at(0)
  );

  /** The site whose config covers a document. MDX is always built by something. */
  of(path: string): Site | undefined {
    return this.#covering(dirname(path)) ??
      (/\.mdx$/i.test(path) ? { pages: "", roots: [], routesAreFiles: false } : undefined);
  }

  /** Whether a site has no pages in the tree, so that a script may gather this document into it. */
  mayGather(path: string): boolean {
    const sites = this.#around(dirname(path));
    return sites.length > 0 && !sites.some(({ pages }) => locate(this.fs, pages));
  }
}
