import { type FileSystem, locate, tryReadText } from "../file_system.ts";
import { asObject, type JsonObject, parseJsonWithComments } from "../json.ts";
import { child, dirname, join } from "../path.ts";
import { makeTargets } from "./makefile.ts";

/** The kinds of manifest that name tasks. npm, pnpm, yarn and bun share "package". */
export type TaskKind = "package" | "deno" | "make" | "just";

/** The tasks of one manifest. */
export interface Tasks {
  file: string;
  /** The package's name. */
  name?: string;
  /** True also when only running the tool could tell. */
  mayHave(task: string): boolean;
  /** The names of its dependencies, which may install programs. */
  dependencies?: string[];
}

/** The names that each kind of manifest goes by, in the order in which its tool looks. */
export const MANIFEST_NAMES: Record<TaskKind, string[]> = {
  package: ["package.json"],
  deno: ["deno.json", "deno.jsonc", "package.json"],
  make: ["GNUmakefile", "makefile", "Makefile"],
  just: ["justfile", "Justfile", ".justfile", "JUSTFILE"],
};

/** A JSON manifest's fields, or undefined when it cannot be read. */
function readJsonManifest(fs: FileSystem, file: string): JsonObject | undefined {
  const value = parseJsonWithComments(tryReadText(fs, file));
  return value === undefined ? undefined : asObject(value);
}

/** A package.json's dependencies of every kind. */
export function dependenciesOf(manifest: JsonObject | undefined): JsonObject {
  const kinds = ["optionalDependencies", "devDependencies", "dependencies"];
  return Object.assign({}, ...kinds.map((kind) => asObject(manifest?.[kind])));
}

function jsonTasks(fs: FileSystem, file: string, kind: TaskKind): Tasks {
  const manifest = readJsonManifest(fs, file);
  // `deno task` runs the scripts of the package.json beside its config too.
  const beside = kind === "deno"
    ? readJsonManifest(fs, child(dirname(file), "package.json"))
    : manifest;
  const tasks = { ...asObject(beside?.scripts), ...asObject(kind === "deno" && manifest?.tasks) };
  const hasServer = (): boolean =>
    kind === "package" && !!locate(fs, child(dirname(file), "server.js"));
  return {
    file,
    name: typeof manifest?.name === "string" ? manifest.name : undefined,
    mayHave: (task) => !manifest || Object.hasOwn(tasks, task) || (task === "start" && hasServer()),
    dependencies: Object.keys(dependenciesOf(manifest)),
  };
}

function justRecipes(fs: FileSystem, file: string): (task: string) => boolean {
  const recipes = new Set<string>();
  const files = new Set([file]);
  for (const each of files) {
    const text = tryReadText(fs, each);
    if (text === undefined || /^set +fallback/m.test(text)) return () => true;
    for (const [, path] of text.matchAll(/^import\?? +["']([^"'\n]+)/gm)) {
      files.add(join(dirname(each), path));
    }
    for (const [, name] of text.matchAll(/^(?:alias +|mod\?? +|\[[^\]\n]*\] *)?@?([\w-]+)/gm)) {
      recipes.add(name);
    }
  }
  return (task) => recipes.has(task.split("::")[0]);
}

/** The tasks in `file`. */
export function readTasks(fs: FileSystem, file: string, kind: TaskKind): Tasks {
  if (kind === "make") return { file, mayHave: makeTargets(fs, file) };
  return kind === "just" ? { file, mayHave: justRecipes(fs, file) } : jsonTasks(fs, file, kind);
}
