// Runs the cases of each task runner in the real tool. A tool that is not on PATH is skipped.

import { RUNNER_CASES } from "../scanner/runner_cases.ts";
import { same } from "../support/assert.ts";
import { Project } from "../support/project.ts";

const PATH = `${Deno.env.get("PATH")}:${Deno.execPath().replace(/\/[^/]*$/, "")}`;
/** pnpm and deno say so, and exit 0, when a filter leaves them nothing to run. */
const RAN_NOTHING = /No projects matched|No matching task/;

function isInstalled(program) {
  const args = ["-c", 'command -v "$0"', program];
  return new Deno.Command("sh", { args, env: { PATH } }).outputSync().success;
}

for (const [program, { files, run, fail }] of Object.entries(RUNNER_CASES)) {
  const name = `the real ${program} runs the commands that cc-os accepts, and no others`;
  Deno.test({ name, ignore: !isInstalled(program) }, () => {
    const project = new Project(files);
    for (const path of Object.keys(files).filter((path) => files[path].startsWith("#!"))) {
      Deno.chmodSync(`${project.root}/${path}`, 0o755);
    }
    const env = {
      PATH,
      MISE_TRUSTED_CONFIG_PATHS: project.root,
      MISE_OFFLINE: "1",
      npm_config_update_notifier: "false",
    };
    const runs = (line) => {
      const { success, stdout, stderr } = project.command(["sh", "-c", line], { env }).outputSync();
      const output = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
      return success && (output.includes("RAN") || !RAN_NOTHING.test(output));
    };
    same([...run, ...fail].filter(runs), run);
  });
}
