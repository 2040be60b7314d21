import { same } from "../../support/assert.ts";
import { body, change, scanOf, story } from "./stories.ts";

async function cleaned(project, path = "README.md") {
  await project.run("clean --apply");
  return project.read(path);
}

const SETUP = { "docs/setup.md": body("setup") };
const MOVED = { "guide/start.md": { from: "docs/setup.md" } };
const CODE = {
  "web/src/a/run_all.sh": body("run"),
  "web/src/a/b.ts": body("b"),
  "web/src/c.ts": "",
};

/** What a README says before and after `docs/setup.md` and `web/src/a` move. */
const MENDED = {
  "a label that repeats the path": [
    "[docs/setup.md](./docs/setup.md)",
    "[guide/start.md](./guide/start.md)",
  ],
  "a label that repeats the name, in code": [
    "[`setup.md`](docs/setup.md)",
    "[`start.md`](guide/start.md)",
  ],
  "the label of a reference link": [
    "[setup.md][a]\n\n[a]: docs/setup.md",
    "[start.md][a]\n\n[a]: guide/start.md",
  ],
  "no label that is also a definition's name": [
    "[setup.md]\n\n[setup.md]: docs/setup.md",
    "[setup.md]\n\n[setup.md]: guide/start.md",
  ],
  "no label with words of its own": [
    "[see setup.md](docs/setup.md)",
    "[see setup.md](guide/start.md)",
  ],
  "a path in prose": ["Read docs/setup.md.", "Read guide/start.md."],
  "a path in a command, with its dot": [
    "`sh ./web/src/a/run_all.sh -v`",
    "`sh ./web/src/z/run_all.sh -v`",
  ],
  "a path with a line number": ["`web/src/a/b.ts:4`", "`web/src/z/b.ts:4`"],
  "a path that counts from a package": ["`src/a/b.ts`", "`src/z/b.ts`"],
  "the folder before a placeholder": ["`web/src/a/<name>.ts`", "`web/src/z/<name>.ts`"],
};

for (const [name, [before, after]] of Object.entries(MENDED)) {
  Deno.test(`clean mends ${name}`, async () => {
    const moves = { ...MOVED, "web/src/z": { from: "web/src/a" } };
    same(await cleaned(story({ ...SETUP, ...CODE, "README.md": before }, moves)), after);
  });
}

Deno.test("clean puts no name with a space into a command", async () => {
  const text = "`cat docs/setup.md` and `docs/setup.md`";
  const project = story({ ...SETUP, "README.md": text }, {
    "docs/a b.md": { from: "docs/setup.md" },
  });
  same(await cleaned(project), "`cat docs/setup.md` and `docs/a b.md`");
});

Deno.test("clean leaves a link that has two possible answers", async () => {
  const text = "[a](docs/setup.md)";
  const project = story({ ...SETUP, "README.md": text }, MOVED, {
    "docs/Setup.md": "Another page.",
  });
  same(await cleaned(project), text);
});

Deno.test("clean leaves a folder whose files went separate ways", async () => {
  const project = story({ ...SETUP, "docs/b.md": body("b"), "README.md": "[a](docs/)" }, {
    "one/setup.md": { from: "docs/setup.md" },
    "two/b.md": { from: "docs/b.md" },
  });
  same(await cleaned(project), "[a](docs/)");
});

Deno.test("a move is followed where the link has the wrong letter case, or the move changes it", async () => {
  const start = { ...SETUP, "README.md": "[a](docs/Setup.md) [b](docs/setup.md) [c](docs/)" };
  const project = story(start, { "Guide/SETUP.md": { from: "docs/setup.md" } });
  same(await cleaned(project), "[a](Guide/SETUP.md) [b](Guide/SETUP.md) [c](Guide/)");
});

Deno.test("a move outlasts a merged edit of the old path", async () => {
  const project = story({ ...SETUP, "README.md": "[a](docs/setup.md)" });
  project.git("branch", "older");
  change(project, MOVED).commit().git("checkout", "-q", "older");
  project.commit({ "docs/setup.md": `${body("setup")}More.\n` }).git("checkout", "-q", "main");
  project.git("merge", "-q", "--no-edit", "older");
  same((await scanOf(project)).faults.map(({ moved_to }) => moved_to), ["guide/start.md"]);
});

Deno.test("clean mends a moved document's relative links and paths, also where the target moved too", async () => {
  const page = (way, setup) =>
    `${body("page")}\n[a](${way}web/src/c.ts) \`${way || "./"}web/src/c.ts\` [b](${setup})`;
  const project = story({ ...SETUP, ...CODE, "a.md": page("", "docs/setup.md") }, {
    ...MOVED,
    "guide/a.md": { from: "a.md" },
  });
  same(await cleaned(project, "guide/a.md"), page("../", "start.md").replace("`../", "`./"));
});

const SCOPES = {
  ".claude/rules/a.md": '---\npaths: ["%/**"]\n---\n',
  ".cursor/rules/a.mdc": "---\nglobs: *.ts, %/*.sh\n---\n",
  ".github/instructions/a.instructions.md": "---\napplyTo: '%/**/*.{ts,sh}'\n---\n",
  "docs/adr/0001-a.md": "---\nstatus: accepted\napplies_to: %/**\n---\n# 1. A\n",
};

for (const [path, text] of Object.entries(SCOPES)) {
  Deno.test(`clean mends the scope of ${path} when its folder moves`, async () => {
    const project = story({ ...CODE, [path]: text.replace("%", "web/src/a") }, {
      "web/lib": { from: "web/src/a" },
    });
    same(await cleaned(project, path), text.replace("%", "web/lib"));
  });
}

Deno.test("a scope whose last file went is a fault, but not in a record that is out of force", async () => {
  const record = (status) => `---\nstatus: ${status}\napplies_to: "web/**/*.sh"\n---\n# A\n`;
  const records = {
    "docs/adr/0001-a.md": record("accepted"),
    "docs/adr/0002-b.md": record("rejected"),
  };
  const { faults } = await scanOf(story({ ...CODE, ...records }, { "web/src/a/run_all.sh": null }));
  same(faults.map(({ path, kind }) => [path, kind]), [["docs/adr/0001-a.md", "glob"]]);
});
