import { followImports } from "../markdown/imports.ts";
import { Library } from "../markdown/library.ts";
import { tryReadText } from "../project/file_system.ts";
import { gitIgnore, personalIgnoreRules, wouldIgnore } from "../project/ignore.ts";
import { isWithin } from "../project/path.ts";
import { shorten } from "../project/text.ts";
import type { CheckContext, Problem } from "./check.ts";

/** What Claude Code would fail to load from `entries`. A file that git ignores may be absent. */
export function importProblems({ fs, launch }: CheckContext, entries: string[]): Problem[] {
  const library = new Library(fs);
  const { missing, unreadable } = followImports(
    fs,
    entries,
    (path) => library.read(path).imports(),
  );
  const ignores = gitIgnore(fs, personalIgnoreRules(fs, launch));
  // A submodule that is not checked out is an empty folder.
  const submodules = [...tryReadText(fs, ".gitmodules")?.matchAll(/^\s*path *= *(.+)/gm) ?? []].map(
    (found) => found[1].trim(),
  );
  const isInSubmodule = (path: string): boolean =>
    submodules.some((folder) => isWithin(folder, path) && !fs.list(folder)?.size);
  return [
    ...unreadable.map(({ message }) => ({ line: shorten(message, 120), detail: message })),
    ...missing.filter(({ path }) => !wouldIgnore(ignores, path) && !isInSubmodule(path)).map(
      ({ file, excerpt, meant }) => {
        const { line } = library.read(file).position(excerpt.start);
        const say = (fit: (text: string, length: number) => string): string =>
          `${fit(file, 40)}:${line} imports @${fit(excerpt.value, 50)}, which is ${
            meant ? `not beside it; write @${fit(meant, 50)}` : "missing; fix or remove it"
          }`;
        return { line: say(shorten), detail: say((text) => text) };
      },
    ),
  ];
}
