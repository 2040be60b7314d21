import cases from "../../fixtures/references.json" with { type: "json" };
import { same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { broken, scan, signals } from "../support/scan.ts";

for (const { id, why, files, symlinks = {}, removed, broken: expected } of cases) {
  Deno.test(`${id}: ${why}`, async () => {
    let source = {
      ...files,
      ...Object.fromEntries(Object.entries(symlinks).map(([path, link]) => [path, { link }])),
    };
    if (removed) {
      source = new Project(source).commit(Object.fromEntries(removed.map((path) => [path, path])));
      source.git("rm", "-q", ...removed);
    }
    const found = signals(await scan(source), "broken_reference");
    same(found.map(({ path, line, kind, target }) => ({ path, line, kind, target })), expected);
  });
}

/** In these tables, every destination or task that is broken has "gone" in it, and no other has. */
async function findsJustTheGone(files) {
  const gone = Object.values(files).join("\n").match(/gone-\d+/g) ?? [];
  same(
    (await broken(files)).map((target) => /gone-\d+/.exec(target)?.[0] ?? target).sort(),
    gone.sort(),
  );
}

const links = (text) => text.split(" ").map((destination) => `[a](${destination})`).join("\n");

const SITES = {
  Docusaurus: {
    "website/docusaurus.config.js": "path: '../docs'",
    "website/static/img/a.png": "",
    "docs/api/b.md": "## B {#own}",
    "docs/x/a.md": links(
      "/img/a.png /img/gone-1.png /docs/any-slug api/b.md#own ../api/b ./gone-2.md ../api/b.md#gone-3",
    ),
  },
  mdBook: {
    "book.toml": "",
    "src/b.md": "# B",
    "src/c.md": "{{#include x}}",
    "src/a.md": links("b.html#b c.md#any gone-1.html ../../std/x.html ../../other/x.md"),
  },
  Hugo: {
    "hugo.toml": "baseURL = ''",
    "static/a.png": "",
    "content/b/_index.md": "",
    "content/a.md": links("/b/ ../b/ /a.png /any/permalink/ gone-1.md"),
  },
  Jekyll: {
    "docs/_config.yml": "",
    "docs/b.md": "# B\n{: #own }",
    "docs/a.md": links("b.html#own /any/ b.md#gone-1"),
  },
  Sphinx: {
    "docs/conf.py": "project = 'x'",
    "docs/b.rst": "",
    "docs/c.md": "(own)=\n# C",
    "docs/a.md": links("b c.md#own gone-1.md"),
  },
  "Hugo with a folder mounted from outside": {
    "site/hugo.toml": "baseURL = ''\n[[module.mounts]]\nsource = '../specs'",
    "specs/a/index.md": links("../overview.md /docs/b.md gone-1.png"),
  },
  "Jupyter Book, whose labels are global": {
    "docs/_config.yml": "parse:\n  myst_enable_extensions: []",
    "docs/a.md": links("#label gone-1.md"),
  },
  "Starlight": {
    "astro.config.mjs": "",
    "public/b.md": "",
    "src/content/docs/b.md": "# B &mdash; c",
    "src/content/docs/a.md": links("/b/#b-mdash-c #_top /b/#gone-1"),
  },
  "a site that is built elsewhere": {
    "docs/navigation.yml": "",
    "docs/a.md": `# A {#own}\n${links("#own /any/ gone-1.md")}`,
    "pages/a.md": `---\ntitle: A\n---\n${links("./b/ /any gone-2.md")}`,
    "notes/a.md": links("gone-3/"),
  },
  "MkDocs, which does not cover the README": {
    "mkdocs.yml": "docs_dir: site",
    "site/b.md": "# Café & b",
    "site/a.md": links("../b/#cafe-b gone-1/"),
    "site/gone-2.md": "",
    "README.md": links("site/gone-2"),
  },
};

for (const [name, files] of Object.entries(SITES)) {
  Deno.test(`links under ${name}`, () => findsJustTheGone(files));
}

Deno.test("commands follow workspaces, folders, included files and cd", () =>
  findsJustTheGone({
    "package.json": '{"scripts": {"root": ""}}',
    "web/package.json": '{"name": "@x/web", "scripts": {"dev": ""}}',
    "deno.jsonc": '{"tasks": {"object": {"command": ""}}, /* c */}',
    "api/Makefile": "NAMES = one two\ninclude *.mk\n$(NAMES) test-%:\n",
    "api/more.mk": "three:\n",
    justfile: "import 'more.just'\nalias b := build\n",
    "more.just": "@build arg:\n",
    "CLAUDE.md": "```sh\n" + [
      "npm run dev -w web",
      "npm run gone-1 --workspace=@x/web",
      "pnpm --filter web dev",
      "pnpm -C web run gone-2",
      "yarn workspace @x/web dev",
      "pnpm vitest",
      "bun test",
      "npm run maybe --if-present",
      "pnpm -r run dev",
      "deno task object",
      "deno task root",
      "deno task gone-3",
      "make -C api two three test-x",
      "make -C api gone-4",
      "just b",
      "just build x",
      "just gone-5",
      "(cd web && npm run dev)",
      "cd web && npm run gone-6",
      "npm run root # or npm run nothing",
      "pushd web",
      "npm run dev",
      "popd",
      "npm run root",
      "cat <<EOF",
      "just text",
      "EOF",
      "cd elsewhere",
      "npm run theirs",
    ].join("\n") + "\n```",
  }));

Deno.test("a path in agent instructions is broken unless the words around it say otherwise", () =>
  findsJustTheGone({
    "pkg/src/a.ts": "",
    "pkg/lib/deep/src/b.ts": "",
    "pkg/CLAUDE.md":
      "See `src/a.ts`, `pkg/src/a`, `src/b.ts` and `src/gone-1.ts`.\n\nCreate `src/c.ts`.\n\nNever edit `src/gone-2.ts`.\n\nWe removed `src/d.ts`.\n\n`src/e.ts` no longer exists.\n\n[`src/f.ts`](https://x)",
  }));

Deno.test("a path is no claim in a list or column of absent things, or in another repository", () =>
  findsJustTheGone({
    "src/main.ts": "",
    "CLAUDE.md": [
      "The build generates:\n\n- `src/a.ts`",
      "Key files:\n\n- `src/gone-1.ts`",
      "| Old | Now |\n|-|-|\n| `src/b.ts` | `src/gone-2.ts` |",
      "See `src/c.ts` in the docs repo.",
      "In the main repo, see `src/gone-3.ts`.",
      "We do not ship a\n`src/d.ts`.",
    ].join("\n\n"),
  }));

Deno.test("a path that was written long after it went is a fault only in agent instructions", async () => {
  const project = new Project({ "stale.md": "`ui/a.ts`", "late.md": "", "ui/a.ts": "a" }).commit();
  project.git("rm", "-q", "ui/a.ts");
  const text = "Now `ui/a.ts`";
  project.commit().write({ "stale.md": text, "late.md": text, "new.md": text, "CLAUDE.md": text });
  project.git("add", "-A");
  await project.exec(["git", "commit", "-qm", "Later"], {
    env: { GIT_COMMITTER_DATE: new Date(Date.now() + 30 * 86_400_000).toISOString() },
  });
  same(
    signals(await scan(project), "broken_reference").map(({ path }) => path),
    ["CLAUDE.md", "stale.md"],
  );
});

Deno.test("links in a template, or that count from a symlink to the document, are left alone", () =>
  findsJustTheGone({
    "docs/templates/page.md": links("../related.md"),
    "docs/a.md": links("main.ts gone-1.ts #start-of-content"),
    "src/README.md": { link: "../docs/a.md" },
    "src/main.ts": "",
  }));

Deno.test("a command runs where an earlier section went, and an example runs nowhere", () =>
  findsJustTheGone({
    "package.json": "{}",
    "demo/package.json": '{"scripts": {"demo": ""}}',
    "README.md":
      "`cd ./demo`\n\n## Run\n\n`npm run demo`, `npm run gone-1`. Name it, e.g. `npm run mine`.",
  }));

Deno.test("after a README has the reader make a project, only contributors run its own tasks", () =>
  findsJustTheGone({
    "package.json": "{}",
    "README.md":
      "```sh\nnpx create-kit\n```\n\n## Deploy\n\n`npm run deploy`\n\n## Contributing\n\n`npm run gone-1`",
  }));

Deno.test("links into a submodule, to what git ignores, or in test data are left alone", async () => {
  const project = new Project({
    ".gitignore": "site/",
    "README.md": links("lib/a.md site ../sibling/a.md gone.md"),
    "fixtures/a.md": links("x.md"),
  });
  project.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},lib`);
  same(await broken(project), ["gone.md"]);
});

Deno.test("moved_to follows chains, folders and staged moves, and not a name's next owner", async () => {
  const body = (name) => `${name}\n`.repeat(9);
  const project = new Project({
    "README.md": links("a.md old/ s.md r.md"),
    "a.md": body("a"),
    "old/x.txt": body("x"),
    "s.md": body("s"),
    "r.md": body("r"),
  }).commit();
  project.move("a.md", "b.md").move("old", "new").move("r.md", "r2.md").commit().move(
    "b.md",
    "d/c.md",
  ).git("rm", "-q", "r2.md");
  project.commit({ "d/c.md": `${body("a")}more\n` }).commit({ "r2.md": body("other") }).move(
    "s.md",
    "d/s.md",
  );
  same(signals(await scan(project), "broken_reference").map(({ moved_to }) => moved_to), [
    "d/c.md",
    "new",
    "d/s.md",
    undefined,
  ]);
});
