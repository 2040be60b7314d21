import { count } from "../../../project/text.ts";
import { ANCHOR_DOUBTS } from "../doubts/anchors.ts";
import type { Kind } from "../kind.ts";
import { type AnchorMiss, lackOf } from "../link_misses.ts";
import { nearestName } from "../nearest_name.ts";

/** In a document of more links, looking for the nearest heading would cost more than it helps. */
const MAX_LINKS_FOR_HINTS = 1000;

/** A link whose file exists, but has no such heading, id or line. */
export const anchor: Kind<AnchorMiss> = {
  name: "anchor",
  readsThePast: true,
  *extract(document, { resolver }) {
    for (const { start, end, value, starts } of resolver.linksOf(document)) {
      if (!starts && value.includes("#")) {
        yield { start, end, value, kind: "anchor", file: document.path };
      }
    }
  },
  resolve(reference, document, { resolver }) {
    const target = resolver.resolve(document.path, reference.value);
    const lack = target && lackOf(document.path, target, resolver);
    return lack && { reference, document, places: [], target, lack };
  },
  doubts: ANCHOR_DOUBTS,
  describe({ document, target, lack }, { resolver }) {
    if (!lack.page) {
      return `is past the end of ${target.found!.path}, which has ${count(lack.lines, "line")}`;
    }
    const nearest = resolver.linksOf(document).length <= MAX_LINKS_FOR_HINTS &&
      nearestName(target.fragment, resolver.fragments.names(lack.page, lack.site));
    const where = lack.page === document ? "this document" : lack.page.path;
    return `is no heading or id in ${where}${nearest ? `; the nearest is #${nearest}` : ""}`;
  },
};
