import { justfileIn, readJustfile } from "../justfile.ts";
import type { Manifests } from "../manifests.ts";
import { best, missing, type Outcome, type Runner, RUNS, unknown } from "../runner.ts";

type Step = { name: string; end: number };

/** Follows a command line through modules, and past each recipe's arguments to the next recipe. */
function follow(manifests: Manifests, top: string, words: Step[]): Outcome {
  let [file, namespace] = [top, ""];
  for (let at = 0; at < words.length; at++) {
    for (const name of words[at].name.split("::").filter(Boolean)) {
      const { recipes, modules, isIncomplete } = manifests.read(readJustfile, file);
      if (recipes.has(name)) {
        [file, namespace, at] = [top, "", at + recipes.get(name)!];
        break;
      }
      // What follows a recipe may be a remark, so only what looks like a name is held against it.
      if (at > 0 && !/^[\w-]+$/.test(name)) return RUNS;
      if (modules.has(name) ? !modules.get(name) : isIncomplete) {
        return unknown("unreadable_manifest");
      }
      if (!modules.has(name)) {
        return { ...missing("task", namespace + name, top), end: words[at].end };
      }
      [file, namespace] = [modules.get(name)!, `${namespace}${name}::`];
    }
  }
  return RUNS;
}

/** just. With `set fallback`, a recipe that is not found is looked for in the next justfile above. */
export const just: Runner = {
  program: "just",
  noun: "recipe",
  manifest: "justfile",
  files: ["*ustfile", "*ustFile", "*USTFILE", "*.just"],
  then: "arguments",
  options: {
    file: "-f --justfile",
    optional: "--allow-missing",
    value: "-d --working-directory -E --dotenv-path --dotenv-filename --shell --color",
    flag: "-q --quiet -n --dry-run -v --verbose --yes --no-deps --no-dotenv --unstable",
  },
  load: readJustfile,
  run(task, { options, rest, end }, folder, manifests) {
    // `just web/build` and `just web/ build` start in the folder `web`.
    const slash = task.lastIndexOf("/") + 1;
    const start = manifests.enter(folder, task.slice(0, slash));
    if (start === undefined) return unknown("unknown_folder");
    const words = [{ name: task.slice(slash), end }, ...rest];
    if (options.file) return follow(manifests, options.file.at(-1)!, words);
    const outcomes: Outcome[] = [missing("manifest", task)];
    for (const file of manifests.upwards(justfileIn, start)) {
      outcomes.push(follow(manifests, file, words));
      if (!manifests.read(readJustfile, file).fallsBack) break;
    }
    return best(outcomes);
  },
};
