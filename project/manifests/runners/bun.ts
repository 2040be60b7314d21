import { join, resolve } from "../../path.ts";
import { type Runner, RUNS } from "../runner.ts";
import { NODE_PACKAGES, orProgram, runInAll, runInSelected, runScript } from "../scripts.ts";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts"];

/** `bun run`, which also runs a source file, with or without its extension, or a program. */
export const bun: Runner = {
  program: "bun",
  noun: "script",
  manifest: "package.json",
  files: ["package.json"],
  verbs: "run",
  builtIns: "a add audit build c ci create exec feedback help i info init install link list " +
    "outdated patch pm publish remove repl rm test unlink update upgrade why x",
  then: "arguments",
  options: {
    folder: "--cwd",
    filter: "-F --filter",
    all: "--workspaces",
    optional: "--if-present",
    value: "--elide-lines --env-file --shell",
    flag: "--silent -b --bun --watch --hot --smol --parallel --sequential",
  },
  run(task, { options, hasVerb }, folder, manifests) {
    if (options.filter || options.all) {
      const workspace = NODE_PACKAGES.workspace(manifests, folder);
      if (!options.filter) return runInAll(task, workspace, false);
      return runInSelected(task, options.filter, workspace, (filter) => {
        if (filter[0] === "!") return workspace.packages;
        return filter[0] === "." ? workspace.at(resolve(folder, filter)) : workspace.named(filter);
      });
    }
    const outcome = runScript(task, NODE_PACKAGES.above(manifests, folder)[0]);
    if (outcome.status !== "missing") return outcome;
    // A file that is missing is a matter for the check of paths.
    const isFile = /\/|\.([cm]?[jt]sx?|html|sh)$/.test(task) ||
      EXTENSIONS.flatMap((end) => [task + end, `${task}/index${end}`])
        .some((path) => manifests.isFile(join(folder, path)));
    return isFile ? RUNS : orProgram(outcome, hasVerb, folder, manifests);
  },
};
