import { resolve } from "../../path.ts";
import { type Runner, RUNS } from "../runner.ts";
import { NODE_PACKAGES, orServer, runInAll, runInSelected, runScript } from "../scripts.ts";

/** `npm run`. A workspace is chosen by its name, its folder, or a folder above it. */
export const npm: Runner = {
  program: "npm",
  noun: "script",
  manifest: "package.json",
  files: ["package.json", "server.js"],
  verbs: "run run-script",
  shorthands: "test start stop",
  then: "options",
  options: {
    folder: "--prefix -C",
    filter: "-w --workspace",
    all: "--workspaces -ws --ws",
    root: "--include-workspace-root -iwr",
    optional: "--if-present",
    value: "--loglevel --script-shell",
    flag: "-s --silent -q --quiet --verbose --ignore-scripts --foreground-scripts",
  },
  run(task, { options }, folder, manifests) {
    if (task === "env") return RUNS;
    const run = (script: string) => {
      if (!options.filter && !options.all) {
        return runScript(script, NODE_PACKAGES.above(manifests, folder)[0]);
      }
      const workspace = NODE_PACKAGES.workspace(manifests, folder);
      if (!options.filter) return runInAll(script, workspace, !!options.root);
      if (options.root && workspace.root?.scripts?.has(script)) return RUNS;
      return runInSelected(script, options.filter, workspace, (filter) =>
        [
          workspace.named(filter),
          workspace.at(resolve(folder, filter)),
        ].find((found) => found.length > 0) ?? workspace.at(resolve(folder, `${filter}/*`)));
    };
    // Without a script of that name, `restart` is `stop` and then `start`.
    const restarts = task === "restart" && orServer(run("start"), manifests).status === "runs";
    return restarts ? RUNS : orServer(run(task), manifests);
  },
};
