import { dirname, relative } from "../../path.ts";
import { walk } from "../../walk.ts";
import type { Manifests } from "../manifests.ts";
import { best, missing, type Runner, RUNS } from "../runner.ts";
import { SCRIPT_NAME } from "../scripts.ts";
import { TaskList } from "../task_list.ts";
import { parseToml, type Setting, stringsAt } from "../toml.ts";

/** The configs of every environment count, since a variable may choose one. */
const CONFIGS = [".toml", ".*.toml", "/config*.toml", "/conf.d/*.toml"]
  .flatMap((end) => [`mise${end}`, `.mise${end}`, `.config/mise${end}`]);
const TASK_FOLDERS = [
  "mise-tasks",
  ".mise-tasks",
  "mise/tasks",
  ".mise/tasks",
  ".config/mise/tasks",
];

function addSettings(tasks: TaskList, settings: Setting[]): void {
  for (const { path: [name, key], strings } of settings) {
    if (name) tasks.add(name);
    if (key === "alias" || key === "aliases") strings.forEach((alias) => tasks.add(alias));
  }
}

/** Each script in a folder of tasks is one. `test/unit.sh` is `test:unit`, with or without `.sh`. */
function addScripts(tasks: TaskList, manifests: Manifests, folder: string): void {
  if (manifests.isHollow(folder)) tasks.addUnreadable();
  for (const file of walk(manifests.fs, folder).files) {
    const text = manifests.text(file) ?? "";
    if (file.endsWith(".toml")) addSettings(tasks, parseToml(text));
    const name = relative(folder, file).replaceAll("/", ":");
    const header = text.match(/(?<=^(?:#|\/\/) ?(?:MISE|mise|\[MISE\]) ).*/gm) ?? [];
    const settings = parseToml(header.join("\n"));
    addSettings(tasks, settings.map(({ path, strings }) => ({ path: [name, ...path], strings })));
    tasks.add(name);
    tasks.add(name.replace(/\.\w+$/, "").replace(/:_default$/, ""));
  }
}

/** The tasks that one folder defines, or undefined when mise finds nothing there. */
function tasksIn(manifests: Manifests, folder: string): TaskList | undefined {
  const configs = CONFIGS.flatMap((glob) => manifests.expand(folder, glob))
    .filter((file) => manifests.isFile(file));
  const folders = TASK_FOLDERS.flatMap((path) => manifests.enter(folder, path) ?? []);
  if (configs.length + folders.length === 0) return undefined;
  const tasks = new TaskList(configs[0] ?? folders[0]);
  let includes: string[] | undefined;
  for (const config of configs) {
    const text = manifests.text(config);
    if (text === undefined) tasks.addUnreadable();
    const settings = parseToml(text ?? "");
    const own = settings.filter(({ path }) => path[0] === "tasks");
    addSettings(tasks, own.map(({ path, strings }) => ({ path: path.slice(1), strings })));
    const listed = stringsAt(settings, "task_config.includes");
    if (listed) includes = [...includes ?? [], ...listed];
  }
  for (const path of includes?.flatMap((glob) => manifests.expand(folder, glob)) ?? folders) {
    const [inner, text] = [manifests.enter(path, ""), manifests.text(path)];
    if (inner !== undefined) addScripts(tasks, manifests, inner);
    else if (text !== undefined) addSettings(tasks, parseToml(text));
    else if (!TASK_FOLDERS.includes(relative(folder, path))) tasks.addUnreadable();
  }
  return tasks;
}

/** `mise run`, which has the tasks of the folder and of every folder above it. */
export const mise: Runner = {
  program: "mise",
  noun: "task",
  manifest: "mise.toml",
  files: [...CONFIGS, ...TASK_FOLDERS.map((folder) => `${folder}/**`)],
  verbs: "run r",
  builtIns: "activate alias backends bin-paths bootstrap cache cfg completion config current " +
    "deactivate deps direnv doctor dr e edit en env exec fmt gen generate github global help i " +
    "implode install install-into latest link list ln local lock ls ls-remote mcp outdated p " +
    "plugin plugins prepare prune registry remove reshim rm search self-update set settings sh " +
    "shell sync t task tasks test-tool tool trust u uninstall unset unuse up upgrade use v " +
    "tool-alias tool-stub version w watch where which x",
  then: "arguments",
  options: {
    folder: "-C --cd",
    value: "-E --env -j --jobs -o --output -s --shell -t --tool --timeout",
    flag: "-c --continue-on-error -f --force -n --dry-run -q --quiet -r --raw -S --silent " +
      "-v --verbose -y --yes --skip-deps",
  },
  load: (manifests, file) => manifests.upwards(tasksIn, dirname(file)),
  run(task, { rest, hasVerb }, folder, manifests) {
    const lists = manifests.upwards(tasksIn, folder);
    if (lists.length === 0) return missing("manifest", task);
    // Without `run`, the word may be a subcommand of a newer mise.
    const mayBeProgram = !hasVerb && !SCRIPT_NAME.test(task);
    // `mise run lint ::: test` runs two tasks.
    const more = rest.filter((word, at) =>
      rest[at - 1]?.name === ":::" && /^[\w:-]+$/.test(word.name)
    );
    for (const { name, end } of [{ name: task, end: undefined }, ...more]) {
      const outcome = best(lists.map((list) => list.lookUp(name)));
      if (outcome.status !== "runs") {
        return outcome.status === "missing" ? { ...outcome, end, mayBeProgram } : outcome;
      }
    }
    return RUNS;
  },
};
