import { asObject, type JsonObject, parseJsonWithComments } from "../json.ts";
import { child, dirname } from "../path.ts";
import type { Manifests } from "./manifests.ts";

/** A folder with a `package.json` or a `deno.json`, as one runner sees it. */
export interface Package {
  folder: string;
  file: string;
  name?: string;
  /** Undefined when the manifest is not valid JSON. */
  scripts?: Map<string, unknown>;
  dependencies: string[];
  /** The globs of its workspace's members, if it is the root of one. */
  members?: string[];
}

/** A package.json's dependencies of every kind. */
export function dependenciesOf(manifest: JsonObject): JsonObject {
  const kinds = ["optionalDependencies", "devDependencies", "dependencies"];
  return Object.assign({}, ...kinds.map((kind) => asObject(manifest[kind])));
}

/** Reads a manifest in JSON whose scripts and members stand under the given keys. */
export function readPackage(
  manifests: Manifests,
  file: string,
  [scripts, members]: [string, string],
): Package {
  const value = parseJsonWithComments(manifests.text(file));
  const json = asObject(value);
  const { packages, members: listed } = asObject(json[members]);
  return {
    folder: dirname(file),
    file,
    name: typeof json.name === "string" ? json.name : undefined,
    scripts: value === undefined ? undefined : new Map(Object.entries(asObject(json[scripts]))),
    dependencies: Object.keys(dependenciesOf(json)),
    members: [json[members], packages, listed].find(Array.isArray)?.map(String),
  };
}

/** The package.json in `folder`, if there is one. */
export function nodePackage(manifests: Manifests, folder: string): Package | undefined {
  const file = child(folder, "package.json");
  if (!manifests.isFile(file)) return undefined;
  return readPackage(manifests, file, ["scripts", "workspaces"]);
}
