import { dirname, resolve } from "../../path.ts";
import type { Manifests } from "../manifests.ts";
import { missing, type Runner } from "../runner.ts";
import { TaskList } from "../task_list.ts";
import { entriesOf, field, parseYaml, textOf, type YamlNode } from "../yaml.ts";

const NAMES = ["yml", "yaml", "dist.yml", "dist.yaml"]
  .flatMap((end) => [`Taskfile.${end}`, `taskfile.${end}`]);
/** Aliases multiply includes. Past this many, the rest count as unreadable. */
const MAX_INCLUDES = 1000;

function namesOf(entry: YamlNode): string[] {
  return [entry.key, ...entriesOf(field(entry, "aliases")).map(textOf)];
}

function taskfileIn(manifests: Manifests, folder: string): string | undefined {
  return manifests.fileIn(folder, NAMES);
}

/** The Taskfile that a path names, itself or as its folder. */
function taskfileAt(manifests: Manifests, path: string): string {
  return taskfileIn(manifests, path) ?? path;
}

function outline(manifests: Manifests, file: string): YamlNode | undefined {
  const text = manifests.text(file);
  return text === undefined ? undefined : parseYaml(text);
}

function load(manifests: Manifests, top: string): TaskList {
  const tasks = new TaskList(top);
  const pending = [{ file: top, prefix: "", excluded: [] as string[], via: [] as string[] }];
  for (const { file, prefix, excluded, via } of pending) {
    const isReadable = pending.length < MAX_INCLUDES && !via.includes(file);
    const taskfile = isReadable ? manifests.read(outline, file) : undefined;
    if (!taskfile) tasks.addUnreadable(`${prefix.slice(0, -1)}*`);
    for (const entry of entriesOf(field(taskfile, "tasks"))) {
      if (excluded.includes(entry.key)) continue;
      if (entry.key === "<<") tasks.addComputed(`${prefix}*`);
      if (entry.key === "default") tasks.add(prefix.slice(0, -1));
      for (const name of namesOf(entry)) tasks.add(prefix + name);
    }
    for (const entry of entriesOf(field(taskfile, "includes"))) {
      const path = textOf(field(entry, "taskfile") ?? entry).replace(
        /^\{\{ ?\.TASKFILE_DIR ?\}\}/,
        ".",
      );
      const isFlat = textOf(field(entry, "flatten")) === "true";
      for (const namespace of isFlat ? [""] : namesOf(entry).map((name) => `${name}:`)) {
        pending.push({
          file: taskfileAt(manifests, resolve(dirname(file), path)),
          prefix: prefix + namespace,
          via: [...via, file],
          excluded: entriesOf(field(entry, "excludes")).map(textOf),
        });
      }
    }
  }
  return tasks;
}

/** Task, whose included files put their tasks under a namespace, as in `docs:build`. */
export const task: Runner = {
  program: "task",
  noun: "task",
  manifest: "Taskfile",
  files: ["*askfile*.yml", "*askfile*.yaml"],
  then: "tasks",
  options: {
    folder: "-d --dir",
    file: "-t --taskfile",
    value: "-C --concurrency -o --output -I --interval",
    flag: "-s --silent -v --verbose -f --force -p --parallel -w --watch -y --yes -n --dry " +
      "-x --exit-code",
  },
  load,
  run(name, { options }, folder, manifests) {
    const file = options.file
      ? taskfileAt(manifests, options.file.at(-1)!)
      : manifests.upwards(taskfileIn, folder).at(0);
    return file === undefined ? missing("manifest", name) : manifests.read(load, file).lookUp(name);
  },
};
