import type { Document, Excerpt } from "../../markdown/document.ts";
import { respell } from "../../markdown/rewrite.ts";
import type { Route } from "../../markdown/routes.ts";
import { locate } from "../../project/file_system.ts";
import { dirname, leavesRoot } from "../../project/path.ts";
import { isTemplate } from "../purpose.ts";
import type { Survey } from "../signal.ts";
import { nearestName } from "./nearest_name.ts";
import type { Meaning, Suspect } from "./suspect.ts";

/** Past this many in one document, suggestions would cost more than they help. */
const MAX_SUGGESTIONS = 100;

function missingFile(
  document: Document,
  link: Excerpt,
  needsProof: boolean,
  { resolver }: Survey,
): Suspect {
  const written = document.text.slice(link.start, link.end);
  const meanings = (path: string): Meaning[] =>
    resolver.resolve(path, link.value)!.routes.map((route) => ({
      path: route.path,
      respell: (target: string) => respell(written, route, document.path, target),
    }));
  return {
    ...link,
    document,
    kind: "link",
    problem: "does not exist",
    meanings,
    needsProof,
  };
}

/** Whether a link's missing file is generated or an example, or the link counts from a symlink. */
function isAbsentByDesign(
  document: Document,
  link: Excerpt,
  routes: Route[],
  survey: Survey,
): boolean {
  const before = document.text.slice(Math.max(0, link.start - 100), link.start);
  // Only what the link names outright can be generated: `care/` is not `care.html`.
  return routes.some(({ path, implied }) =>
    /^(\.md)?$/.test(implied) && survey.mayBeAbsent(path)
  ) ||
    /\b(example|looks? like):? \[[^\]]*\]\($/i.test(before) ||
    survey.aliasesOf(document.path).some((alias) => {
      const found = survey.resolver.resolve(alias, link.value)?.found;
      return found !== undefined && found.kind !== "outside";
    });
}

/** Whether a link may lead somewhere once its document is built or copied. */
function mayWorkElsewhere(
  document: Document,
  { value }: Excerpt,
  routes: Route[],
  { fs, resolver }: Survey,
): boolean {
  // Nobody links to HTML for GitHub's sake, so a page in another tree is one that a build puts there.
  const isBuilt = /^\.\.\/.*\.html(#|$)/.test(value) && !locate(fs, dirname(routes[0].path));
  // A title in front matter is for some generator, which may serve any route.
  const isRoute = document.field("title").length > 0 && !resolver.sites.of(document.path) &&
    /^([\w./-]*\/)?[a-z\d_-]*(\.html)?([#?]|$)/.test(value);
  return isBuilt || isRoute || isTemplate(document.path);
}

/** The links of a document whose file or anchor is not there. */
export function brokenLinks(document: Document, survey: Survey): Suspect[] {
  const { resolver } = survey;
  const suspects: Suspect[] = [];
  for (const link of document.links()) {
    const target = resolver.resolve(document.path, link.value);
    if (!target) continue;
    const { found, fragment, routes, certain } = target;
    if (!found) {
      if (certain && !isAbsentByDesign(document, link, routes, survey)) {
        const needsProof = mayWorkElsewhere(document, link, routes, survey);
        suspects.push(missingFile(document, link, needsProof, survey));
      }
    } else if (found.kind === "outside") {
      // Above the root may lie another checkout, another branch, or a page of GitHub's own.
      if (certain && leavesRoot(routes[0].path)) {
        suspects.push(missingFile(document, link, true, survey));
      }
    } else if (fragment !== "") {
      const page = resolver.pageAt(found);
      if (!page || !resolver.lacksAnchor(page, fragment)) continue;
      const nearest = suspects.length < MAX_SUGGESTIONS &&
        nearestName(fragment, resolver.anchors(page).keys());
      const where = page === document ? "this document" : page.path;
      const problem = `is no heading or id in ${where}${
        nearest ? `; the nearest is #${nearest}` : ""
      }`;
      suspects.push({ ...link, document, kind: "anchor", problem });
    }
  }
  return suspects;
}
