import { SETTINGS_FILES } from "../markdown/loaded_files.ts";
import { type Check, warnAbout } from "./check.ts";
import { applyRules } from "./claude_code/finding.ts";
import { HOOK_RULES } from "./claude_code/hook_rules.ts";
import { hooksIn } from "./claude_code/hooks.ts";
import { readJsonFiles } from "./claude_code/json_file.ts";
import { SCRIPT_RULES, scriptsOf } from "./claude_code/script_rules.ts";

/** Finds hooks and status lines that can never run, which Claude Code does not report. */
export const check: Check = ({ fs, launch: { folder } }) => {
  const hooks = readJsonFiles(fs, folder, SETTINGS_FILES).flatMap((file) => hooksIn(file, folder));
  return warnAbout([
    ...applyRules(SCRIPT_RULES, hooks.flatMap(scriptsOf)),
    ...applyRules(HOOK_RULES, hooks),
  ], "Every hook can run");
};
