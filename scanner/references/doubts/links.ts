// Doubts about a link whose file is missing, in a site or not.

import { isDocument } from "../../../markdown/document.ts";
import { TRANSLATION } from "../../../markdown/sites.ts";
import { isPartial } from "../../../markdown/sites/place.ts";
import {
  ancestors,
  child,
  dirname,
  isWithin,
  leavesRoot,
  relative,
} from "../../../project/path.ts";
import { isTemplate } from "../../purpose.ts";
import { includersIn } from "../includers.ts";
import type { Doubt } from "../kind.ts";
import { isNowhere, type LinkMiss, worksFromASymlink } from "../link_misses.ts";

/** The way from an issue or a pull request to the repository's other pages. */
const FROM_A_COMMENT = /^(\.\.\/)+(blob|tree|issues|pulls?|discussions|wiki|labels|compare)(\/|$)/;

/** What may follow a link in parentheses. A test has a line for each. */
const NOTE_OF_ABSENCE =
  /^\)[^\n([]{0,100}\((coming soon|planned|to be written|todo|if (available|present)|gitignored)\)/i;

/** It comes first, since a placeholder has no places for the other doubts to look at. */
export const placeholder: Doubt<LinkMiss> = {
  name: "placeholder_link",
  why: "Its destination is a blank, or something that a template fills in.",
  example: { "README.md": "[The shop]({{site.shop}})" },
  despite: "existed",
  applies: ({ places }) => places.length === 0,
};

export const LINK_DOUBTS: Doubt<LinkMiss>[] = [{
  name: "posted_on_github",
  why: "Text under .github/ is posted on an issue or pull request, and counts from that page.",
  example: { ".github/welcome.md": "[The rules](../blob/main/RULES.md)" },
  despite: "existed",
  applies: ({ document, target }, _, evidence) =>
    document.path.startsWith(".github/") && FROM_A_COMMENT.test(target.address) &&
    isNowhere(evidence),
}, {
  name: "above_the_root",
  why: "Above the root may lie another checkout, another branch, or a page of GitHub's own.",
  example: { "README.md": "[The lid](../lid/README.md), [report a fault](../../issues)" },
  despite: "existed",
  applies: ({ places }, _, evidence) => leavesRoot(places[0].path) && isNowhere(evidence),
}, {
  name: "example_link",
  why: "The word before it calls it an example.",
  example: { "README.md": "For example: [a page](page.md)" },
  applies: ({ document, reference: { start } }) =>
    /\bexample:? \[[^\]]*\]\($/i.test(document.text.slice(Math.max(0, start - 100), start)),
}, {
  name: "yet_to_be_written",
  why: "A note beside it says that its target is still to come, or may be absent.",
  example: { "README.md": "- TODO: [Care](care.md)\n- [Parts](parts.md) (coming soon)" },
  applies: ({ document: { text }, reference: { start, end } }) =>
    /\bTODO:? \[[^\]]*\]\($/.test(text.slice(Math.max(0, start - 100), start)) ||
    NOTE_OF_ABSENCE.test(text.slice(end, end + 150)),
}, {
  name: "in_a_comment",
  why: "In MyST, a line that starts with a percent sign is a comment.",
  example: { "myst.yml": "", "a.md": "% Taken from [Care](../care.md) and [Parts](parts.md)" },
  despite: "existed",
  applies: ({ document, reference, target }) =>
    !!target.site?.labelsAreGlobal && document.text[document.lineAt(reference.start).start] === "%",
}, {
  name: "of_an_older_version",
  why: "The page is kept for an older release, and the default branch has moved on.",
  example: {
    "package.json": '{"repository": "https://github.com/kim/kettle"}',
    "versioned_docs/version-1/a.md": "[The lid](https://github.com/kim/kettle/blob/main/lid.ts)",
    "lid.ts": null,
  },
  despite: "existed",
  applies: ({ document, target }) =>
    !!target.isOnGitHub && /(^|\/)version-v?\d/.test(document.path),
}, {
  name: "built_page",
  why: "A page of HTML in another tree is one that a build puts there.",
  example: { "docs/a.md": "[The API](../api/index.html)" },
  despite: "existed",
  applies: ({ reference, places, place }, { resolver }, evidence) =>
    !place && /^\.\.\/.*\.html(#|$)/.test(reference.value) &&
    !resolver.locate(dirname(places[0].path)) && isNowhere(evidence),
}, {
  name: "route_of_a_generator",
  why: "A title in front matter is for some generator, which may serve any route.",
  example: { "a.md": "---\ntitle: A\n---\n[Care](./care/)" },
  despite: "existed",
  applies: ({ document, reference, target: { site, address } }, _, evidence) =>
    !site && document.field("title").length > 0 && !isDocument(address) &&
    /^\/|^([\w./-]*\/)?[a-z\d_-]*(\.html)?([#?]|$)/.test(reference.value) && isNowhere(evidence),
}, {
  name: "not_translated_yet",
  why: "A translation is laid over the site's own pages, and the site has that page.",
  example: { "mkdocs.yml": "", "docs/care.md": "", "i18n/fr/index.md": "[Entretien](care.md)" },
  despite: "existed",
  applies: ({ document: { path }, places: [plain] }, { resolver }) =>
    TRANSLATION.test(path) &&
    resolver.sites.around(dirname(path)).some(({ pages }) =>
      ancestors(dirname(path)).filter((folder) =>
        TRANSLATION.test(folder) && isWithin(folder, plain.path)
      )
        .some((folder) => resolver.locate(child(pages, relative(folder, plain.path))))
    ),
}, {
  name: "shared_by_translations",
  why: "The site gives each language's folder the files of the default language, which has it.",
  example: { "mkdocs.yml": "plugins: [i18n]", "docs/a.png": "", "docs/ja/index.md": "![](a.png)" },
  despite: "existed",
  applies({ target: { site }, places: [plain] }, { resolver }) {
    const [, shared] =
      /^[a-z]{2}(?:-\w{2,4})?\/(.+)/.exec(relative(site?.pages ?? "", plain.path)) ?? [];
    return site !== undefined && shared !== undefined && !isDocument(shared) &&
      resolver.locate(child(site.pages, shared))?.kind === "file";
  },
}, {
  name: "works_where_included",
  why: "Other pages take this text in, and the link works from each of them.",
  example: {
    "mkdocs.yml": "markdown_extensions: [pymdownx.snippets]",
    "docs/snippets/see.md": "[Care](care.md)",
    "docs/care.md": '--8<-- "docs/snippets/see.md"',
  },
  despite: "existed",
  applies({ document: { path }, reference, target: { site } }, survey) {
    const hosts = site && isPartial(site, path) ? includersIn(survey).get(path) : undefined;
    return hosts?.every((host) => survey.resolver.resolve(host, reference.value)?.found) ?? false;
  },
}, {
  name: "served_by_the_app",
  why: "An application shows this page, and serves that file from its public folder.",
  example: { "src/news.md": "![Logo](/logo.png)", "public/logo.png": "" },
  despite: "existed",
  applies: ({ document: { path }, reference, places: [plain] }, { resolver }) =>
    reference.value.startsWith("/") && /(^|\/)(src|app|public)\//.test(path) &&
    ancestors(dirname(path)).some((folder) =>
      resolver.locate(child(folder, `public/${plain.path}`))
    ),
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
  applies: ({ document, reference, target }, _, evidence) =>
    target.site !== undefined && !/template/i.test(reference.value + document.path) &&
    evidence.whereabouts().then((found) => /templates?\//i.test(found?.path ?? "")),
}];

/** It comes last, since it takes a walk of the whole tree. */
export const symlinkedDocument: Doubt<LinkMiss> = {
  name: "works_from_a_symlink",
  why: "It works from a symlink to the document, or to a folder above it.",
  example: {
    "docs/a.md": "[The code](main.ts)",
    "src/README.md": { link: "../docs/a.md" },
    "src/main.ts": "",
  },
  despite: "existed",
  applies: (miss, survey) => worksFromASymlink(miss, survey, () => true),
};
