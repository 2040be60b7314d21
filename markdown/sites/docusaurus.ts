import { basename, child, dirname, join, stem } from "../../project/path.ts";
import { slugOf } from "../anchors.ts";
import { isDocument } from "../document.ts";
import { type Config, type Generator, type Section, setting } from "./generator.ts";

/** Plugins and settings that make pages, or routes, while the site is built. */
const MAKES_DOCS = /openapi|typedoc|remote-content|graphql|createRedirects|parseFrontMatter/;
const NUMBER_PREFIX = /(?<=^|\/)(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s/])/g;

/** Docusaurus 1 keeps its pages beside the folder of its config. */
const FIRST_VERSION: Section = {
  pages: "../docs",
  bases: ["/docs/"],
  statics: ["static"],
  linksFromPages: true,
};

/** An object in a script, without the objects inside it. */
interface Options {
  /** What is written just before it. */
  label: string;
  text: string;
}

function objectsIn(script: string): Options[] {
  const open: Options[] = [{ label: "", text: "" }];
  const all = [...open];
  for (const piece of script.replace(/^[ \t]*(\/\/|\/?\*).*/gm, "").split(/(?<!\$)(\{)|(\})/)) {
    const current = open.at(-1)!;
    if (piece === "{") {
      const label = current.text.slice(-200).replace(/[\s(]+/g, "");
      all.push({ label, text: "" });
      open.push(all.at(-1)!);
    } else if (piece === "}" && open.length > 1) open.pop();
    else current.text += piece ?? "";
  }
  return all;
}

/** A page's route follows from its `slug`, or else from its folder and its `id` or name. */
function docRoutes(keepsNumbers: boolean): Section["routesOf"] {
  return (file, field) => {
    if (!isDocument(file)) return [];
    const [[slug], [id]] = [field("slug"), field("id")];
    if (slug?.startsWith("/")) return [slug];
    const isIndex = ["index", "readme", basename(dirname(file)).toLowerCase()]
      .includes(stem(file).toLowerCase());
    const plain = file.replace(NUMBER_PREFIX, "");
    const spellings = keepsNumbers || field("parse_number_prefixes").length > 0
      ? [plain, file]
      : [plain];
    return spellings.map((path) => join(dirname(path), slug ?? (isIndex ? "" : id ?? stem(path))));
  };
}

/** The sections of one instance of the docs plugin: its current pages, and each older version. */
function docsSections({ fs, folder, text }: Config, options: string): Section[] {
  const id = setting(options, "id");
  const versioned = id && id !== "default" ? `${id}_versioned_docs` : "versioned_docs";
  const versions = [...fs.list(child(folder, versioned))?.keys() ?? []];
  const base = setting(options, "routeBasePath");
  const isComputed = /\.\.\.\w/.test(options) ||
    (base === undefined && options.includes("routeBasePath"));
  const folders = [
    setting(options, "path") ?? "docs",
    ...versions.sort().map((name) => child(versioned, name)),
  ];
  return folders.map((pages) => ({
    pages,
    bases: [base ?? "docs"],
    routesOf: docRoutes(text.includes("numberPrefixParser")),
    knowsRoutes: !isComputed && !MAKES_DOCS.test(text),
    isVersioned: versions.length > 0,
  }));
}

/** Docusaurus, with each instance of its docs, blog and pages plugins. */
export const DOCUSAURUS: Generator = {
  config: /^(docusaurus\.config\.\w+|siteConfig\.js)$/,
  sections(config) {
    if (config.path.endsWith("siteConfig.js")) return [FIRST_VERSION];
    const { text } = config;
    const objects = objectsIn(text);
    const optionsOf = (plugin: string): string[] =>
      objects.filter(({ label }) =>
        new RegExp(`(\\b${plugin}["']?:|content-${plugin}["']\\)?,)$`).test(label)
      ).map(({ text }) => text);
    // The theme's settings have a key "docs" too.
    const docs = optionsOf("docs").filter((each) =>
      !/^\s*(sidebar:|versionPersistence)/.test(each)
    );
    const usesDefaults = docs.length === 0 && !/routeBasePath|\bdocs["']?: *\w/.test(text);
    const sections: Section[] = [
      ...(usesDefaults ? [""] : docs).flatMap((options) => docsSections(config, options)),
      ...[...optionsOf("blog"), ""].map((options) => ({
        pages: setting(options, "path") ?? "blog",
        bases: [setting(options, "routeBasePath") ?? "blog"],
      })),
      {
        pages: "src/pages",
        knowsRoutes: optionsOf("pages").length === 0,
        routesOf: (
          file: string,
          field: (key: string) => string[],
        ) => [child(dirname(file), stem(file)), ...field("slug")],
      },
      { pages: "i18n", bases: [], addsPages: true },
      // Any other folder that the config may publish, at an address that cannot be read from it.
      ...[
        ...objects.flatMap((each) => setting(each.text, "path") ?? []),
        "docs",
        "versioned_docs",
        "community",
      ].map((pages) => ({ pages, bases: [] })),
    ];
    const baseUrl = setting(text, "baseUrl") ?? "/";
    const hasPlugins = /\b(plugins|themes|algolia)["']?[:,]/.test(text);
    return sections.map((section) => ({
      ...section,
      // A link may spell out the site's own base, or leave that to the build.
      bases: (section.bases ?? [""]).flatMap((base) => [join("/", base), join("/", baseUrl, base)])
        .map((base) => child(base, "")),
      statics: ["static", ...(/staticDirectories(.*)/.exec(text)?.[1].match(/[\w./-]+/g) ?? [])],
      includes: [{ pattern: /^import [^'"\n]{1,200}["'](\.\.?\/[^"'\n]+\.mdx?)(?=["'])/gm }],
      slugOf,
      linksFromPages: true,
      sharesRoot: hasPlugins && (section.bases ?? [""]).some((base) => join("/", base) === "/"),
    }));
  },
};
