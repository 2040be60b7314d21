import { child } from "../project/path.ts";
import { type Check, warnAbout } from "./check.ts";
import { applyRules } from "./claude_code/finding.ts";
import { AGENT_FOLDERS, PLACEMENT_RULES } from "./claude_code/placement_rules.ts";

/** Finds skills, subagents, rules and their kin that Claude Code does not load as meant. */
export const check: Check = async ({ fs, launch }) => {
  const folders = [...new Set(["", launch.folder])];
  const problems = applyRules(PLACEMENT_RULES, folders.map((folder) => ({ fs, folder })));
  // Many projects have none of these folders, and their start is spared the readers.
  const equipped = folders.filter((folder) =>
    AGENT_FOLDERS.some((name) => fs.stat(child(folder, name)))
  );
  const inFolders = equipped.length === 0
    ? []
    : (await import("./claude_code/folder_rules.ts")).folderProblems(fs, equipped);
  return warnAbout([...problems, ...inFolders], "Every skill, subagent and rule loads");
};
