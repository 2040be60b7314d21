import type { FileSystem } from "../../project/file_system.ts";
import type { Document } from "../document.ts";

/** A generator's config, as it was found. */
export interface Config {
  fs: FileSystem;
  path: string;
  /** The folder that the config's own paths count from. */
  folder: string;
  text: string;
}

/** One way in which a page takes in another file. */
export interface IncludeSyntax {
  /** Its first group is the path, and ends the match. */
  pattern: RegExp;
  /** The folders that the path counts from, if not from the page's own. */
  from?: string[];
  /** What comes before such a path, such as "@/". */
  lead?: string;
  /** The generator acts on it in a code block too. */
  inCode?: true;
}

/** How a generator publishes one folder of pages. Folders count from the folder of the config. */
export interface Section {
  pages: string;
  /** Folders whose files are served from "/" as they are. */
  statics?: string[];
  /** The addresses at which `pages` is served, each ending in "/". The default is "/" alone. */
  bases?: string[];
  includes?: IncludeSyntax[];

  /** A heading's id. Without it, anchors are compared by their letters and digits. */
  slugOf?(heading: string): string;
  /** What comes before the number of a repeated heading, if not "-". */
  repeatMark?: string;
  /** Things other than headings that have ids, such as tabs. */
  otherAnchors?(page: Document): string[];
  /** A link's whole destination may be a label, such as `kettle.boil`. */
  linksToLabels?: boolean;
  /** `#label` may name a label on any page. */
  labelsAreGlobal?: boolean;

  /** Every route follows from files and front matter, so one that no page has is dead. */
  knowsRoutes?: boolean;
  /** The routes of a file, which counts from `pages`, where they are not simply its path. */
  routesOf?(file: string, field: (key: string) => string[]): string[];
  /** A link's last name finds a file in any folder. */
  isFlat?: boolean;
  /** `a.md` is served as `a/`, so its links climb one folder more. */
  servesFolders?: boolean;
  /** A link such as `api/store.md` may start from `pages` too. */
  linksFromPages?: boolean;
  /** A link to `a.md` becomes one to `a`, which `a.mdx` serves too. */
  dropsExtensions?: boolean;
  /** A theme or plugin may serve routes just below "/", such as `/search/`. */
  sharesRoot?: boolean;
  /** The build adds source pages of its own, so even a link to `a.md` may work. */
  addsPages?: boolean;
  /** Other versions of the pages share the same addresses. */
  isVersioned?: boolean;
  /** Nothing is known of the ids that headings get, nor of what "/" serves. */
  isUnknown?: boolean;
}

/** A program that builds a site from Markdown. */
export interface Generator {
  /** The name of its config, which is a file or a folder. */
  config: RegExp;
  /** What the config's name and text must say, where that name is a common one. */
  says?: RegExp;
  /** The config is only a menu, which counts where no other site covers it. */
  isMenu?: true;
  sections(config: Config): Section[];
}

/** A section in its place in the project: `pages` and `statics` are project paths. */
export interface Site extends Section {
  config: Config;
}

/** The text that a config gives to a key, in YAML, TOML, JSON or JavaScript. */
export function setting(text: string, key: string): string | undefined {
  const found = new RegExp(
    `(?:^|[{,])[ \\t]{0,99}["']?${key}["']? ?[:=] {0,9}(?:["'\`]([^"'\`$\\n]*)["'\`]|([\\w./-]+) *(?:#.*)?$)`,
    "m",
  ).exec(text);
  return found?.[1] ?? found?.[2];
}
