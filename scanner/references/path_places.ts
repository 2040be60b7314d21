// Where a mentioned path is looked for.

import type { Document } from "../../markdown/document.ts";
import { type Mention, realPart } from "../../markdown/mentions.ts";
import type { Location } from "../../project/file_system.ts";
import { child, dirname, join, leavesRoot, nearAncestors } from "../../project/path.ts";
import type { Survey } from "../survey.ts";
import type { Miss, Place, Reference } from "./reference.ts";

/** A mention of a part of the project. */
export interface PlacedMention extends Mention {
  /** For an entry of a tree, a sample of the paths that the tree draws. */
  drawn?: string[];
}

export interface PathReference extends Reference, PlacedMention {}

/** A project path, and the folder that it was reached from. */
export interface PathPlace extends Place {
  base?: string;
}

export type PathMiss = Miss<PathReference, PathPlace>;

/** Whether a path is one name, with no folder before it. */
export function isBareName(written: string): boolean {
  return !/\/./.test(realPart(written).replace(/^\.\//, ""));
}

/** The names that a path from any folder would end in, unless it says where it starts. */
export function tailOf({ written, form }: Mention): string | undefined {
  return form === "tree" || /^(\/|\.\.\/)/.test(written) ? undefined : join(".", realPart(written));
}

/** What a path may mean: from the document's folder, or any above it, such as its package. */
export function placesOf(documentPath: string, written: string): PathPlace[] {
  const real = realPart(written);
  const bases = real.startsWith("/") ? [""] : nearAncestors(dirname(documentPath));
  const tail = join(".", real);
  return bases.map((base) => ({
    base,
    path: leavesRoot(tail) ? join(base, tail) : child(base, tail),
  }))
    .filter(({ path }) => !leavesRoot(path));
}

/** The nearest thing that a mention names, if it exists. */
export function findMentioned(
  { path }: Document,
  { written }: Mention,
  { locate }: Survey,
): Location | undefined {
  for (const place of placesOf(path, written)) {
    const found = locate(place.path);
    if (found) return found;
  }
}
