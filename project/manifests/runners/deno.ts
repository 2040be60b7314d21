import { dirname } from "../../path.ts";
import { nodePackage, readPackage } from "../package_json.ts";
import { best, type Runner } from "../runner.ts";
import { runInAll, runInSelected, runScript } from "../scripts.ts";
import { Packages } from "../workspace.ts";

/** The scripts of a package.json count as tasks of the deno.json beside it. */
const PACKAGES = new Packages((manifests, folder) => {
  const node = manifests.read(nodePackage, folder);
  const file = manifests.fileIn(folder, ["deno.json", "deno.jsonc"]);
  if (file === undefined) return node;
  const own = readPackage(manifests, file, ["tasks", "workspace"]);
  return {
    ...own,
    name: own.name ?? node?.name,
    scripts: own.scripts && new Map([...node?.scripts ?? [], ...own.scripts]),
    members: own.members || node?.members
      ? [...own.members ?? [], ...node?.members ?? []]
      : undefined,
  };
});

/** `deno task`. A member of a workspace can also run the tasks of its root. */
export const deno: Runner = {
  program: "deno",
  noun: "task",
  manifest: "deno.json",
  files: ["deno.json", "deno.jsonc", "package.json"],
  verbs: "task",
  shorthands: "",
  then: "arguments",
  options: {
    folder: "--cwd",
    file: "-c --config",
    filter: "-f --filter",
    all: "-r --recursive --members",
    optional: "--if-present --eval",
    value: "-j --jobs",
    flag: "-q --quiet --no-prefix --no-lock --env-file",
  },
  run(task, { options }, folder, manifests) {
    if (options.filter || options.all) {
      const workspace = PACKAGES.workspace(manifests, folder);
      if (!options.filter) return runInAll(task, workspace, true);
      return runInSelected(task, options.filter, workspace, (filter) => [
        ...new Set([
          ...workspace.named(filter),
          ...workspace.withUnscopedName(filter),
          ...workspace.withFolderName(filter),
        ]),
      ]);
    }
    const file = options.file?.at(-1);
    const above = PACKAGES.above(manifests, file ? dirname(file) : folder);
    const roots = above.slice(1).filter(({ members }) => members);
    const chosen = file ? [readPackage(manifests, file, ["tasks", "workspace"])] : [];
    return best([...chosen, above[0], ...roots].map((from) => runScript(task, from)));
  },
};
