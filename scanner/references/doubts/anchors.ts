// Doubts about a fragment that its page does not seem to have.

import { isPartial } from "../../../markdown/sites/place.ts";
import { declaredIds, isExpanded } from "../../../markdown/sites/site_anchors.ts";
import type { Document } from "../../../markdown/document.ts";
import { weakMemo } from "../../../project/memo.ts";
import { isGuide } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";
import { type AnchorMiss, lackOf, worksFromASymlink } from "../link_misses.ts";
import { asInstalled, isAsImported, isAsInstalled } from "./installed.ts";
import { anchorReadElsewhere } from "./long_standing.ts";
import { seemsSavedIn } from "./other_readers.ts";

const isExpandedOnce = weakMemo(isExpanded);
const idsDeclaredIn = weakMemo((page: Document) => new Set(declaredIds(page)));
const namesItsHeadings = weakMemo(({ blocks }: Document) =>
  blocks.filter(({ kind, text }) => kind === "heading" && text.includes("{#")).length > 1
);
const contributorsIn = weakMemo(({ text }: Document) => ({
  start: text.indexOf("<!-- ALL-CONTRIBUTORS-LIST:START"),
  end: text.indexOf("<!-- ALL-CONTRIBUTORS-LIST:END"),
}));

const DOUBTS: Doubt<AnchorMiss>[] = [{
  name: "contributors_table",
  why: "The all-contributors tool writes this table, with anchors that only carry a tooltip.",
  example: {
    "README.md": "<!-- ALL-CONTRIBUTORS-LIST:START -->\n\n[Design](#design-kim)\n\n" +
      "<!-- ALL-CONTRIBUTORS-LIST:END -->",
  },
  applies({ document, reference }) {
    const { start, end } = contributorsIn(document);
    return start >= 0 && start < reference.start && reference.start < end;
  },
}, {
  name: "field_of_a_component",
  why: "Mintlify gives each of that page's fields an id that starts with `param-`.",
  example: {
    "a.md": "[Quiet](b.mdx#param-quiet)",
    "b.mdx": '# B\n\n<ParamField path="--quiet">Hush</ParamField>',
  },
  despite: "existed",
  applies: ({ target, lack }) =>
    target.fragment.startsWith("param-") &&
    /<(Param|Response)Field\b/.test(lack.page?.text ?? ""),
}, {
  name: "headings_from_a_build",
  why: "The build adds text to that page, such as an included file, and perhaps headings with it.",
  example: { "mkdocs.yml": "", "docs/a.md": "[Boil](#kettle.boil)\n\n::: kettle" },
  applies: ({ lack }) => !!lack.page && !!lack.site && isExpandedOnce(lack.page),
}, {
  name: "id_from_a_plugin",
  why: "No heading has a slug with a dot or a capital, but this site's plugins may add such an id.",
  example: { "book.toml": "[preprocessor.rules]", "src/a.md": "[The rule](#r-lid.shut)" },
  applies: ({ lack, target }) =>
    !!lack.page && !!lack.site?.linksToLabels && /[.A-Z]/.test(target.fragment),
}, {
  name: "label_on_another_page",
  why: "In this site `#label` may name a label on any page.",
  example: { "myst.yml": "", "a.md": "[Descaling](#descaling)" },
  applies: ({ lack, target }) =>
    !!lack.page && !!lack.site?.labelsAreGlobal && target.address === "",
}, {
  name: "anchor_in_a_partial",
  why: "Other pages take this text in, and its anchors may be theirs.",
  example: { "mkdocs.yml": "", "docs/_warning.md": "[Descaling](#descaling)" },
  applies: ({ lack, target }) =>
    !!lack.page && !!lack.site && target.address === "" && isPartial(lack.site, lack.page.path),
}, {
  name: "another_version",
  why: "The site has several versions of that page, and its config says which one this route has.",
  example: {
    "docusaurus.config.js": "",
    "docs/a.md": "[Lid](/docs/a#lid)",
    "versioned_docs/version-1/a.md": "## Lid",
  },
  applies: ({ lack, target }) =>
    !!lack.page && !!lack.site?.isVersioned && target.address.startsWith("/"),
}, {
  name: "read_on_github",
  why: "A guide is read on GitHub even where a site publishes it, and there the anchor works.",
  example: { "mkdocs.yml": "", "docs/README.md": "[Fill](#fill--pour)\n\n## Fill & pour" },
  applies: ({ document, lack, target }, { resolver }) =>
    !!lack.page && !!lack.site && isGuide(document.path) &&
    resolver.fragments.has(lack.page, target.fragment, undefined),
}, {
  name: "slug_of_a_generator",
  why: "A title in front matter is for some generator, and a heading has these letters and digits.",
  example: { "a.md": "---\ntitle: A\n---\n[Why](#why,-then?)\n\n## Why, then?" },
  applies: ({ lack, target }, { resolver }) =>
    !!lack.page && !lack.site && lack.page.field("title").length > 0 &&
    resolver.fragments.has(lack.page, target.fragment, resolver.sites.unspecified),
}, {
  name: "gathered_page",
  why: "A script may gather that page into a site nearby, and the page declares this id.",
  example: { "website/mkdocs.yml": "", "a.md": "[Care](#care)\n\n## Upkeep {#care}" },
  applies: ({ lack, target }, { resolver }) =>
    !!lack.page && !lack.site && resolver.sites.mayGather(lack.page.path) &&
    idsDeclaredIn(lack.page).has(target.fragment),
}, {
  name: "written_for_a_generator",
  why:
    "Several headings name their own ids, so some generator reads the page, and one has this id.",
  example: { "docs/a.md": "[Care](#care)\n\n## Upkeep {#care}\n\n## Parts {#parts}" },
  applies: ({ lack: { page }, target }) =>
    !!page && !isGuide(page.path) && namesItsHeadings(page) &&
    idsDeclaredIn(page).has(target.fragment),
}, {
  name: "anchor_of_an_unknown_site",
  why: "Nothing tells which ids a wiki, or another unknown generator, gives to headings.",
  example: { "wiki/a.md": "[B](b), [Its lid](b#Lid_2)", "wiki/b.md": "" },
  applies: ({ lack }, { resolver }) =>
    !!lack.page && !!(lack.site ?? resolver.unknownGenerators.of(lack.page.path))?.isUnknown,
}, {
  name: "anchor_in_a_saved_page",
  why: "The page seems to be saved from a site, which gave its headings other ids.",
  example: { "notes.md": "[Hooks](/hooks), [Rules](/en/rules), [Set-up](#set-up)" },
  mayLapse: true,
  async applies({ document, lack }, survey) {
    if (!lack.page || lack.site) return false;
    if (lack.page === document && seemsSavedIn(survey)(document)) return true;
    return await isAsImported(lack.page, survey.repository) &&
      isAsImported(document, survey.repository);
  },
}, {
  name: "anchor_as_installed",
  why: "The page came into a tool's folder with many others, and so did the page that it links to.",
  example: { ...asInstalled.example, ".claude/skills/tea/SKILL.md": "[Brew](#brew)" },
  mayLapse: true,
  applies: async ({ document, lack }, { repository }) =>
    !!lack.page && await isAsInstalled(lack.page, repository) &&
    isAsInstalled(document, repository),
}, {
  name: "anchor_through_a_symlink",
  why: "A symlink brings the document into a site, where the anchor works.",
  example: {
    "mkdocs.yml": "",
    "HISTORY.md": "[Lid](#lid-two)\n\n## Lid - two",
    "docs/history.md": { link: "../HISTORY.md" },
  },
  applies: (miss, survey) =>
    worksFromASymlink(miss, survey, (alias, target) => !lackOf(alias, target, survey.resolver)),
}];

/** git has no evidence on anchors, so it is not asked. */
export const ANCHOR_DOUBTS: Doubt<AnchorMiss>[] = [...DOUBTS, anchorReadElsewhere].map((doubt) => ({
  ...doubt,
  despite: "existed",
}));
