// A reference to a file that a change touched spells at least a part of that file's name.

import { isDocument } from "../../markdown/document.ts";
import { ancestors, basename, dirname, isWithin, stem } from "../../project/path.ts";
import type { Change, Reach } from "./change.ts";
import { lostExcuses } from "./excuses.ts";

/** A letter or digit that is written as an escape could hide any name. */
const ESCAPED = [
  String.raw`%(?:3\d|[46][1-9a-f]|[57][\da])`,
  String.raw`&#x?(?:4[89]|[5-9]\w|1[012]\d);`,
];
/** A link such as `../#setup` names a folder, and so its front page, by dots alone. */
const ONLY_DOTS = /(?:^|[(<"'=]|: )[./]+(?:[#)>"']|$)/m;

/** A pattern for a name in any spelling: its words, with any escapes between them. */
export function spellings(name: string): string {
  const pieces = name.replace(/^[^a-z\d]+|[^a-z\d]+$/gi, "").split(/([^a-z\d]+)/i).slice(0, 39);
  return pieces.map((piece, at) => at % 2 === 0 ? piece : `.{1,${piece.length * 9}}`).join("");
}

function isFrontPage(path: string): boolean {
  return isDocument(path) && /^(readme|_?index)\b/i.test(basename(path));
}

/**
 * A page may be named without its extension, and a module too once its folder is given. A word of
 * a sentence is no such name, and neither is a part of a web address.
 */
function withoutExtension(name: string, isPage: boolean): string {
  const pattern = spellings(name);
  if (!/^[a-z\d](.*[a-z\d])?$/i.test(name)) return pattern;
  const lead = isPage ? `(?<!(?:[A-Za-z,] |(?<!%\\w)[A-Za-z])${pattern})` : `(?<=/${pattern})`;
  return `${pattern}(?![A-Za-z]|\\.md)${lead}(?<!://\\S{0,300})`;
}

/** The references that name one of `paths` without its extension. A route may be in lower case. */
export function namingBare(paths: string[]): Reach[] {
  const patterns = paths.flatMap((path) =>
    [stem(path), stem(path).toLowerCase()].map((name) => withoutExtension(name, isDocument(path)))
  );
  return holding(patterns, "", paths.map(stem).map(spellings));
}

/** What a file still has can only be missed through a fragment, such as a heading or a line. */
function fragmentsOf(path: string): string[] {
  const names = [
    stem(path),
    ...isFrontPage(path) && path.includes("/") ? [basename(dirname(path))] : [],
  ];
  return names.map((name) => `${spellings(name)}[^\\s#]{0,${20 + name.length * 9}}#`);
}

/** The references whose target holds any of `patterns`. `clues` are simpler ones, for git. */
export function holding(patterns: string[], flags = "i", clues = patterns): Reach[] {
  if (patterns.length === 0) return [];
  const pattern = new RegExp([...new Set(patterns), ...ESCAPED].join("|"), flags);
  return [{
    mayReach: (text) => pattern.test(text),
    clues: [...clues, ...ESCAPED],
    // Where a drawn tree lies is told by all of its entries.
    references: (reference) =>
      pattern.test(reference.value) || ("form" in reference && reference.form === "tree"),
  }];
}

/** The files and folders that only one of the two snapshots has. */
export function cameOrWent({ before, now, paths }: Change): string[] {
  return [...new Set(paths.flatMap(ancestors))].filter((path) =>
    !now.stat(path) || !before.stat(path)
  );
}

/** The references that name a changed file, a folder that came or went, or what was excused. */
export function byTarget(change: Change): Reach[] {
  const { paths, removed } = change;
  const frontPages = paths.filter(isFrontPage).map(dirname);
  const emptied = removed.filter(isFrontPage).map(dirname).filter(Boolean);
  return [
    ...namingBare(removed),
    ...holding([
      ...paths.filter((path) => !removed.includes(path)).flatMap(fragmentsOf),
      ...[...cameOrWent(change), ...emptied].map((path) => spellings(basename(path))),
      ...lostExcuses(change).map((piece) => piece.replace(/[^\w/-]/g, ".")),
    ]),
    {
      covers: (path) => frontPages.some((folder) => isWithin(folder, path)),
      mayReach: (text) => ONLY_DOTS.test(text),
      references: ({ value }) => ONLY_DOTS.test(value),
    },
  ];
}
