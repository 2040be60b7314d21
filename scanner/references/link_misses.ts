// What the kinds "link" and "anchor" share with their doubts.

import type { Document } from "../../markdown/document.ts";
import type { Link, Resolver, Target } from "../../markdown/resolver.ts";
import type { Route } from "../../markdown/routes.ts";
import type { Site } from "../../markdown/sites/generator.ts";
import type { Place } from "../../markdown/sites/place.ts";
import { lineOf } from "../../markdown/fragments.ts";
import { ancestors, join, relative } from "../../project/path.ts";
import type { Survey } from "../survey.ts";
import type { Evidence } from "./kind.ts";
import type { Miss, Reference } from "./reference.ts";

/** A link, as a reference of either kind. */
export type LinkReference = Reference & Link;

/** A link whose file is missing. */
export interface LinkMiss extends Miss<LinkReference, Route> {
  target: Target;
  /** In a site, where among its pages the file would lie. */
  place: Place | undefined;
}

/** What a link's file lacks: an anchor of a page, or a line. */
export type Lack = { page: Document; site: Site | undefined } | { page?: undefined; lines: number };

/** A link whose file is there, without the place that its fragment names. */
export interface AnchorMiss extends Miss<LinkReference> {
  target: Target;
  lack: Lack;
}

/** What the file that a link at `path` leads to lacks, if anything. */
export function lackOf(
  path: string,
  target: Target,
  { fragments, sites }: Resolver,
): Lack | undefined {
  const { found, fragment, routes: [route] } = target;
  if (!found || fragment === "") return undefined;
  const line = lineOf(fragment);
  const lines = line && found.kind === "file" ? fragments.lineCount(found.path) : undefined;
  if (line !== undefined && (lines === undefined || line <= lines)) return undefined;
  const page = fragments.pageAt(found);
  if (page) {
    // A symlink may bring a page into a site, whose slugs it then has.
    const site = target.isOnGitHub
      ? undefined
      : (found.kind === "file" && sites.of(route.path)) || sites.of(page.path);
    if (fragments.has(page, fragment, site)) return undefined;
    // A document outside the site is read on GitHub, and so is what it links to.
    if (site && !sites.of(path) && fragments.has(page, fragment, undefined)) return undefined;
    if (lines === undefined) return { page, site };
  }
  return lines === undefined ? undefined : { lines };
}

/** Whether nothing shows which file the link meant. If something does, the link is a fault. */
export async function isNowhere(evidence: Evidence): Promise<boolean> {
  return await evidence.whereabouts() === undefined;
}

/** Whether a link works from another path at which a symlink shows its document. */
export function worksFromASymlink(
  { document: { path }, reference }: Miss<LinkReference>,
  { aliasesOf, resolver }: Survey,
  works: (alias: string, target: Target) => boolean,
): boolean {
  return ancestors(path).some((real) =>
    aliasesOf(real).some((symlink) => {
      const alias = join(symlink, relative(real, path));
      const target = resolver.resolve(alias, reference.value, reference.starts);
      return target?.found !== undefined && target.found.kind !== "outside" && works(alias, target);
    })
  );
}
