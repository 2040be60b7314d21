import { type Heading, headingsOf, htmlIdsOf, looseSlug, slugOf, slugsOf } from "../anchors.ts";
import type { Document } from "../document.ts";
import type { Site } from "./generator.ts";

/** `{#id}`, `{: #id }` and its kin, MyST's `(id)=`, and a component's id or title. */
const DECLARED_ID =
  /\{[^{}\n#]{0,80}#([^\s{}]{1,200})[^{}\n]{0,80}\}|^\(([^\s()]+)\)=|\b(?:(?:id|title)="|id=(?=\w))([^"\n}>]+)/gm;
/** Tags, attributes, entities, emoji codes and dashes, which plugins may render in any way. */
const MARKUP = /[<{$[]|&#?\w+;|:[\w+-]+:|--|\.\.\./;
/** What may leave no trace in a slug: an emoji's code, attributes, a footnote, and a whole element. */
const DECORATION = /:[\w+-]+:|\{[^{}]*\}|\[\^\w+\]/g;
const ELEMENT = /<(\w{1,30})\b[^<>]*>[^<]*<\/\1>/g;
/** Text that a build replaces with more text, and so perhaps with more headings. */
const EXPANDS = new RegExp(
  [
    /--8<--|\{! ?\S|^::: (?!tip|info|warning|danger|details|code-group|raw)[\w.]/, // MkDocs
    /^\{\{.*\}\}$|\{\{ ?[#<%]|\{%-?\s{0,20}(include|for\b)/, // Templates, mdBook and Hugo
    /(^|<!-- ?)(@|::)include|<!-- ?[a-z]+:[a-z]+ /, // Directives
    /^import .*\.mdx?["']|^<[A-Z]\w.*\/>/, // Components
    /^\{(include|eval-rst|auto)/, // The language of a fence in MyST
  ].map(({ source }) => source).join("|"),
  "m",
);

/** The ids of numbered tabs and lines of code in MkDocs, and of tabs in DocFX. */
const WIDGET = /^__(tabbed|codelineno|span)[-_]|^tab\//;

/** The names that fragments can have in a page of a site. */
export interface SiteAnchors {
  exact: Set<string>;
  /** Those of which only the letters and digits are sure. */
  loose: Set<string>;
}

/** The ids that a page gives in a generator's syntax. */
export function declaredIds(page: Document): string[] {
  return page.blocks.filter((block) => block.kind !== "code").flatMap((block) =>
    [...block.text.matchAll(DECLARED_ID)].map((id) => id[1] ?? id[2] ?? id[3])
  );
}

/** Whether the build adds text to a page, such as an included file or a component. */
export function isExpanded(page: Document): boolean {
  const isOneComponent = /^import /m.test(page.text) &&
    !page.blocks.some(({ kind }) => kind === "heading");
  return isOneComponent ||
    page.blocks.some(({ kind, text, info }) => EXPANDS.test(kind === "code" ? info ?? "" : text));
}

/** The anchors that `site` gives to one of its pages. */
export function siteAnchorsOf(site: Site, page: Document): SiteAnchors {
  // A heading that names its own id has no slug, and neither has the page's top.
  const top: Heading = { start: 0, written: "", text: "" };
  const headings = [top, ...headingsOf(page).filter(({ written }) => !/\{:? ?#/.test(written))];
  const slugs = [...slugsOf(headings, site.slugOf ?? slugOf, site.repeatMark).keys()];
  const unsure = headings.filter(({ written }) => !site.slugOf || MARKUP.test(written));
  const loose = [
    // Some generators take a heading as it is written, with `&mdash;` as a word.
    ...unsure.flatMap(({ written, text }) => [
      written,
      text,
      page.plain(written.replace(DECORATION, "")),
      page.plain(written.replace(DECORATION, "").replace(ELEMENT, "")),
    ]),
    ...(site.slugOf ? [] : slugs),
    ...declaredIds(page),
    ...page.field("title"),
    ...site.otherAnchors?.(page) ?? [],
  ].map(looseSlug);
  return {
    exact: new Set([...slugs, ...htmlIdsOf(page).map(([id]) => id)]),
    // Some generators drop every letter that is not ASCII.
    loose: new Set(loose.flatMap((name) => [name, name.replace(/[^a-z\d]/g, "")])),
  };
}

/** Whether a fragment is among a page's anchors. */
export function hasSiteAnchor({ exact, loose }: SiteAnchors, fragment: string): boolean {
  // Generators number a repeated heading each in their own way.
  return exact.has(fragment) || WIDGET.test(fragment) ||
    [fragment, fragment.replace(/_\d+$/, "")].some((each) => loose.has(looseSlug(each)));
}
