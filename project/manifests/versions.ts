import { type FileSystem, tryReadText } from "../file_system.ts";
import { asObject, parseJsonWithComments } from "../json.ts";
import { child } from "../path.ts";
import { dependenciesOf } from "./package_json.ts";

/** A version or range that a manifest gives for the project, a dependency or a runtime. */
export interface Declared {
  subject: string;
  role: "project" | "dependency" | "runtime";
  /** As written. */
  version: string;
  /** The operator that the manifest's format puts before a bare version. */
  implied: "" | "^" | ">=";
  source: string;
}

type Entry = [
  subject: unknown,
  version: unknown,
  role: Declared["role"],
  implied?: Declared["implied"],
];

function jsonEntries(text: string): Entry[] {
  const manifest = asObject(parseJsonWithComments(text));
  const pinned = [...Object.values(asObject(manifest.imports)), manifest.packageManager]
    .map((specifier) => /^(?:npm:|jsr:)?(@?[^@:]+)@([^/+]+)/.exec(String(specifier)));
  const dependencies = [dependenciesOf(manifest), asObject(manifest.peerDependencies)].flatMap(
    Object.entries,
  );
  return [
    [manifest.name, manifest.private ? undefined : manifest.version, "project"],
    ...Object.entries(asObject(manifest.engines)).map((
      [name, range],
    ): Entry => [name, range, "runtime"]),
    ...dependencies.map(([name, range]): Entry => [name, range, "dependency"]),
    ...pinned.map((match): Entry => [match?.[1], match?.[2], "dependency"]),
  ];
}

/** The plain string settings of a TOML file, each with its table. */
function tomlSettings(text: string): [table: string, key: string, value: string][] {
  let table = "";
  return text.split("\n").flatMap((line) => {
    table = /^\s*\[+([^\]]+)\]/.exec(line)?.[1].trim() ?? table;
    const [, key, value] =
      /^\s*"?([\w-]+)"? *= *(?:\{.{0,200}?\bversion *= *)?["']([^"']*)/.exec(line) ?? [];
    return key ? [[table, key, value] as [string, string, string]] : [];
  });
}

function tomlEntries(text: string, implied: Declared["implied"]): Entry[] {
  const settings = tomlSettings(text);
  const own = (key: string): string | undefined =>
    settings.find(([table, each]) =>
      each === key && /^((workspace\.)?package|project|tool\.poetry)$/.test(table)
    )?.[2];
  const requirements = implied === ""
    ? text.matchAll(/["']([A-Za-z][\w.-]*)(?:\[[\w,-]*\])? ?([=~<>]=[^"';\n]+)/g)
    : [];
  return [
    [own("name"), own("version"), "project"],
    ["rust", own("rust-version"), "runtime", ">="],
    ["python", own("requires-python"), "runtime"],
    ...settings.filter(([table]) => table.endsWith("dependencies"))
      .map((
        [, name, range],
      ): Entry => [name, range, name === "python" ? "runtime" : "dependency", implied]),
    ...[...requirements].map(([, name, range]): Entry => [name, range, "dependency"]),
  ];
}

const TOOL_NAMES: Record<string, string> = { nodejs: "node", golang: "go" };

const READERS: Record<string, (text: string) => Entry[]> = {
  "package.json": jsonEntries,
  "deno.json": jsonEntries,
  "deno.jsonc": jsonEntries,
  "Cargo.toml": (text) => tomlEntries(text, "^"),
  "pyproject.toml": (text) => tomlEntries(text, ""),
  "go.mod": (text) => [
    ["go", /^go (\S+)/m.exec(text)?.[1], "runtime", ">="],
    ...[...text.matchAll(/^(?:require |[ \t]+)(\S+) (v\S+)$/gm)].map((
      [, name, version],
    ): Entry => [name, version, "dependency"]),
  ],
  ".nvmrc": (text) => [["node", text.trim(), "runtime"]],
  ".tool-versions": (text) =>
    [...text.matchAll(/^(\w+)[ \t]+(\S+)/gm)].map((
      [, tool, version],
    ) => [TOOL_NAMES[tool] ?? tool, version, "runtime"]),
};

/** The names of the manifests that declare versions. */
export const VERSION_MANIFESTS = Object.keys(READERS);

/** Every version that the manifests in `folder` declare. */
export function declaredVersions(fs: FileSystem, folder: string): Declared[] {
  return VERSION_MANIFESTS.flatMap((name) => {
    const source = child(folder, name);
    const text = fs.stat(source) && tryReadText(fs, source);
    return (text ? READERS[name](text) : []).flatMap(([subject, version, role, implied = ""]) =>
      typeof subject === "string" && typeof version === "string"
        ? [{ subject, role, version, implied, source }]
        : []
    );
  });
}
