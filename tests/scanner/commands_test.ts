import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { mayAlterCommands } from "../../scanner/references/commands/affected.ts";
import { mayHoldCommand } from "../../scanner/references/commands/extract.ts";
import { SMALL_WORDS, STAND_INS } from "../../scanner/references/doubts/command_context.ts";
import { same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { seeded } from "../support/random.ts";
import { scan, signals } from "../support/scan.ts";
import { RUNNER_CASES } from "./runner_cases.ts";

async function faults(source) {
  return signals(await scan(source), "broken_reference").filter(({ kind }) => kind === "command");
}

async function targets(source) {
  return (await faults(source)).map(({ target }) => target);
}

function shell(...lines) {
  return "```sh\n" + lines.join("\n") + "\n```\n";
}

const SAVED = {
  "as it is": (text) => text,
  "with a BOM and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
};

for (const [program, { files, run, fail }] of Object.entries(RUNNER_CASES)) {
  const lines = [...run, ...fail];
  for (const [how, save] of Object.entries(SAVED)) {
    Deno.test(`${program} is followed as the real one would, saved ${how}`, async () => {
      const pages = lines.map((line, at) => [`.claude/rules/${100 + at}.md`, shell(line)]);
      const saved = [...Object.entries(files), ...pages].map(([path, text]) => [path, save(text)]);
      const found = await faults(Object.fromEntries(saved));
      same(found.map(({ path }) => lines[/\d+/.exec(path)[0] - 100]), fail);
    });
  }
}

const scripts = (...names) =>
  JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, "true"])) }, null, 2);

Deno.test("a target ends with the word that is missing, or the option that chooses a package", async () => {
  same(
    await targets({
      "package.json": "{}",
      justfile: "mod lid",
      "lid.just": "",
      "README.md": shell("just lid open wide", "just boil hot", "sudo npm run a \\\n -C . -- --b"),
    }),
    ["just lid open", "just boil", "npm run a -C ."],
  );
});

Deno.test("a runner's own subcommands are no tasks, even where a script once had the name", async () => {
  const project = new Project({
    "package.json": scripts("install", "publish", "test"),
    "README.md": shell("pnpm install", "yarn publish", "bun test", "npm install", "npm test"),
  }).commit();
  same(await targets(project.commit({ "package.json": "{}" })), ["npm test"]);
});

Deno.test("a dependency's program runs, and so does one that a script starts", async () => {
  const manifest = { scripts: { a: "true && lint ." }, devDependencies: { "@k/build": "1" } };
  same(
    await targets({
      "package.json": JSON.stringify(manifest),
      "README.md": shell("yarn build", "pnpm lint", "yarn run tsc", "pnpm run lint", "yarn dev"),
    }),
    ["pnpm run lint", "yarn dev"],
  );
});

Deno.test("later yarns find a script with a colon in any workspace, and the root's with -T", async () => {
  same(
    await targets({
      "package.json": '{"workspaces": {"packages": ["*"]}, "scripts": {"dev": ""}}',
      "lid/package.json": scripts("lid:open"),
      "CLAUDE.md": shell("yarn lid:open", "yarn lid:shut", "cd lid && yarn run -T dev"),
    }),
    ["yarn lid:shut"],
  );
});

Deno.test("a folder that the section names is one in which the command may run", async () => {
  const files = { "package.json": "{}", "apps/web/package.json": scripts("dev") };
  same(await targets({ ...files, "CLAUDE.md": "In web, run `npm run dev`." }), []);
  same(await targets({ ...files, "CLAUDE.md": "Run `npm run dev`." }), ["npm run dev"]);
});

Deno.test("a clone that has the package's name is this project", async () => {
  const readme = shell("git clone https://x.org/kit", "cd kit", "npm run boil");
  same(await targets({ "package.json": '{"name": "kit"}', "README.md": readme }), ["npm run boil"]);
});

Deno.test("a Makefile that CMake writes, and a submodule that is not checked out, are left alone", async () => {
  const project = new Project({
    Makefile: "test:\n",
    "package.json": '{"workspaces": ["libs/*"]}',
    "README.md": shell("make test", "npm run a -w lid", "cd libs/lid && npm run b"),
  }).commit();
  project.git("rm", "-q", "Makefile");
  Deno.mkdirSync(`${project.root}/libs/lid`, { recursive: true });
  same(await targets(project.commit({ "CMakeLists.txt": "" })), []);
});

Deno.test("a package outside a sparse checkout is not missing", async () => {
  const project = new Project({
    "pnpm-workspace.yaml": "packages: [lid]",
    "lid/package.json": '{"name": "lid", "scripts": {"dev": ""}}',
    "README.md": "`pnpm --filter lid dev`",
  }).commit();
  project.git("sparse-checkout", "set", "other");
  same([project.has("lid"), await targets(project)], [false, []]);
});

Deno.test("each stand-in and each small word spares a command that is otherwise a fault", async () => {
  const found = (line) => targets({ Makefile: "", "README.md": shell(line) });
  same(await found("make tea boil"), ["make tea boil"]);
  const names = [
    "foo",
    "xxx",
    "my-tea",
    "your_tea",
    "tea-name",
    "script",
    "task",
    "target",
    "command",
  ];
  same(names.map((name) => STAND_INS.find((word) => name.includes(word))), STAND_INS);
  for (const name of [...names, "TARGET", "boil/pour"]) same(await found(`make ${name}`), [], name);
  const sentences = [
    ...["make sure", "make a cup", "make an entry", "make the tea", "make it boil"],
    ...["make tea you like", "make this boil", "make tea to go", "make tea and pour"],
    ...["make cups of tea", "make is needed"],
  ];
  same(
    sentences.map((line) => SMALL_WORDS.find((word) => line.split(" ").includes(word))),
    SMALL_WORDS,
  );
  for (const line of sentences) same(await found(line), [], line);
});

/** For each way to lose a task: the command, the files that had it, and the change. */
const REMOVALS = {
  "a script": ["npm run boil", { "package.json": scripts("boil") }, { "package.json": "{}" }],
  "a script that is renamed to a longer name": [
    "pnpm boil",
    { "package.json": scripts("boil") },
    { "package.json": scripts("boil:hot") },
  ],
  "a target in an included file of any name": [
    "make boil",
    { Makefile: "include rules.inc\n", "rules.inc": "boil:\n" },
    { "rules.inc": "pour:\n" },
  ],
  "an include": [
    "task lid:open",
    { "Taskfile.yml": "includes:\n  lid: lid.yml\n", "lid.yml": "tasks:\n  open: x\n" },
    { "Taskfile.yml": "tasks: {}\n" },
  ],
  "a whole included file": [
    "make boil",
    { Makefile: "include rules.inc\n", "rules.inc": "boil:\n" },
    { Makefile: "pour:\n", "rules.inc": null },
  ],
  "a module's recipe": [
    "just lid open",
    { justfile: "mod lid\n", "lid/mod.just": "open:\n" },
    { "lid/mod.just": "shut:\n" },
  ],
  "a file task": [
    "mise run lid:open",
    { "mise.toml": "", ".mise/tasks/lid/open.sh": "" },
    { ".mise/tasks/lid/open.sh": null },
  ],
  "a package's name": [
    "pnpm --filter lid dev",
    {
      "pnpm-workspace.yaml": "packages: [a]",
      "a/package.json": '{"name": "lid", "scripts": {"dev": ""}}',
    },
    { "a/package.json": '{"name": "top", "scripts": {"dev": ""}}' },
  ],
  "the last package's script": [
    "pnpm -r run dev",
    { "pnpm-workspace.yaml": "packages: [a]", "a/package.json": scripts("dev") },
    { "a/package.json": "{}" },
  ],
  "a manifest": ["make -C api serve", { "api/Makefile": "serve:\n", "api/main.go": "" }, {
    "api/Makefile": null,
  }],
};

function change(project, files) {
  for (const [path, text] of Object.entries(files)) {
    if (text === null) Deno.removeSync(`${project.root}/${path}`);
    else project.write({ [path]: text });
  }
  return project;
}

for (const [name, [command, files, changes]] of Object.entries(REMOVALS)) {
  Deno.test(`losing ${name} is stale in any page, whatever it says, and the commit is named`, async () => {
    const page = { "docs/care.md": `For example, \`${command}\`.` };
    const project = change(new Project({ ...files, ...page }).commit(), changes);
    const found = async () => (await faults(project)).map((each) => [each.target, each.removed_in]);
    same(await found(), [[command, undefined]]);
    const commit = project.commit().git("rev-parse", "HEAD").trim();
    project.commit({ "docs/later.md": `For example, \`${command}\`.` });
    same(await found(), [[command, commit]]);
  });
}

Deno.test("a line that was edited after the removal is stale unless it now says so", async () => {
  const project = new Project({
    "package.json": scripts("boil", "pour"),
    "docs/care.md": "Rnu `npm run boil`.\n\nRun `npm run pour`.",
  }).commit().commit({ "package.json": "{}" });
  project.commit({ "docs/care.md": "Run `npm run boil`.\n\n`npm run pour` was removed." });
  same(await targets(project), ["npm run boil"]);
});

Deno.test("a script that only started the program of its name is not missed", async () => {
  const project = new Project({
    "package.json": '{"scripts": {"tsc": "tsc -b", "boil": "tsc"}}',
    "README.md": shell("yarn tsc", "yarn boil"),
  }).commit();
  same(await targets(project.commit({ "package.json": "{}" })), ["yarn boil"]);
});

Deno.test("a deleted manifest that never had the task says nothing about a page's examples", async () => {
  const project = new Project({ "package.json": "{}", "docs/usage.md": "`npm run dev`" }).commit();
  same(await targets(change(project, { "package.json": null }).commit()), []);
});

Deno.test("the quick test passes every form of command, and no plain sentence", async () => {
  const forms = [
    "`make a`",
    "> ```\n> $ make a\n> ```",
    "    make a",
    "`A='b c' make a`",
    "`A=b make a`",
    "`cd . && time make\ta`",
  ];
  for (const text of forms) {
    same(
      [
        mayHoldCommand(text),
        (await targets({
          Makefile: "",
          "README.md": text.replaceAll(" a", " b").replace("\ta", "\tb"),
        })).length,
      ],
      [true, 1],
      text,
    );
  }
  same(mayHoldCommand("We make tea, just as the task says. Use cmake too."), false);
});

Deno.test("a change alters commands if it touches a manifest, or what one includes or looks for", () => {
  const files = {
    Makefile: "include rules.inc gen/more.inc parts/*\n",
    "rules.inc": "",
    "parts/a": "",
    "Taskfile.yml": "includes:\n  ci: ci/tasks.yml\n",
    "ci/tasks.yml": "",
    "src/a.ts": "",
  };
  const fs = memoryFileSystem(Object.entries(files));
  const altering = ["web/package.json", "rules.inc", "gen/more.inc", "parts/b", "ci/tasks.yml"];
  same(
    [...altering, "src/a.ts", "src/b.ts", "README.md", "ci/other.yml"]
      .filter((path) => mayAlterCommands(fs, Object.keys(files), [path])),
    altering,
  );
});

Deno.test("manifests of random pieces never end a scan", async () => {
  const pieces = [
    ..."\n\n\t \"'[]{}():=,#$*%\\-./",
    "a",
    "include ",
    "tasks",
    "mod ",
    "$(a)",
    '"""',
  ];
  const names = ["Makefile", "justfile", "Taskfile.yml", "mise.toml", "pnpm-workspace.yaml"];
  for (let seed = 1; seed <= 60; seed++) {
    const { text } = seeded(seed);
    const files = [...names, "Cargo.toml", "pyproject.toml", "go.mod"].map((
      name,
    ) => [name, text(pieces, 60)]);
    const lines = ["make", "just", "task", "mise run", "pnpm -F"].flatMap((
      start,
    ) => [`${start} b c`, `${start} ${text(pieces, 8)}`]);
    const { shortlist } = await scan(
      Object.fromEntries([...files, ["README.md", `Needs a 1.\n${shell(...lines)}`]]),
    );
    same(shortlist, ["README.md"]);
  }
});

Deno.test("a slash between two commands ends the first", async () => {
  const files = {
    Makefile: "up:\n",
    "README.md": shell("make up / make down", "make on / make up"),
  };
  same(await targets(files), ["make on"]);
});

Deno.test("instructions in a template or a test's folder are another project's", async () => {
  const folders = ["template-app", "tests/test-init", "tests/unit"];
  const guides = folders.map((folder, at) => [`${folder}/AGENTS.md`, `\`npm run boil${at}\``]);
  same(await targets({ "package.json": "{}", ...Object.fromEntries(guides) }), ["npm run boil2"]);
});

Deno.test("a command that its section calls app-level or package-specific runs in some package", async () => {
  const sections = ["app-level", "package-specific", "low-level"]
    .map((words, at) => `# Part ${at}\n\n\`npm run boil${at}\` (${words})`);
  const files = { "package.json": "{}", "README.md": sections.join("\n\n") };
  same(await targets(files), ["npm run boil2"]);
});
