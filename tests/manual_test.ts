// The manual and the manifests say what the code does.

import { REGISTRY } from "../checks/registry.ts";
import { COMMANDS } from "../cli/commands.ts";
import { GENERATORS } from "../markdown/sites.ts";
import { REFERENCE_KINDS } from "../scanner/references/suspect.ts";
import { SIGNALS } from "../scanner/signals/all.ts";
import { DEFAULTS } from "../state/config.ts";
import { includes, ok, same } from "./support/assert.ts";
import { Project, SOURCE } from "./support/project.ts";

const read = (path) => Deno.readTextFileSync(`${SOURCE}/${path}`);
const rows = (page) => [...read(page).matchAll(/^\| `([^`]+)` \|/gm)].map((row) => row[1]);
const blocks = (language) =>
  [...read("README.md").matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map((
    block,
  ) => block[1]);

Deno.test("the manual lists every check, signal, generator, config key and command", () => {
  same(rows("docs/checks.md"), REGISTRY.map(({ name }) => name));
  same(
    rows("docs/signals.md").sort(),
    [...SIGNALS.map(({ name }) => name), ...REFERENCE_KINDS].sort(),
  );
  includes(
    read("docs/sites.md"),
    ...Object.keys(GENERATORS).flatMap((names) => names.split(", ")),
  );
  same(
    rows("docs/configuration.md").filter((name) => /^[a-z]+\./.test(name)),
    Object.keys(DEFAULTS),
  );
  includes(
    read("docs/commands.md"),
    ...COMMANDS.map(({ name, usage }) => `cc-os ${name} ${usage}`.trim()),
  );
});

Deno.test("one version number serves every manifest", async () => {
  const { plugins } = JSON.parse(read(".claude-plugin/marketplace.json"));
  const versions = plugins.map(({ source }) =>
    `cc-os ${JSON.parse(read(`${source}/.claude-plugin/plugin.json`)).version}\n`
  );
  same(versions, Array(4).fill((await new Project().run("--version")).stdout));
});

Deno.test("the README's banner and check output are real", async () => {
  const project = new Project({
    "README.md": "# Kettle\n\nStart with [the setup](docs/setup.md).\n",
    "CLAUDE.md": "# Rules\n\n@docs/style.md\n\nRun `npm run typecheck` first.\n",
    "package.json": "{}",
    "docs/setup.md": "# Setup\n",
    "docs/adr/README.md": "",
  }).commit().move("docs/setup.md", "docs/install.md").commit();
  const [banner, check] = blocks("text");
  same(banner.replace("SessionStart:startup says: ", ""), `${(await project.hook()).banner}\n`);
  same(check, `$ cc-os check\n${(await project.run("check", { code: 1 })).stdout}`);
});

Deno.test("the README's commands run", async () => {
  const project = new Project({ "README.md": "# A\n" }).commit();
  const lines = blocks("sh").join("").split("\n");
  const commands = lines.filter((line) => line.startsWith("cc-os "));
  ok(commands.length > 3);
  for (const command of commands) {
    await project.exec([
      "sh",
      "-c",
      `cc_os() { sh "$0/bin/cc-os" "$@"; }; ${command.replace("cc-os", "cc_os")}`,
      project.plugin,
    ]);
  }
  ok(lines.some((line) => line.startsWith("deno task scan ")));
  const { stdout } = await project.exec([
    Deno.execPath(),
    "task",
    "--config",
    `${SOURCE}/deno.json`,
    "scan",
    ".",
  ]);
  includes(stdout, "docs/adr/README.md");
});
