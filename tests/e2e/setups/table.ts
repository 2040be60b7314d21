// Small set-ups, under the name of the rule that each shows. A row has one `healthy` project and
// its `faulty` twins, and `works` tells from a session whether the client took the thing in. It may
// give the model's `replies` and the folder to start in, `cwd`.

import { FOLDER_RULES } from "../../../checks/claude_code/folder_rules.ts";
import { HOOK_RULES } from "../../../checks/hook_commands.ts";
import { IMPORT_RULES } from "../../../checks/claude_code/import_problems.ts";
import { PLACEMENT_RULES } from "../../../checks/claude_code/placement_rules.ts";
import { SCRIPT_RULES } from "../../../checks/claude_code/script_rules.ts";
import { SERVER_RULES } from "../../../checks/claude_code/server_rules.ts";
import { SETTINGS_RULES } from "../../../checks/claude_code/settings_rules.ts";
import { ABOVE_LAUNCH_FOLDER, NOT_JSON } from "../../../checks/settings_valid.ts";
import { disk } from "../../../project/disk.ts";
import { findings } from "../../checks/findings.ts";
import { includes, ok, same } from "../../support/assert.ts";
import { Project } from "../../support/project.ts";
import { AGENT_FILES } from "./agent_files.ts";
import { HOOKS } from "./hooks.ts";
import { IMPORTS } from "./imports.ts";
import { SETTINGS } from "./settings.ts";

export const RULES = [
  NOT_JSON,
  ABOVE_LAUNCH_FOLDER,
  ...SETTINGS_RULES,
  ...SERVER_RULES,
  ...HOOK_RULES,
  ...SCRIPT_RULES,
  ...Object.values(IMPORT_RULES),
  ...PLACEMENT_RULES,
  ...FOLDER_RULES,
];

/** Every project of the table, with its row's fields, its rule, and whether it is faulty. */
export const SETUPS = Object.entries({ ...SETTINGS, ...HOOKS, ...IMPORTS, ...AGENT_FILES })
  .flatMap(([name, rows]) =>
    [rows].flat().flatMap(({ healthy, faulty, cwd = "", ...row }) =>
      Object.entries({ [`the healthy twin of ${Object.keys(faulty)[0]}`]: healthy, ...faulty })
        .map(([label, files]) => ({
          ...row,
          title: `${name}: ${label}`,
          rule: RULES.find((rule) => rule.name === name),
          isFaulty: files !== healthy,
          files,
          cwd,
        }))
    )
  );

/** A project of these files, in which those in bin/ are executable. */
export function build(files) {
  const project = new Project(files);
  for (const path of Object.keys(files).filter((path) => path.startsWith("bin/"))) {
    Deno.chmodSync(`${project.root}/${path}`, 0o755);
  }
  return project;
}

/** Asserts that cc-os reports a faulty set-up by its own rule, and says nothing of a healthy one. */
export async function assertVerdict({ rule, isFaulty, cwd }, project) {
  const { warnings, remarks } = await findings(disk(project.root), cwd);
  if (!isFaulty) return same([...warnings, ...remarks], []);
  const [said, unsaid] = rule.isRemark ? [remarks, warnings] : [warnings, remarks];
  ok(said.length > 0, "cc-os said nothing");
  for (const line of said) includes(line, ...rule.fault.split("%"), rule.remedy.split("%")[0]);
  same(unsaid, []);
}
