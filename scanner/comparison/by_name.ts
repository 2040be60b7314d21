// A name can newly be stale only if a changed file lost it, or its own line changed.

import { Library } from "../../markdown/library.ts";
import { type FileSystem, tryReadText } from "../../project/file_system.ts";
import { memo } from "../../project/memo.ts";
import { documentAdmitter } from "../exclusions.ts";
import { silencedLines } from "../inline_ignore.ts";
import { claimOf } from "../names/claims.ts";
import { mayKeepNames } from "../names/code_files.ts";
import { MAX_SPAN_LENGTH, namesIn } from "../names/mentions.ts";
import { isGuide, purposeFinder } from "../purpose.ts";
import type { Change, Reach } from "./change.ts";

/** A word with the dashes and quotes that make it a flag. */
const TOKEN = /["'`-]{0,3}\w[\w-]*["'`]?/g;

/** Guides are few, so it pays to have git search them for only a few words. */
const MAX_SOUGHT_WORDS = 4;

function wordsIn(text: string): string[] {
  return text.match(/\w+/g) ?? [];
}

/** The words that only removed files had as their own name or a folder's. */
function lostFileNames({ now, files, removed }: Change): string[] {
  const lost = new Set(removed.join("/").split(/[/.]/));
  for (const path of removed.length > 0 ? files : []) {
    const kept = path.split(/[/.]/).filter((word) => lost.has(word));
    if (kept.length > 0 && now.stat(path)?.kind === "file") {
      kept.forEach((word) => lost.delete(word));
    }
  }
  return [...lost];
}

function lostWords(change: Change): Set<string> {
  const { before, now, paths } = change;
  const tokensOf = (fs: FileSystem, path: string): Set<string> =>
    new Set(tryReadText(fs, path)?.match(TOKEN));
  const lost = paths.filter(mayKeepNames).flatMap((path) => {
    const kept = tokensOf(now, path);
    return [...tokensOf(before, path)].filter((token) => !kept.has(token));
  });
  return new Set(wordsIn([...lost, ...lostFileNames(change)].join(" ")));
}

/** For each name of a guide, all that its verdict takes from the guide. */
function usesIn(fs: FileSystem, path: string, { config, parsed }: Change): Map<string, string> {
  const library = new Library(fs, parsed);
  const document = documentAdmitter(fs, library)(path);
  const uses = new Map<string, string>();
  if (typeof document === "string") return uses;
  const purpose = purposeFinder(library, config, [])(path);
  const silenced = silencedLines(document);
  for (const mention of namesIn(document)) {
    const { start, end } = document.lineAt(mention.start);
    const line = document.text.slice(start, Math.min(end, start + 2000));
    const isSilenced = silenced.has(document.position(start).line);
    const use = [purpose, isSilenced, claimOf(mention), line];
    uses.set(mention.name, `${uses.get(mention.name)}\n${use}`);
  }
  return uses;
}

/** The names that a changed file lost, and those whose lines a changed guide has rewritten. */
export function byName(change: Change): Reach[] {
  const lost = lostWords(change);
  const changed = new Set(change.paths);
  const usesOf = memo((path: string) =>
    [change.before, change.now].map((fs) => usesIn(fs, path, change))
  );
  return [{
    covers: (path) => lost.size > 0 && isGuide(path),
    clues: lost.size > 0 && lost.size <= MAX_SOUGHT_WORDS ? [...lost] : undefined,
    mayReach: (text) =>
      text.split("`").some((piece) =>
        piece.length <= MAX_SPAN_LENGTH && wordsIn(piece).some((word) => lost.has(word))
      ),
    names: (name) => wordsIn(name).every((word) => lost.has(word)),
  }, {
    covers: (path) => changed.has(path),
    names: (name, { path }) => usesOf(path)[0].get(name) !== usesOf(path)[1].get(name),
  }];
}
