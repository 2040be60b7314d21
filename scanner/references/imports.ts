import type { Document } from "../../markdown/document.ts";
import { followImports, instructionsIn } from "../../markdown/imports.ts";
import { respellImport } from "../../markdown/rewrite.ts";
import { ancestors, dirname, join } from "../../project/path.ts";
import type { Survey } from "../signal.ts";
import type { Meaning, Suspect } from "./suspect.ts";

const INSTRUCTIONS = /(^|\/)((\.claude\/)?CLAUDE(\.local)?\.md|AGENTS\.md|\.claude\/rules\/.*)$/s;

/** The `@path` imports in `documents` that Claude Code would try to load, in any folder, and miss. */
export function brokenImports(documents: Document[], survey: Survey): Suspect[] {
  const folders = new Set(
    survey.files.filter((path) => /CLAUDE|AGENTS|\.claude/.test(path) && INSTRUCTIONS.test(path))
      .map((path) => path.replace(INSTRUCTIONS, "")),
  );
  const entries = new Set(
    [...folders].flatMap((folder) => instructionsIn(survey.fs, ancestors(folder))),
  );
  const inScope = new Map(documents.map((document) => [document.path, document]));
  return followImports(
    survey.fs,
    [...entries],
    (path) => survey.resolver.library.read(path).imports(),
  ).missing
    .filter(({ file, path }) => inScope.has(file) && !survey.mayBeAbsent(path))
    .map(({ file, excerpt, meant }): Suspect => {
      const document = inScope.get(file)!;
      const respell = (target: string): string | undefined =>
        respellImport(excerpt.value, document.path, target);
      const meanings = (
        path: string,
      ): Meaning[] => [{ path: join(dirname(path), excerpt.value), respell }];
      const problem = meant
        ? `is not beside this file, so Claude Code skips it; write @${meant}`
        : "does not exist, so Claude Code skips it";
      return {
        ...excerpt,
        value: `@${excerpt.value}`,
        document,
        kind: "import",
        problem,
        meanings,
      };
    });
}
