import { checkContext } from "../../checks/check.ts";
import { scriptsRunBy } from "../../checks/hook_scripts.ts";
import { REGISTRY } from "../../checks/registry.ts";
import { runCheck } from "../../checks/runner.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { includes, lacks, same } from "../support/assert.ts";
import { ADRS, checkedDocs, Project } from "../support/project.ts";

/** The details of a check's warning; none when it is fine. */
async function warnings(name, files, folder = "") {
  const ctx = checkContext(
    { root: "/p", inGit: true, folder },
    new Date(),
    memoryFileSystem(Object.entries(files), "/p"),
  );
  const { details = [], error } = await runCheck(
    REGISTRY.find((check) => check.name === name),
    ctx,
  );
  same(error, undefined);
  return details;
}

function settings(command) {
  return JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } });
}

Deno.test("invalid settings are named by file and line, and never quoted", async () => {
  const [json, config] = await warnings("settings-valid", {
    "pkg/.mcp.json": '{\n"a": s3cret\n}',
    ".cc-os/config": "\ns3cret = 1",
  }, "pkg");
  includes(json, "pkg/.mcp.json:2");
  includes(config, ".cc-os/config:2");
  lacks(json + config, "s3cret");
  same(
    await warnings("settings-valid", { ".mcp.json": "\ufeff{}\r\n", ".claude/settings.json": "" }),
    [],
  );
});

Deno.test("the scripts that a hook command is sure to run", () => {
  const sure = {
    '"$CLAUDE_PROJECT_DIR"/h/a.sh --all': ["pkg/h/a.sh", true],
    "FOO=1 python3 -u ${CLAUDE_PROJECT_DIR}/a.py 2>/dev/null": ["pkg/a.py", false],
    "uv run --script h/a.py": ["pkg/h/a.py", false],
    'cd "$CLAUDE_PROJECT_DIR/web" && npx tsx "my hook.ts"': ["pkg/web/my hook.ts", false],
    "jq -r .file | ./fmt": ["pkg/fmt", true],
    "timeout 5 bash -c './a.sh'": ["pkg/a.sh", true],
  };
  for (const [command, [path, direct]] of Object.entries(sure)) {
    same(scriptsRunBy(command, "pkg"), [{ path, direct }], command);
  }
  const unsure = [
    "./a.sh || true",
    "[ -f a.sh ] && sh a.sh",
    "$TOOLS/a.sh",
    "~/a.sh",
    "/usr/bin/a",
    "echo a/b.sh > c/d.sh",
    "python3 -m a.b",
    "node -e 'a.b'",
    "cd $X && ./a.sh",
    "npx @scope/tool",
    "npx github:a/b",
    "deno run jsr:@a/b/c.ts",
    "bun run lint.fix",
    "node_modules/.bin/eslint",
    "npx prettier a.ts",
  ];
  for (const command of unsure) same(scriptsRunBy(command, ""), [], command);
});

Deno.test("settings of any shape give no warning about hooks", async () => {
  for (
    const text of [
      "null",
      "[]",
      '{"hooks":7}',
      '{"hooks":{"a":[null,{"hooks":[{"command":3}]}]}}',
      "{",
    ]
  ) {
    same(await warnings("hook-commands", { ".claude/settings.json": text }), []);
  }
});

Deno.test("a missing script warns, and so does one run directly without its execute bit", async () => {
  const project = new Project({
    ...ADRS,
    ...checkedDocs(),
    ".claude/a.sh": "",
    ".claude/settings.json": settings(".claude/a.sh; sh .claude/b.sh"),
  });
  const details = async () => (await project.json("status hook-commands --json")).checks[0].details;
  includes((await project.hook()).banner, ".claude/a.sh, which is not executable", "+1 more");
  Deno.chmodSync(`${project.root}/.claude/a.sh`, 0o755);
  same(await details(), [
    ".claude/settings.json runs .claude/b.sh, which is missing; restore it or remove the hook",
  ]);
});

Deno.test("imports are followed through cycles, for four hops, from every file that loads", async () => {
  const chain = {
    "CLAUDE.md": "@1.md",
    "1.md": "@2.md @CLAUDE.md",
    "2.md": "@3.md",
    "3.md": "@4.md @near.md",
    "4.md": "@far.md",
  };
  same(await warnings("instruction-imports", chain), [
    "3.md:1 imports @near.md, which is missing; fix or remove it",
  ]);
  for (
    const file of [
      ".claude/CLAUDE.md",
      "CLAUDE.local.md",
      ".claude/rules/a/b.md",
      "AGENTS.md",
      "pkg/CLAUDE.md",
    ]
  ) {
    same(
      (await warnings("instruction-imports", { [file]: "**@gone.md**." }, "pkg")).length,
      1,
      file,
    );
  }
});

Deno.test("an import that counts from the root is told how to count from its file", async () => {
  const files = { ".claude/rules/a.md": "@docs/style.md", "docs/style.md": "" };
  same(await warnings("instruction-imports", files), [
    ".claude/rules/a.md:1 imports @docs/style.md, which is not beside it; write @../../docs/style.md",
  ]);
});

Deno.test("what only looks like an import, or may be absent, gives no warning", async () => {
  const text =
    "a@b.md @jane.doe @types/node @scope/chart.js (@a.md) `@b.md` <!-- @c.md --> @~/d.md @mine.md\n\n```\n@e.md\n```";
  same(
    await warnings("instruction-imports", {
      "CLAUDE.md": text,
      ".gitignore": "mine.md",
      "AGENTS.md": "@gone.md",
    }),
    [],
  );
});

Deno.test("an instruction file that is a pipe is a warning, and hides nothing", async () => {
  const project = new Project(ADRS);
  await project.exec(["mkfifo", "CLAUDE.md"]);
  includes(
    (await project.hook()).banner,
    "CLAUDE.md cannot be read",
    "instruction-imports",
    "doc-hygiene",
  );
});

Deno.test("a number is shared only by different records of one series in one folder", async () => {
  const files = (...names) => Object.fromEntries(names.map((name) => [`docs/adr/${name}.md`, ""]));
  includes(
    (await warnings("adr-numbers", files("0002-a", "ADR-2-b")))[0],
    "0002-a.md and docs/adr/ADR-2-b.md",
  );
  same(
    await warnings("adr-numbers", {
      ...files("0002-a", "0002-b"),
      ".cc-os/config": "adr.shared_numbers = 2",
    }),
    [],
  );
  const distinct = files(
    "20240301-a",
    "20240301-b",
    "2024-03-01-a",
    "2024-03-01-b",
    "0000-template",
    "0000-a",
    "0001-a",
    "0001-a.de",
    "x/0001-b",
    "ADR-UI-0001-c",
  );
  same(await warnings("adr-numbers", distinct), []);
});

Deno.test("a project's text cannot flood or drive the terminal", async () => {
  const files = {
    ...ADRS,
    ...checkedDocs(),
    ".claude/settings.json": settings(`sh \x1b\u009b${"x".repeat(200)}.sh`),
  };
  lacks((await new Project(files).hook()).banner, "\x1b", "\u009b", "x".repeat(60));
});
