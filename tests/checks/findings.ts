import { checkContext } from "../../checks/check.ts";
import { REGISTRY } from "../../checks/registry.ts";
import { runCheck } from "../../checks/runner.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { same } from "../support/assert.ts";

const SETUP_CHECKS = ["settings-valid", "hook-commands", "instruction-imports", "agent-files"];

/** What the set-up checks say of a launch in `folder`, as `cc-os status` lists it. */
export async function findings(fs, folder = "") {
  const ctx = checkContext({ root: fs.root, inGit: true, folder }, new Date(), fs);
  const found = { warnings: [], remarks: [] };
  for (const check of REGISTRY.filter(({ name }) => SETUP_CHECKS.includes(name))) {
    const { details = [], remarks = [], error } = await runCheck(check, ctx);
    same(error, undefined);
    found.warnings.push(...details);
    found.remarks.push(...remarks);
  }
  return found;
}

/** The warnings about a project of these files. */
export async function warningsIn(files, folder) {
  return (await findings(memoryFileSystem(Object.entries(files), "/p"), folder)).warnings;
}
