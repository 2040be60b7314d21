import { followImports } from "../markdown/imports.ts";
import { Library } from "../markdown/library.ts";
import { gitIgnore, personalIgnoreRules, wouldIgnore } from "../project/ignore.ts";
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
  return [
    ...unreadable.map(({ message }) => ({ line: shorten(message, 120), detail: message })),
    ...missing.filter(({ path }) => !wouldIgnore(ignores, path)).map(({ file, excerpt }) => {
      const { line } = library.read(file).position(excerpt.start);
      const say = (name: string, target: string): string =>
        `${name}:${line} imports @${target}, which is missing; fix or remove it`;
      return {
        line: say(shorten(file, 40), shorten(excerpt.value, 50)),
        detail: say(file, excerpt.value),
      };
    }),
  ];
}
