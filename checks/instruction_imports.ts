import { followImports, instructionsIn, possibleImports } from "../markdown/imports.ts";
import { ancestors } from "../project/path.ts";
import { type Check, warnAbout } from "./check.ts";

type Exact = typeof import("./import_problems.ts");

/** Finds `@path` imports that Claude Code would skip without a word. */
export const check: Check = async (ctx) => {
  const entries = instructionsIn(ctx.fs, ancestors(ctx.launch.folder).reverse());
  // Only when something that may be an import is missing is the Markdown reader worth loading.
  const { missing, unreadable } = followImports(
    ctx.fs,
    entries,
    (path) => possibleImports(ctx.fs, path),
  );
  const problems = missing.length + unreadable.length === 0
    ? []
    : (await import(import.meta.resolve("./import_problems.ts")) as Exact).importProblems(
      ctx,
      entries,
    );
  return warnAbout(problems, "Every import resolves");
};
