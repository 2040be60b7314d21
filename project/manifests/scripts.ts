// What npm, pnpm, yarn, bun and deno have in common: they choose packages, and look for a script.

import { dirname } from "../path.ts";
import type { Manifests } from "./manifests.ts";
import { nodePackage, type Package } from "./package_json.ts";
import { best, missing, type Outcome, RUNS, unknown } from "./runner.ts";
import { Packages, type Workspace } from "./workspace.ts";

/** The packages of npm, yarn and bun. */
export const NODE_PACKAGES = new Packages(nodePackage);

/** No common package installs a program under one of these names, so they can only be scripts. */
export const SCRIPT_NAME =
  /^(dev|build|start|test|lint|format|fmt|typecheck|type-check|check|preview|watch|coverage|e2e|bench|docs|setup|clean|generate|migrate|seed|deploy|release|.+:.+)$/;

/** What running `script` in one package would do. */
export function runScript(script: string, from: Package | undefined): Outcome {
  if (!from) return missing("manifest", script);
  if (!from.scripts) return unknown("unreadable_manifest");
  if (!from.scripts.has(script)) return missing("task", script, from.file);
  return { status: "runs", isProgram: String(from.scripts.get(script)).split(" ")[0] === script };
}

/** What running `script` in every package of a workspace would do. One that has it is enough. */
export function runInAll(script: string, workspace: Workspace, withRoot: boolean): Outcome {
  if (workspace.withScript(script).some((each) => withRoot || each !== workspace.root)) return RUNS;
  if (workspace.isIncomplete) return unknown("unreadable_manifest");
  return missing(workspace.packages.length > 0 ? "task" : "manifest", script);
}

/** What running `script` would do in the packages that `select` gives for each filter. */
export function runInSelected(
  script: string,
  filters: string[],
  workspace: Workspace,
  select: (filter: string) => Package[],
): Outcome {
  if (workspace.packages.length === 0) return missing("manifest", script);
  return best(filters.map((filter) => {
    const selected = select(filter);
    if (selected.length === 1) return runScript(script, selected[0]);
    if (workspace.withScript(script).some((each) => selected.includes(each))) return RUNS;
    if (workspace.isIncomplete) return unknown("unreadable_manifest");
    return selected.length === 0 ? missing("package", filter) : missing("task", script);
  }));
}

/** The words with which a package's dependencies are named, and its scripts start programs. */
function programsOf(manifests: Manifests, folder: string): Set<string> {
  const { dependencies = [], scripts = [] } = manifests.read(nodePackage, folder) ?? {};
  const starts = [...scripts].flatMap(([, body]) => String(body).split(/&&|[;|]/))
    .map((command) => command.trim().split(" ")[0]);
  return new Set([...dependencies.map((name) => name.replace(/^@.*\//, "")), ...starts]);
}

/** For a runner that starts an installed program when it finds no script of that name. */
export function orProgram(
  outcome: Outcome,
  hasVerb: boolean,
  folder: string,
  manifests: Manifests,
): Outcome {
  if (outcome.status !== "missing" || outcome.lacks !== "task") return outcome;
  const near = NODE_PACKAGES.above(
    manifests,
    outcome.manifest ? dirname(outcome.manifest) : folder,
  );
  if (near.some((each) => manifests.read(programsOf, each.folder).has(outcome.name))) {
    return { status: "runs", isProgram: true };
  }
  const installsAny = !hasVerb || near.some(({ dependencies }) => dependencies.length > 0);
  return { ...outcome, mayBeProgram: installsAny && !SCRIPT_NAME.test(outcome.name) };
}

/** Without a `start` script, npm, pnpm and yarn start `server.js`. */
export function orServer(outcome: Outcome, manifests: Manifests): Outcome {
  const file = outcome.status === "missing" && outcome.name === "start" && outcome.manifest;
  return file && manifests.isFile(file.replace(/package\.json$/, "server.js")) ? RUNS : outcome;
}
