import { disk } from "../project/disk.ts";
import { dirname, join } from "../project/path.ts";
import { walk } from "../project/walk.ts";
import { ok, same } from "./support/assert.ts";
import { SOURCE } from "./support/project.ts";

/** A folder may import its own modules and those of the layers after it. */
const LAYERS = [["cli"], ["hooks"], ["checks"], ["scanner"], ["adr"], ["markdown", "state"], [
  "project",
]];
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(path.split("/")[0]));

const sources = LAYERS.flat().flatMap((folder) => walk(disk(SOURCE), folder).files).filter((path) =>
  path.endsWith(".ts")
)
  .map((path) => ({
    path,
    text: Deno.readTextFileSync(`${SOURCE}/${path}`).replace(/^\s*(\/\/|\/?\*).*/gm, ""),
  }));
const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(
    /(?:^(?:(?:im|ex)port .*|\}) from |^import |\bimport\((?:import\.meta\.resolve\()?)["`]([^"`]+)/gm,
  )].map(([, specifier]) => ({ path, specifier }))
);
const using = (pattern) =>
  sources.filter(({ text }) => pattern.test(text)).map(({ path }) => path).sort();

Deno.test("imports point one way, and never out of the project", () => {
  ok(imports.length > sources.length);
  const wrong = imports.filter(({ path, specifier }) => {
    const target = join(dirname(path), specifier);
    const isAllowed = target.split("/")[0] === path.split("/")[0] ||
      layerOf(target) > layerOf(path) || target === ".claude-plugin/plugin.json";
    return !specifier.startsWith(".") || !isAllowed;
  });
  same(wrong, []);
});

Deno.test("no module imports itself by way of others, not even for a type", () => {
  const importsOf = Map.groupBy(imports, ({ path }) => path);
  const [seen, cycles] = [new Set(), []];
  const visit = (path, trail) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" → "));
    if (seen.has(path)) return;
    seen.add(path);
    for (const { specifier } of importsOf.get(path) ?? []) {
      visit(join(dirname(path), specifier), [...trail, path]);
    }
  };
  for (const { path } of sources) visit(path, []);
  same(cycles, []);
});

Deno.test("no module can reach the network or a model, and only git.ts starts a program", () => {
  same(
    using(
      /\bfetch\(|WebSocket|EventSource|Deno\.(connect|listen|serve|resolveDns|dlopen|env)|\beval\(|new Function/,
    ),
    [],
  );
  same(using(/Deno\.(Command|run)\b/), ["project/git/git.ts"]);
});

Deno.test("only the state writer and the plan applier change files, and only the edges print", () => {
  same(using(/Deno\.(write|rename|remove|mkdir|chmod|symlink|copy)|createDurableFile\(/), [
    "project/apply_plan.ts",
    "project/durable_file.ts",
    "state/state_writer.ts",
  ]);
  same(using(/Deno\.std(out|err)/).filter((path) => !/^(cli|hooks)\//.test(path)), []);
});
