import { type FileSystem, locate, tryReadText } from "../project/file_system.ts";
import { memo } from "../project/memo.ts";
import { child, dirname, isWithin, join } from "../project/path.ts";
import type { Config, Generator, Site } from "./sites/generator.ts";
import { GENERATORS } from "./sites/generators.ts";

export { GENERATORS };

/** The name of any generator's config. */
export const ANY_CONFIG = new RegExp(
  Object.values(GENERATORS).map(({ config }) => config.source).join("|"),
);
/** A site's config often lies beside the pages that it publishes, not above them. */
const SITE_FOLDER = /^(web-?site|site|www|docs?(-?(web)?site)?|config)$/;
/** The path of a page that a script lays over a site's own, one language at a time. */
export const TRANSLATION = /(^|\/)(i18n|translations|locales)\//;
/** Hugo may spread its config over the files of this folder. */
const HUGO_CONFIG = "config/_default";

/** The text of a config file, or of the files in a config folder whose names `takes` accepts. */
function configText(fs: FileSystem, path: string, takes: RegExp): string {
  if (locate(fs, path)?.kind !== "folder") return tryReadText(fs, path) ?? "";
  return [...fs.list(path)?.keys() ?? []].filter((name) => takes.test(name)).sort()
    .map((name) => `# ${name}\n${tryReadText(fs, child(path, name)) ?? ""}`).join("\n");
}

function sitesOf(generator: Generator, config: Config): Site[] {
  const { folder } = config;
  return generator.sections(config).map((section) => {
    const pages = join(folder, section.pages);
    const statics = section.statics?.flatMap((each) => [join(folder, each), join(pages, each)]);
    return { ...section, pages, statics: [...new Set(statics)], config };
  });
}

/** The sites that a folder's own files configure, and apart from them, those of its menus. */
function configuredIn(fs: FileSystem, folder: string): { sites: Site[]; menus: Site[] } {
  const found = { sites: [] as Site[], menus: [] as Site[] };
  const names = fs.list(folder) ?? new Map();
  for (const name of [...names.keys()].filter((name) => ANY_CONFIG.test(name)).sort()) {
    const path = child(folder, name);
    const config = { fs, path, folder, text: configText(fs, path, /^config\./) };
    const generator = Object.values(GENERATORS).find((each) =>
      each.config.test(name) && each.says?.test(`${name}\n${config.text}`) !== false
    );
    if (generator) found[generator.isMenu ? "menus" : "sites"].push(...sitesOf(generator, config));
  }
  if (names.has("config")) {
    const path = child(folder, HUGO_CONFIG);
    const text = configText(fs, path, /\.(toml|ya?ml|json)$/);
    if (GENERATORS.Hugo.says!.test(text)) {
      found.sites.unshift(...sitesOf(GENERATORS.Hugo, { fs, path, folder, text }));
    }
  }
  return found;
}

/** The site of the innermost folder of pages that holds `path`. */
function innermost(sites: Site[], path: string): Site | undefined {
  return sites.filter(({ pages }) => isWithin(pages, path))
    .reduce<Site | undefined>(
      (best, site) => best && best.pages.length >= site.pages.length ? best : site,
      undefined,
    );
}

/** A project's sites, each config read once. */
export class Sites {
  /** The site of a page that something must build, where no config says what. */
  readonly unspecified: Site;

  constructor(readonly fs: FileSystem) {
    this.unspecified = { pages: "", bases: [], config: { fs, path: "", folder: "", text: "" } };
  }

  readonly #configuredIn = memo((folder: string) => configuredIn(this.fs, folder));

  /** The sites configured in a folder or above it, or in a site's folder beside those. */
  readonly around: (folder: string) => Site[] = memo((folder) => {
    const above = folder === "" ? [] : this.around(dirname(folder));
    const beside = [...this.fs.list(folder) ?? []]
      .filter(([name, kind]) => kind === "folder" && SITE_FOLDER.test(name))
      .map(([name]) => child(folder, name)).sort();
    const own = [folder, ...beside].flatMap((each) => this.#configuredIn(each).sites);
    const { sites, menus } = this.#configuredIn(folder);
    if (sites.length === 0 && menus.length > 0 && !innermost([...own, ...above], folder)) {
      own.push(...menus);
    }
    return own.length === 0 ? above : [...own, ...above];
  });

  readonly #covering = memo((folder: string) => innermost(this.around(folder), folder));

  /** The site whose config covers a document. MDX is always built by something. */
  of(path: string): Site | undefined {
    return this.#covering(dirname(path)) ?? (/\.mdx$/i.test(path) ? this.unspecified : undefined);
  }

  /** Every section of the site that `site` is a section of. */
  readonly sectionsOf: (site: Site) => Site[] = memo((site) => {
    const all = this.#configuredIn(site.config.folder).sites;
    return all.includes(site) ? all.filter(({ config }) => config === site.config) : [site];
  });

  /** Whether a script may gather a document into a site: it is a translation, or the site has no pages. */
  mayGather(path: string): boolean {
    const sites = this.around(dirname(path));
    return sites.length > 0 &&
      (TRANSLATION.test(path) || !sites.some(({ pages }) => locate(this.fs, pages)));
  }
}
