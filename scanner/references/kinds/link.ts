import { unescapeMarkdown } from "../../../markdown/escapes.ts";
import { isPlaceholder } from "../../../markdown/placeholders.ts";
import type { Target } from "../../../markdown/resolver.ts";
import { respell } from "../../../markdown/rewrite.ts";
import { placeOf, requestOf } from "../../../markdown/sites/place.ts";
import { leavesRoot } from "../../../project/path.ts";
import { asInstalled } from "../doubts/installed.ts";
import { LINK_DOUBTS, placeholder, symlinkedDocument } from "../doubts/links.ts";
import { readElsewhere } from "../doubts/long_standing.ts";
import { OTHER_READERS } from "../doubts/other_readers.ts";
import { ROUTE_DOUBTS } from "../doubts/routes.ts";
import type { Kind } from "../kind.ts";
import type { LinkMiss } from "../link_misses.ts";

const NOWHERE: Target = { routes: [], found: undefined, address: "", fragment: "" };

/** A link, image, used definition, HTML address or site's include whose file is missing. */
export const link: Kind<LinkMiss> = {
  name: "link",
  readsThePast: true,
  *extract(document, { resolver }) {
    for (const { start, end, value, starts } of resolver.linksOf(document)) {
      if (value[0] !== "#") yield { start, end, value, starts, kind: "link", file: document.path };
    }
  },
  resolve(reference, document, { resolver }) {
    const target = resolver.resolve(document.path, reference.value, reference.starts) ??
      (isPlaceholder(reference.value) ? NOWHERE : undefined);
    if (!target) return undefined;
    const { found, routes, site, address } = target;
    if (found && !(found.kind === "outside" && leavesRoot(routes[0].path))) return undefined;
    const place = site && placeOf(resolver, site, document.path, address);
    return { reference, document, places: routes, target, place };
  },
  doubts: [
    placeholder,
    ...ROUTE_DOUBTS,
    ...LINK_DOUBTS,
    ...OTHER_READERS,
    asInstalled,
    readElsewhere,
    symlinkedDocument,
  ],
  describe: ({ target: { site, address } }) =>
    site && requestOf(address) === "route" ? "is no page of the site" : "does not exist",
  placesFrom: (path, { reference: { value, starts } }, { resolver }) =>
    resolver.resolve(path, value, starts)!.routes,
  respell({ document, reference: { start, end, starts } }, route, target, { resolver }) {
    const text = respell(document.text.slice(start, end), route, document.path, target);
    // A page's route need not follow its file, and an include cannot spell every path.
    const found = resolver.resolve(document.path, unescapeMarkdown(text), starts)?.found;
    return found?.path === resolver.locate(target)?.path ? text : undefined;
  },
};
