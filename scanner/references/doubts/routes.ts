// Doubts about a link in a site, where only a build could tell whether it works.

import type { Resolver } from "../../../markdown/resolver.ts";
import type { Site } from "../../../markdown/sites/generator.ts";
import { isPartial, MAKES_PAGES, type Place, requestOf } from "../../../markdown/sites/place.ts";
import { redirectedNames } from "../../../markdown/sites/redirects.ts";
import { weakMemo } from "../../../project/memo.ts";
import { dirname, leavesRoot, stem } from "../../../project/path.ts";
import type { Doubt } from "../kind.ts";
import type { LinkMiss } from "../link_misses.ts";

/** A missing link in a site, and what it asks for. */
interface Request extends LinkMiss {
  site: Site;
  wants: ReturnType<typeof requestOf>;
  isFromRoot: boolean;
}

type RouteDoubt = Pick<Doubt, "name" | "why" | "example"> & {
  applies(request: Request, resolver: Resolver): boolean;
};

const BUILD_OUTPUT =
  /(^|\/)(print|404|search|genindex)\.html$|\.(xml|css|js)$|(^|\/)llms[\w-]*\.txt$|(^|\/)(tags|category|categories|page\/\d+)(\/|$)/;

const namesRedirectedIn = weakMemo(redirectedNames);
const makesPages = weakMemo((names: ReadonlyMap<string, unknown>) =>
  [...names.keys()].some((name) => MAKES_PAGES.test(name))
);

function hasFolder({ path }: { path: string }, { locate }: Resolver): boolean {
  return locate(dirname(path))?.kind === "folder";
}

/** Whether a route lies in a part of the site that is all its section's own. */
function isInOwnPart(place: Place, isFromRoot: boolean, resolver: Resolver): boolean {
  const { site, path, hasBase } = place;
  if (!site.sharesRoot) return hasBase || !isFromRoot || hasFolder(place, resolver);
  return hasFolder(place, resolver) && !(isFromRoot && dirname(path) === site.pages);
}

const DOUBTS: RouteDoubt[] = [{
  name: "build_output",
  why: "The generator makes this itself, as it does feeds, styles and the pages of tags.",
  example: { "book.toml": "", "src/a.md": "[Print the book](print.html)" },
  applies: ({ wants, target }) =>
    (wants === "route" || wants === "file") && BUILD_OUTPUT.test(target.address),
}, {
  name: "pages_from_a_build",
  why: "The site's config adds pages while it is built.",
  example: { "mkdocs.yml": "plugins:\n  - gen-files", "docs/a.md": "[The API](api.md)" },
  applies: ({ site, wants }) => !!site.addsPages && wants !== "image",
}, {
  name: "label",
  why: "In this site a link may name a label or an object, on any page.",
  example: { "myst.yml": "", "a.md": "[Boiling](kettle.boil)" },
  applies: ({ site, wants, target }) =>
    !!site.linksToLabels && /file|route/.test(wants) && !/\/|\.html$/.test(target.address),
}, {
  name: "root_of_an_unknown_site",
  why: "Nothing tells what a wiki, or another unknown generator, serves from its root.",
  example: { "wiki/a.md": "[B](b), [B](b), [Help](/help)", "wiki/b.md": "" },
  applies: ({ site, isFromRoot }) => !!site.isUnknown && isFromRoot,
}, {
  name: "beside_the_site",
  why: "It climbs out of the site's pages, to what may be published beside them.",
  example: { "book.toml": "", "src/a.md": "[The API](../api/kettle/)" },
  applies: ({ site, wants, isFromRoot, place, places: [plain] }, resolver) =>
    !isFromRoot && !place && (leavesRoot(plain.path) ||
      !(site.isUnknown || (/source|image/.test(wants) && hasFolder(plain, resolver)))),
}, {
  name: "unknown_routes",
  why: "This site's routes do not follow from its files and their front matter alone.",
  example: { "docs/toc.yml": "", "docs/a.md": "[Care](care)" },
  applies: ({ site, wants, isFromRoot, place }) =>
    wants === "route" &&
    (!(place?.site ?? site).knowsRoutes || (isFromRoot && !!place?.site.isVersioned)),
}, {
  name: "served_by_another",
  why: "The site has no such folder, so a theme, a plugin or another application may serve it.",
  example: { "mkdocs.yml": "", "docs/a.md": "[Your basket](/shop/basket/)" },
  applies({ wants, isFromRoot, place, places }, resolver) {
    if (wants === "route") return place ? !isInOwnPart(place, isFromRoot, resolver) : isFromRoot;
    const named = places.slice(1).filter(({ implied }) => implied === "");
    return isFromRoot && (wants === "file" || !named.some((each) => hasFolder(each, resolver)));
  },
}, {
  name: "dynamic_route",
  why: "A file in that folder makes pages while the site is built.",
  example: { ".vitepress/config.ts": "export default {}", "a.md": "[Lid](lid)", "[part].md": "" },
  applies({ wants, place }, { library }) {
    const names = wants === "route" && place && library.fs.list(dirname(place.path));
    return !!names && makesPages(names);
  },
}, {
  name: "redirected",
  why: "The site's redirects, or the routes in its menu, name it.",
  example: { "mkdocs.yml": "", "docs/_redirects": "/old/ /new/", "docs/index.md": "[Old](old/)" },
  applies: ({ site, wants, place }) =>
    wants === "route" && !!place && namesRedirectedIn(site).has(stem(place.path).toLowerCase()),
}, {
  name: "route_in_a_partial",
  why: "Other pages take this text in, and its routes count from theirs.",
  example: { "mkdocs.yml": "", "docs/includes/hot.md": "[Care](care/)" },
  applies: ({ site, wants, isFromRoot, document }) =>
    wants === "route" && !isFromRoot && isPartial(site, document.path),
}];

/** What git knows of a file says nothing of what a build serves, so these outrank it. */
export const ROUTE_DOUBTS: Doubt<LinkMiss>[] = DOUBTS.map((doubt) => ({
  ...doubt,
  despite: "existed",
  applies(miss, { resolver }) {
    const { site, address } = miss.target;
    return site !== undefined && doubt.applies(
      { ...miss, site, wants: requestOf(address), isFromRoot: address.startsWith("/") },
      resolver,
    );
  },
}));
