import { child, resolve } from "../../path.ts";
import type { Manifests } from "../manifests.ts";
import { nodePackage, type Package } from "../package_json.ts";
import type { Runner } from "../runner.ts";
import { orProgram, orServer, runInAll, runInSelected, runScript } from "../scripts.ts";
import { Packages, type Workspace } from "../workspace.ts";
import { entriesOf, field, parseYaml, textOf } from "../yaml.ts";

const PACKAGES = new Packages((manifests, folder) => {
  const own = manifests.read(nodePackage, folder);
  const file = child(folder, "pnpm-workspace.yaml");
  const text = manifests.text(file);
  if (text === undefined) return own && { ...own, members: undefined };
  const members = entriesOf(field(parseYaml(text), "packages")).map(textOf);
  return { folder, file, scripts: new Map(), dependencies: [], ...own, members };
});

/** A filter is a name, whose scope may be left off if that leaves one package, or a `./folder`. */
function select(workspace: Workspace, folder: string, filter: string): Package[] {
  const subject = filter.replace(/^\.\.\.\^?|\^?\.\.\.$/g, "");
  // What is left out, or what changed since a commit, may be any package.
  if (/^!|\]$/.test(subject)) return workspace.packages;
  const path = /\{(.*)\}$/.exec(subject)?.[1] ?? (subject[0] === "." ? subject : undefined);
  const named = path === undefined ? workspace.named(subject) : workspace.at(resolve(folder, path));
  const unscoped = subject.includes("*")
    ? workspace.named(`@*/${subject}`)
    : workspace.withUnscopedName(subject);
  const found = named.length === 0 && unscoped.length === 1 ? unscoped : named;
  // Dots add the packages that it depends on, or that depend on it.
  return found.length > 0 && subject !== filter ? workspace.packages : found;
}

function includesRoot(manifests: Manifests, folder: string): boolean {
  return [".npmrc", "pnpm-workspace.yaml"].some((name) =>
    /^include-?workspace-?root\W+true/im.test(manifests.text(child(folder, name)) ?? "")
  );
}

/** `pnpm run`. Without `run`, a word that is no script starts an installed program. */
export const pnpm: Runner = {
  program: "pnpm",
  noun: "script",
  manifest: "package.json",
  files: ["package.json", "pnpm-workspace.yaml", ".npmrc"],
  verbs: "run run-script",
  builtIns: "add approve-builds audit bin c cache ci config create dedupe deploy dlx docs " +
    "doctor env exec fetch help i import info init install install-test it licenses link list " +
    "ll ln login logout ls outdated pack patch patch-commit patch-remove prune publish rb " +
    "rebuild recursive remove restart rm root self-update server setup store t uninstall " +
    "unlink up update upgrade version view whoami why",
  then: "arguments",
  options: {
    folder: "-C --dir --prefix",
    filter: "-F --filter --filter-prod",
    all: "-r --recursive --parallel",
    root: "-w --workspace-root --include-workspace-root",
    optional: "--if-present",
    value: "--reporter --workspace-concurrency --loglevel",
    flag: "-s --silent --stream --sequential --no-bail --aggregate-output",
  },
  run(task, { options, hasVerb, rest }, folder, manifests) {
    const workspace = () => PACKAGES.workspace(manifests, folder);
    // `pnpm test` is a subcommand, which reads options after its name too.
    const isSpread = task === "test" && !hasVerb &&
      rest.some(({ name }) => /^(-[rF]$|--filter|--recursive)/.test(name));
    if (options.filter) {
      if (options.root && workspace().root?.scripts?.has(task)) {
        return runScript(task, workspace().root);
      }
      const choose = (filter: string) => select(workspace(), folder, filter);
      const outcome = runInSelected(task, options.filter, workspace(), choose);
      return hasVerb ? outcome : orProgram(outcome, hasVerb, folder, manifests);
    }
    if (options.all || isSpread) {
      const { root } = workspace();
      const withRoot = !!options.root || !root?.members?.length ||
        manifests.read(includesRoot, root.folder);
      return runInAll(task, workspace(), withRoot);
    }
    const above = PACKAGES.above(manifests, folder);
    const from = options.root && above.find(({ members }) => members) || above[0];
    const outcome = orServer(runScript(task, from), manifests);
    return hasVerb ? outcome : orProgram(outcome, hasVerb, folder, manifests);
  },
};
