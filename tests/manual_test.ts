// The manual and the manifests say what the code does.

import { REGISTRY } from "../checks/registry.ts";
import { COMMANDS } from "../cli/commands.ts";
import { GENERATORS } from "../markdown/sites.ts";
import { doubtsOf } from "../scanner/references/judge.ts";
import { KINDS } from "../scanner/references/kinds/all.ts";
import { SIGNALS } from "../scanner/signals/all.ts";
import { DEFAULTS } from "../state/config.ts";
import { includes, ok, same } from "./support/assert.ts";
import { EXAMPLES } from "./support/manual_examples.ts";
import { Project, SOURCE } from "./support/project.ts";

const PAGES = [...Deno.readDirSync(`${SOURCE}/docs`)].filter(({ isFile }) => isFile)
  .map(({ name }) => `docs/${name}`);

const read = (path) => Deno.readTextFileSync(`${SOURCE}/${path}`);
const namesOf = (list) => list.map(({ name }) => name);
/** The names in the first column of a page's tables. */
const rows = (page) =>
  [...read(page).matchAll(/^\| (`[^|]+`) \|/gm)].flatMap(([, cell]) =>
    cell.slice(1, -1).split("`, `")
  );
const blocks = (page, language) =>
  [...read(page).matchAll(/^```(.*)\n([^]*?)^```/gm)]
    .filter(([, info]) => language.test(info)).map(([, , code]) => code);

/** Output without what differs between runs, or is only layout: commit ids, and JSON's spaces. */
function comparable(output) {
  const text = /^[[{]/.test(output) ? JSON.stringify(JSON.parse(output)) : output.trimEnd();
  return text.replace(/\b[\da-f]{7,40}\b/g, (id) => "0".repeat(id.length));
}

Deno.test("the manual lists every check", () => {
  same(rows("docs/checks.md"), namesOf(REGISTRY));
});

Deno.test("the manual lists every signal and kind of reference", () => {
  same(rows("docs/signals.md").sort(), namesOf([...SIGNALS, ...KINDS]).sort());
});

Deno.test("the manual lists every doubt, and no other", () => {
  const listed = ["docs/references.md", "docs/sites.md", "docs/tasks.md"].flatMap(rows);
  same(
    listed.filter((name) => /^[a-z_]+$/.test(name)).sort(),
    namesOf([...new Set(KINDS.flatMap(doubtsOf))]).sort(),
  );
});

Deno.test("the manual lists every site generator", () => {
  includes(read("docs/sites.md"), ...Object.keys(GENERATORS).flatMap((names) => names.split(", ")));
});

Deno.test("the manual lists every config key", () => {
  same(
    rows("docs/configuration.md").filter((name) => /^[a-z]+\.(?!md$|json$)/.test(name)),
    Object.keys(DEFAULTS),
  );
});

Deno.test("the manual lists every command with its usage", () => {
  includes(
    read("docs/commands.md"),
    ...COMMANDS.map(({ name, usage }) => `cc-os ${name} ${usage}`.trim()),
  );
});

Deno.test("the README lists every page of the manual", () => {
  includes(read("README.md"), ...PAGES.map((page) => `](${page}) |`));
});

for (const page of ["README.md", ...PAGES]) {
  const shown = blocks(page, /^(text|console|json output)$/);
  const examples = Object.entries(EXAMPLES[page] ?? {});
  if (shown.length + examples.length === 0) continue;
  Deno.test(`the output in ${page} is real`, async (test) => {
    same(examples.length, shown.length, "each block of output has an entry in EXAMPLES");
    for (const [at, [name, run]] of examples.entries()) {
      await test.step(name, async () => same(comparable(shown[at]), comparable(await run())));
    }
  });
}

Deno.test("the README's commands run", async () => {
  const project = new Project({ "README.md": "# A\n", "src/billing/tax.ts": "" }).commit();
  const lines = blocks("README.md", /^sh$/).join("").split("\n");
  const commands = lines.filter((line) => line.startsWith("cc-os "));
  ok(commands.length > 3);
  for (const command of commands) {
    const script = `cc_os() { sh "$0/bin/cc-os" "$@"; }; ${command.replace("cc-os", "cc_os")}`;
    await project.exec(["sh", "-c", script, project.plugin]);
  }
  ok(lines.some((line) => line.startsWith("deno task scan ")));
  const task = [Deno.execPath(), "task", "--config", `${SOURCE}/deno.json`, "scan", "."];
  includes((await project.exec(task)).stdout, "docs/adr/README.md");
});

Deno.test("CI runs the README's test command", () => {
  includes(read("README.md"), "\ndeno task test\n");
  includes(read(".ci/run"), " deno task test\n");
});

Deno.test("one version number serves every manifest", async () => {
  const { plugins } = JSON.parse(read(".claude-plugin/marketplace.json"));
  const versions = plugins.map(({ source }) =>
    `cc-os ${JSON.parse(read(`${source}/.claude-plugin/plugin.json`)).version}\n`
  );
  same(versions, Array(4).fill((await new Project().run("--version")).stdout));
});
