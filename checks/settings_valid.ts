import { SETTINGS_FILES } from "../markdown/loaded_files.ts";
import { type FileSystem, locate, readText, Unreadable } from "../project/file_system.ts";
import { jsonErrorLine, parseJson } from "../project/json.ts";
import { shorten } from "../project/text.ts";
import { CONFIG_FILE } from "../state/config.ts";
import { type Check, type Problem, warnAbout } from "./check.ts";
import { applyRules, problemAt, type Wording } from "./claude_code/finding.ts";
import { readJsonFiles, setupFiles } from "./claude_code/json_file.ts";
import { SERVER_RULES } from "./claude_code/server_rules.ts";
import { SETTINGS_RULES } from "./claude_code/settings_rules.ts";

/** The rule for a file that does not parse. */
export const NOT_JSON: Wording = {
  name: "not-json",
  fault: "is not valid JSON",
  effect: "ignores the whole file",
  remedy: "fix that line",
};

/** The rule for the root's shared settings when a session starts below the root. */
export const ABOVE_LAUNCH_FOLDER: Wording = {
  name: "settings-above-launch-folder",
  fault: "lies above the launch folder",
  effect: "does not load it",
  remedy: "start the session in the project's root",
  isRemark: true,
};

function syntaxProblem(fs: FileSystem, file: string): Problem | undefined {
  try {
    const text = readText(fs, file);
    if (!text?.trim() || parseJson(text) !== undefined) return undefined;
    return problemAt(NOT_JSON, { file, line: jsonErrorLine(text) });
  } catch (error) {
    if (error instanceof Unreadable) return { line: shorten(error.message, 120) };
    throw error;
  }
}

/** Finds settings and servers that Claude Code drops. They may hold secrets, so it quotes none. */
export const check: Check = ({ fs, launch: { folder }, settings }) => {
  const names = [...SETTINGS_FILES, ".mcp.json"];
  const parsed = readJsonFiles(fs, folder, names);
  const lists = parsed.filter(({ file }) => file.endsWith(".mcp.json"));
  const others = setupFiles(folder, names).filter(({ file }) =>
    !parsed.some((each) => each.file === file)
  );
  const [shared] = SETTINGS_FILES;
  return warnAbout([
    ...others.flatMap(({ file }) => syntaxProblem(fs, file) ?? []),
    ...applyRules(SETTINGS_RULES, parsed.filter((each) => !lists.includes(each))),
    ...applyRules(SERVER_RULES, lists),
    ...(folder !== "" && locate(fs, shared)
      ? [problemAt(ABOVE_LAUNCH_FOLDER, { file: shared })]
      : []),
    ...settings().problems.map(({ line, explanation }) => ({
      line: `${CONFIG_FILE}:${line} is not used: ${explanation}`,
    })),
  ], "The settings are well formed");
};
