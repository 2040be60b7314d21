import { type FileSystem, tryReadText } from "../file_system.ts";
import { asObject, parseJsonWithComments } from "../json.ts";
import { child } from "../path.ts";
import { dependenciesOf } from "./package_json.ts";
import { parseToml, stringsAt } from "./toml.ts";

/** A version or range that a manifest gives for the project, a dependency or a runtime. */
export interface Declared {
  subject: string;
  role: "project" | "dependency" | "runtime";
  /** As written. */
  version: string;
  /** The operator that the manifest's format puts before a bare version. */
  implied: "" | "^" | ">=" | "~=";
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

const PACKAGE_TABLES = ["package", "workspace.package", "project", "tool.poetry"];
/** The tables and lists whose strings are requirements as pip writes them. */
const REQUIREMENTS =
  /^(project\.(optional-)?dependencies|dependency-groups|tool\.uv\.dev-dependencies)/;
const REQUIREMENT = /^([A-Za-z][\w.-]*)(?:\[[^\]]*\])? *\(?([=~<>!][^;)]+)/;

function tomlEntries(text: string, implied: Declared["implied"]): Entry[] {
  const settings = parseToml(text);
  const own = (key: string): string | undefined =>
    PACKAGE_TABLES.map((table) => stringsAt(settings, `${table}.${key}`)?.[0]).find(Boolean);
  const dependencies = settings.flatMap(({ path, strings }): Entry[] => {
    if (REQUIREMENTS.test(path.join("."))) {
      return strings.map((each) => REQUIREMENT.exec(each))
        .map((found) => [found?.[1], found?.[2].trim(), "dependency"]);
    }
    const [table = "", name] = path.at(-1) === "version" ? path.slice(-3) : path.slice(-2);
    const role = name === "python" ? "runtime" : "dependency";
    return table.endsWith("dependencies") ? [[name, strings[0], role, implied]] : [];
  });
  return [
    [own("name"), own("version"), "project"],
    ["rust", own("rust-version"), "runtime", ">="],
    ["python", own("requires-python"), "runtime"],
    ...dependencies,
  ];
}

/** Only `require` says what is used. `exclude`, `replace` and `retract` name other versions. */
function goEntries(text: string): Entry[] {
  let block = "";
  return text.split("\n").flatMap((line): Entry[] => {
    const words = line.split("//")[0].match(/[()]|[^\s()]+/g) ?? [];
    if (words[1] === "(" || words[0] === ")") block = words.at(-1) === ")" ? "" : words[0]!;
    const [directive, name, version] = block ? [block, ...words] : words;
    if (directive === "go") return [["go", name, "runtime", ">="]];
    return directive === "require" ? [[name, version, "dependency"]] : [];
  });
}

/** A line may list several versions of a tool, and all are installed. */
function toolEntries(text: string): Entry[] {
  return text.split("\n").flatMap((line) => {
    const [tool, ...versions] = line.split("#")[0].trim().split(/\s+/);
    return versions.map((version): Entry => [TOOL_NAMES.get(tool) ?? tool, version, "runtime"]);
  });
}

const TOOL_NAMES = new Map([["nodejs", "node"], ["golang", "go"]]);

const READERS: Record<string, (text: string) => Entry[]> = {
  "package.json": jsonEntries,
  "deno.json": jsonEntries,
  "deno.jsonc": jsonEntries,
  "Cargo.toml": (text) => tomlEntries(text, "^"),
  "pyproject.toml": (text) => tomlEntries(text, ""),
  "go.mod": goEntries,
  ".nvmrc": (text) => [["node", text.replace(/#.*/g, "").trim(), "runtime"]],
  ".tool-versions": toolEntries,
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
