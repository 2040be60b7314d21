import { type FileSystem, readText, Unreadable } from "../project/file_system.ts";
import { jsonErrorLine, parseJson } from "../project/json.ts";
import { shorten } from "../project/text.ts";
import { CONFIG_FILE } from "../state/config.ts";
import { type Check, type Problem, SETTINGS_FILES, setupFiles, warnAbout } from "./check.ts";

function jsonProblem(fs: FileSystem, file: string): Problem | undefined {
  try {
    const text = readText(fs, file);
    if (!text?.trim() || parseJson(text) !== undefined) return undefined;
    const fault = `:${
      jsonErrorLine(text)
    } is not valid JSON, so the file is ignored; fix that line`;
    return { line: shorten(file) + fault, detail: file + fault };
  } catch (error) {
    if (error instanceof Unreadable) return { line: shorten(error.message, 120) };
    throw error;
  }
}

/** Finds settings that cannot be parsed. They may hold secrets, so it quotes none. */
export const check: Check = (ctx) => {
  const files = setupFiles(ctx, [...SETTINGS_FILES, ".mcp.json"]);
  return warnAbout([
    ...files.flatMap(({ file }) => jsonProblem(ctx.fs, file) ?? []),
    ...ctx.settings().problems.map(({ line, explanation }) => ({
      line: `${CONFIG_FILE}:${line} is not used: ${explanation}`,
    })),
  ], "The settings parse");
};
