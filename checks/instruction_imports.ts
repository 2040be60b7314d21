import { followImports, instructionsIn } from "../markdown/imports.ts";
import { Library } from "../markdown/library.ts";
import { gitIgnore, personalIgnoreRules, wouldIgnore } from "../project/ignore.ts";
import { lazy } from "../project/memo.ts";
import { ancestors } from "../project/path.ts";
import { shorten } from "../project/text.ts";
import { type Check, warnAbout } from "./check.ts";

/** Finds `@path` imports that Claude Code would skip without a word. */
export const check: Check = ({ fs, launch }) => {
  const entries = instructionsIn(fs, ancestors(launch.folder).reverse());
  const { missing, unreadable } = followImports(new Library(fs), entries);
  const ignores = lazy(() => gitIgnore(fs, personalIgnoreRules(fs, launch)));
  return warnAbout([
    ...unreadable.map(({ message }) => ({ line: shorten(message, 120), detail: message })),
    ...missing.filter(({ path }) => !wouldIgnore(ignores(), path)).map(({ document, excerpt }) => {
      const say = (file: string, target: string): string =>
        `${file}:${
          document.position(excerpt.start).line
        } imports @${target}, which is missing; fix or remove it`;
      return {
        line: say(shorten(document.path, 40), shorten(excerpt.value, 50)),
        detail: say(document.path, excerpt.value),
      };
    }),
  ], "Every import resolves");
};
