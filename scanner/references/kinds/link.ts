import { respell } from "../../../markdown/rewrite.ts";
import type { Route } from "../../../markdown/routes.ts";
import { locate } from "../../../project/file_system.ts";
import { dirname, leavesRoot } from "../../../project/path.ts";
import { isTemplate } from "../../purpose.ts";
import type { Doubt, Evidence, Kind } from "../kind.ts";
import type { Miss, Reference } from "../reference.ts";

type LinkMiss = Miss<Reference, Route>;

async function isNowhere(evidence: Evidence): Promise<boolean> {
  return await evidence.whereabouts() === undefined;
}

const DOUBTS: Doubt<LinkMiss>[] = [{
  name: "example_link",
  why: "The words before it call it an example.",
  example: { "README.md": "For example: [a page](page.md)" },
  applies: ({ document, reference: { start } }) =>
    /\b(example|looks? like):? \[[^\]]*\]\($/i.test(
      document.text.slice(Math.max(0, start - 100), start),
    ),
}, {
  name: "works_from_a_symlink",
  why: "It works from a symlink to the document.",
  example: {
    "docs/a.md": "[a](main.ts)",
    "src/README.md": { link: "../docs/a.md" },
    "src/main.ts": "",
  },
  despite: "existed",
  applies: ({ document, reference }, { aliasesOf, resolver }) =>
    aliasesOf(document.path).some((alias) => {
      const found = resolver.resolve(alias, reference.value)?.found;
      return found !== undefined && found.kind !== "outside";
    }),
}, {
  name: "above_the_root",
  why: "Above the root may lie another checkout, another branch, or a page of GitHub's own.",
  example: { "README.md": "[a](../sibling/a.md)" },
  despite: "existed",
  applies: ({ places }, _, evidence) => leavesRoot(places[0].path) && isNowhere(evidence),
}, {
  name: "built_page",
  why: "A page of HTML in another tree is one that a build puts there.",
  example: { "docs/a.md": "[a](../api/index.html)" },
  despite: "existed",
  applies: ({ reference, places }, { fs }, evidence) =>
    /^\.\.\/.*\.html(#|$)/.test(reference.value) && !locate(fs, dirname(places[0].path)) &&
    isNowhere(evidence),
}, {
  name: "route_of_a_generator",
  why: "A title in front matter is for some generator, which may serve any route.",
  example: { "a.md": "---\ntitle: A\n---\n[b](./b/)" },
  despite: "existed",
  applies: ({ document, reference }, { resolver }, evidence) =>
    document.field("title").length > 0 && !resolver.sites.of(document.path) &&
    /^([\w./-]*\/)?[a-z\d_-]*(\.html)?([#?]|$)/.test(reference.value) && isNowhere(evidence),
}, {
  name: "in_a_template",
  why: "A template's links are blanks, or count from where its copy lies.",
  example: { "docs/templates/page.md": "[Related](../related.md)" },
  despite: "existed",
  applies: ({ document }, _, evidence) => isTemplate(document.path) && isNowhere(evidence),
}, {
  name: "built_from_a_template",
  why: "A site's page that became a template is now built from it, at its old address.",
  example: {
    "mkdocs.yml": "",
    "docs/index.md": "[Parts](parts.md)",
    "docs/parts.md": { movedTo: "templates/parts.md" },
  },
  despite: "existed",
  applies: ({ document, reference }, { resolver }, evidence) =>
    resolver.sites.of(document.path) !== undefined &&
    !/template/i.test(reference.value + document.path) &&
    evidence.whereabouts().then((found) => /templates?\//i.test(found?.path ?? "")),
}];

/** A link, image, used definition or HTML address whose file is missing. */
export const link: Kind<LinkMiss> = {
  name: "link",
  readsThePast: true,
  extract: (document) =>
    document.links().filter(({ value }) => value[0] !== "#")
      .map((excerpt) => ({ ...excerpt, kind: "link", file: document.path })),
  resolve(reference, document, { resolver }) {
    const target = resolver.resolve(document.path, reference.value);
    if (!target?.certain) return undefined;
    const { found, routes } = target;
    const isMissing = !found || (found.kind === "outside" && leavesRoot(routes[0].path));
    return isMissing ? { reference, document, places: routes } : undefined;
  },
  doubts: DOUBTS,
  describe: () => "does not exist",
  placesFrom: (path, { reference }, { resolver }) =>
    resolver.resolve(path, reference.value)!.routes,
  respell: ({ document, reference: { start, end } }, route, target) =>
    respell(document.text.slice(start, end), route, document.path, target),
};
