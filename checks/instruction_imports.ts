import { roughReading } from "../markdown/imports.ts";
import { whatLoads } from "../markdown/loading.ts";
import { readProse } from "../project/file_system.ts";
import { type Check, warnAbout } from "./check.ts";

type Exact = typeof import("./claude_code/import_problems.ts");

/** Finds `@path` imports that Claude Code would skip without a word. */
export const check: Check = async (ctx) => {
  const { fs, launch } = ctx;
  const rough = whatLoads(fs, [launch.folder], (path) => roughReading(readProse(fs, path)));
  // Only when something that may be an import goes wrong is the Markdown reader worth loading.
  const problems = rough.missing.length + rough.skipped.length + rough.unreadable.length === 0
    ? []
    : (await import(import.meta.resolve("./claude_code/import_problems.ts")) as Exact)
      .importProblems(ctx);
  return warnAbout(problems, "Every import loads");
};
