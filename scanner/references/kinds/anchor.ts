import type { Document } from "../../../markdown/document.ts";
import type { Kind } from "../kind.ts";
import { nearestName } from "../nearest_name.ts";
import type { Miss } from "../reference.ts";

interface AnchorMiss extends Miss {
  page: Document;
  fragment: string;
}

/** A link whose file exists, but has no such heading or id. */
export const anchor: Kind<AnchorMiss> = {
  name: "anchor",
  readsThePast: true,
  extract: (document) =>
    document.links().filter(({ value }) => value.includes("#"))
      .map((excerpt) => ({ ...excerpt, kind: "anchor", file: document.path })),
  resolve(reference, document, { resolver }) {
    const { found, fragment } = resolver.resolve(document.path, reference.value) ?? {};
    const page = found && fragment ? resolver.pageAt(found) : undefined;
    if (!page || !resolver.lacksAnchor(page, fragment!)) return undefined;
    return { reference, document, places: [], page, fragment: fragment! };
  },
  doubts: [],
  describe({ document, page, fragment }, { resolver }) {
    const nearest = nearestName(fragment, resolver.anchors(page).keys());
    const where = page === document ? "this document" : page.path;
    return `is no heading or id in ${where}${nearest ? `; the nearest is #${nearest}` : ""}`;
  },
};
