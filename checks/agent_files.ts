import { type Check, warnAbout } from "./check.ts";
import { readAgentFolder } from "./claude_code/agent_folder.ts";
import { applyRules } from "./claude_code/finding.ts";
import { HEADER_RULES } from "./claude_code/header_rules.ts";
import { PLACEMENT_RULES } from "./claude_code/placement_rules.ts";

/** Finds skills, subagents, rules and their kin that Claude Code does not load as meant. */
export const check: Check = ({ fs, launch }) => {
  const folders = [...new Set(["", launch.folder])].map((folder) => readAgentFolder(fs, folder));
  return warnAbout(
    applyRules([...PLACEMENT_RULES, ...HEADER_RULES], folders),
    "Every skill, subagent and rule loads",
  );
};
