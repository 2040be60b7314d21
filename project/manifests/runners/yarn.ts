import { type Runner, RUNS } from "../runner.ts";
import {
  NODE_PACKAGES,
  orProgram,
  orServer,
  runInAll,
  runInSelected,
  runScript,
} from "../scripts.ts";

/** `yarn run`, in version 1 and in later ones. What runs in either counts. */
export const yarn: Runner = {
  program: "yarn",
  noun: "script",
  manifest: "package.json",
  files: ["package.json"],
  verbs: "run",
  builtIns: "add audit autoclean bin cache check config constraints create dedupe dlx exec " +
    "explain focus global help import info init install licenses link list login logout node " +
    "npm outdated pack patch patch-commit plugin policies publish rebuild remove search set " +
    "stage tag unlink unplug up upgrade upgrade-interactive version versions why",
  then: "arguments",
  options: {
    folder: "--cwd",
    filter: "workspace",
    all: "workspaces",
    root: "-T --top-level",
    flag: "-s --silent --verbose foreach -A --all -p --parallel -t --topological -i -v",
  },
  run(task, { options, hasVerb }, folder, manifests) {
    if (task === "env") return RUNS;
    const workspace = () => NODE_PACKAGES.workspace(manifests, folder);
    const above = NODE_PACKAGES.above(manifests, folder);
    const outcome = options.all
      ? runInAll(task, workspace(), true)
      : options.filter
      ? runInSelected(task, options.filter, workspace(), workspace().named)
      : runScript(task, options.root && above.find(({ members }) => members) || above[0]);
    // Since version 2, a name with a colon is found in whichever workspace has it.
    const isShared = outcome.status === "missing" && outcome.lacks === "task" &&
      task.includes(":") && workspace().withScript(task).length === 1;
    return isShared ? RUNS : orProgram(orServer(outcome, manifests), hasVerb, folder, manifests);
  },
};
