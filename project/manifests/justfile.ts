import { child, dirname, join, resolve } from "../path.ts";
import type { Manifests } from "./manifests.ts";

/** What a justfile and the files that it imports define. */
export interface Justfile {
  /** How many arguments each recipe or alias may take. */
  recipes: Map<string, number>;
  /** The file of each module, or undefined when it is not there. */
  modules: Map<string, string | undefined>;
  fallsBack: boolean;
  /** The file, or one that it imports, cannot be read. */
  isIncomplete: boolean;
}

/** Strings and comments are blanked, so that a colon in one is not seen. */
const OPAQUE = /'[^'\n]*'|"[^"\n]*"|`[^`\n]*`|#.*/g;
const RECIPE = /^(?:\[[^\]\n]*\] *)*@?([A-Za-z_][\w-]*)(?![\w-])([^:\n]*):(?!=)/gm;
const ALIAS = /^alias +([\w-]+) *:=/gm;
const IMPORT = /^import\?? +x?["']([^"'\n]+)/gm;
const MODULE = /^(?:\[[^\]\n]*\] *)*mod\?? +([\w-]+)(?: +x?["']([^"'\n]+))?/gm;

/** The justfile in a folder. Its name may be in any letter case. */
export function justfileIn(manifests: Manifests, folder: string): string | undefined {
  if (manifests.enter(folder, "") !== folder) return undefined;
  const names = [...manifests.fs.list(folder)?.keys() ?? []];
  const name = names.find((each) => /^\.?justfile$/i.test(each));
  return name && child(folder, name);
}

function moduleFile(manifests: Manifests, folder: string, name: string, path?: string) {
  const place = resolve(folder, path ?? name);
  const files = [path === undefined ? `${place}.just` : place, join(place, "mod.just")];
  return files.find((file) => manifests.isFile(file)) ?? justfileIn(manifests, place);
}

/** Reads a justfile with its imports. Its modules are read when a command enters them. */
export function readJustfile(manifests: Manifests, top: string): Justfile {
  const found: Justfile = {
    recipes: new Map(),
    modules: new Map(),
    fallsBack: false,
    isIncomplete: false,
  };
  const files = new Set([top]);
  for (const file of files) {
    const text = manifests.text(file) ?? "";
    found.isIncomplete ||= manifests.text(file) === undefined;
    found.fallsBack ||= /^set +fallback\b(?! *:= *false)/m.test(text);
    for (const [, path] of text.matchAll(IMPORT)) files.add(resolve(dirname(file), path));
    for (const [, name, path] of text.matchAll(MODULE)) {
      found.modules.set(name, moduleFile(manifests, dirname(file), name, path));
    }
    const heads = text.replaceAll("\\\n", " ").replace(/^[ \t].*/gm, "");
    for (const [, name, parameters] of heads.replace(OPAQUE, "_").matchAll(RECIPE)) {
      // A default or an option makes the count uncertain, so all that follows may be arguments.
      const isOpen = /[*+=]/.test(parameters);
      found.recipes.set(name, isOpen ? Infinity : parameters.match(/\S+/g)?.length ?? 0);
    }
    for (const [, name] of text.matchAll(ALIAS)) found.recipes.set(name, Infinity);
  }
  return found;
}
