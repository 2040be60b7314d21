import type { Document } from "../../markdown/document.ts";
import { type Mention, realPart } from "../../markdown/mentions.ts";
import { dirname, join, leavesRoot, nearAncestors } from "../../project/path.ts";
import type { Survey } from "../survey.ts";
import type { PlacedMention } from "./path_places.ts";

/** A sample of this many entries decides which folder a tree draws. */
const SAMPLE = 40;
/** No more folders of the tree's name than this are tried. */
const MAX_NAMESAKES = 10;

/** One way to lay a drawn tree over the project: `top` in the tree is `folder` in the project. */
interface Reading {
  top: string;
  folder: string;
}

function pathIn({ top, folder }: Reading, written: string): string {
  return join(folder || ".", written.slice(top.length));
}

function readingsOf(entries: Mention[], { path }: Document, survey: Survey): Reading[] {
  const above = nearAncestors(dirname(path));
  const asWritten = above.map((folder) => ({ top: "", folder }));
  const top = entries[0].written.replace(/\/$/, "");
  if (!entries.slice(1).every(({ written }) => written.startsWith(`${top}/`))) return asWritten;
  // The top line may be a folder's name without its path, or the name of the project's own folder.
  const namesakes = survey.pathsEndingIn(join(".", top)).slice(0, MAX_NAMESAKES);
  return [...asWritten, ...[...namesakes, ...above].map((folder) => ({ top, folder }))];
}

/**
 * The entries of one drawn tree, each written from the project's root. The tree is read in the way
 * that finds most of its entries, and as it is written where there is a tie.
 */
export function placeTree(entries: Mention[], document: Document, survey: Survey): PlacedMention[] {
  const sample = entries.filter(({ written }) => realPart(written) === written).slice(0, SAMPLE);
  const [{ reading, drawn }] = readingsOf(entries, document, survey).map((reading) => {
    const drawn = sample.filter(({ written }) => written.replace(/\/$/, "") !== reading.top)
      .map(({ written }) => pathIn(reading, written));
    return { reading, drawn, score: drawn.filter((path) => survey.locate(path)).length };
  }).sort((a, b) => b.score - a.score);
  return entries.flatMap((entry) => {
    const path = pathIn(reading, entry.written);
    return path === "" || leavesRoot(path) || realPart(path) !== path
      ? []
      : [{ ...entry, written: `/${path}`, drawn }];
  });
}
