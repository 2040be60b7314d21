// `--since` and `--staged` report only what is new.

import { includes, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { DEAD } from "../support/scan.ts";

const SETUP = "# Setup\n\nRun the installer, then restart.\n";
const linked = () =>
  new Project({ "README.md": "[setup](docs/setup.md)\n", "docs/setup.md": SETUP }).commit();

async function places(project, options, more) {
  const { signals } = await project.json(`check --exit-zero --format json ${options}`, more);
  return Object.entries(signals).flatMap(([path, all]) => all.map(({ line }) => `${path}:${line}`));
}

Deno.test("--since compares with the merge base, and not with the ref itself", async () => {
  const project = new Project({ "README.md": DEAD }).commit();
  project.git("checkout", "-qb", "other");
  project.commit({ "gone.md": "", "a.md": "[b](b.md)\n" }).git("checkout", "-q", "main");
  same(await places(project.commit({ "a.md": "[b](b.md)\n" }), "--since other"), ["a.md:1"]);
});

Deno.test("a second copy of an old dead link is new, and it is the one that is shown", async () => {
  const project = new Project({ "README.md": DEAD }).commit();
  project.write({ "README.md": `Also [this](gone.md).\n\n${DEAD}` });
  same(await places(project, "--since HEAD"), ["README.md:1"]);
});

Deno.test("an old fault stays old when its document moves, staged or not", async () => {
  const project = new Project({ "docs/a.md": DEAD }).commit();
  Deno.removeSync(`${project.root}/docs`, { recursive: true });
  project.write({ "guide/b.md": `${DEAD}\n[new](new.md)\n` });
  same(await places(project, "--since HEAD"), ["guide/b.md:5"]);
  same(await places(project.commit(), "guide --since HEAD~1"), ["guide/b.md:5"]);
});

Deno.test("a file that a makefile includes is read in the earlier state too", async () => {
  const project = new Project({
    "README.md": "Run `make gone`.\n\nRun `make test`.\n",
    "Makefile": "include rules.inc\n",
    "rules.inc": "test:\n\ttrue\n",
  }).commit();
  same(await places(project.write({ "rules.inc": "all:\n" }), "--since HEAD"), ["README.md:3"]);
});

Deno.test("a change is seen through a symlink to its folder", async () => {
  const project = new Project({
    "README.md": "[a](first.md#setup)\n",
    "first.md": { link: "docs/setup.md" },
    "docs/setup.md": SETUP,
  }).commit();
  same(await places(project.write({ "docs/setup.md": "# Go\n" }), "--since HEAD"), ["README.md:1"]);
});

/** Documents whose link git's own search of the disk would not show. */
const HIDDEN_FROM_GIT = {
  "saved as UTF-16": (project) =>
    project.commit({
      ".gitattributes": "*.md diff\n",
      "README.md": new Uint8Array(
        Uint16Array.from(`\ufeff${project.read("README.md")}`, (unit) => unit.charCodeAt(0)).buffer,
      ),
    }),
  "that spells a letter as an escape": (project) =>
    project.commit({ "README.md": "[how](docs/s%65tup.md)\n" }),
  "that git assumes to be unchanged": (project) => {
    const text = project.read("README.md");
    project.commit({ "README.md": "Hello.\n" }).git(
      "update-index",
      "--assume-unchanged",
      "README.md",
    );
    project.write({ "README.md": text });
  },
};

for (const [name, prepare] of Object.entries(HIDDEN_FROM_GIT)) {
  Deno.test(`a change reaches a document ${name}`, async () => {
    const project = linked();
    prepare(project);
    same(await places(project.move("docs/setup.md", "docs/go.md"), "--since HEAD"), [
      "README.md:1",
    ]);
  });
}

Deno.test("a change reaches a staged document whose link the disk no longer has", async () => {
  const project = linked().move("docs/setup.md", "docs/go.md").write({ "README.md": "Hello.\n" });
  same(await places(project, "--staged"), ["README.md:1"]);
});

Deno.test("a git that cannot search loses no finding", async () => {
  const project = linked().move("docs/setup.md", "docs/go.md");
  project.git("config", "grep.threads", "-1");
  same(await places(project, "--since HEAD"), ["README.md:1"]);
});

Deno.test("a change of hundreds of files is compared too", async () => {
  const many = Array.from({ length: 400 }, (_, n) => [`src/${n}.ts`, ""]);
  const project = linked().commit({ "a.md": DEAD, "Makefile": "a:\n", "CLAUDE.md": "`make b`\n" });
  project.move("docs/setup.md", "setup.md").write({
    "Makefile": "c:\n",
    ...Object.fromEntries(many),
  });
  same(await places(project, "--since HEAD"), ["README.md:1"]);
});

Deno.test("--staged judges the index, whatever the work tree holds", async () => {
  const project = linked().move("docs/setup.md", "docs/start.md");
  await project.run("clean --apply");
  same(await places(project, "--staged"), ["README.md:1"]);
  project.git("add", "README.md");
  same(await places(project.write({ "draft.md": DEAD }), "--staged"), []);
});

Deno.test("--staged knows that an untracked target would not be committed", async () => {
  const project = new Project({ "README.md": DEAD, "gone.md": "" });
  project.git("add", "README.md");
  same(await places(project, "--staged"), ["README.md:3"]);
});

Deno.test("--staged blames a merge only for what neither parent had", async () => {
  const project = linked();
  project.git("checkout", "-qb", "other");
  project.commit({ "a.md": `${DEAD}\n[setup](docs/setup.md)\n` }).git("checkout", "-q", "main");
  project.git("rm", "-q", "docs/setup.md");
  project.commit().git("merge", "-q", "--no-commit", "other");
  same(await places(project, "--staged"), ["a.md:5"]);
});

Deno.test("--staged in a commit hook sees what git commit -a would commit", async () => {
  const project = linked();
  const hook = `#!/bin/sh\nexec sh "${project.plugin}/bin/cc-os" check --staged\n`;
  project.write({ ".git/hooks/pre-commit": hook, "README.md": DEAD });
  Deno.chmodSync(`${project.root}/.git/hooks/pre-commit`, 0o755);
  const { stderr } = await project.exec(["git", "commit", "-am", "Break"], { code: 1 });
  includes(stderr, "README.md:3");
});

Deno.test("--staged says why it cannot compare", async () => {
  const refusal = async (project, args) => (await project.run(args, { code: 2 })).stderr;
  includes(await refusal(new Project({}, { git: false }), "check --staged"), "needs a git project");
  includes(await refusal(linked(), "check --staged --since HEAD"), "not both");
});

Deno.test("clean --since mends only what is new", async () => {
  const project = linked().move("docs/setup.md", "docs/start.md")
    .commit({ "b.md": "[c](c.md)\n", "c.md": "# Another page\n" }).move("c.md", "d.md");
  await project.run("clean --since HEAD --apply");
  same([project.read("b.md"), project.read("README.md")], [
    "[c](d.md)\n",
    "[setup](docs/setup.md)\n",
  ]);
});

Deno.test("a link into a submodule is new once the submodule is removed", async () => {
  const project = new Project({ "README.md": "[api](lib/api.md)\n" });
  const library = new Project({ "api.md": "" }).commit();
  project.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library.root, "lib");
  project.commit().git("rm", "-q", "lib");
  same(await places(project, "--since HEAD"), ["README.md:1"]);
});

Deno.test("a partial clone is compared unless it lacks a file that a scan reads", async () => {
  const origin = linked().commit({ "a.ts": "let a;" }).commit({ "a.ts": "let b;", "b.md": DEAD });
  origin.git("config", "uploadpack.allowFilter", "true");
  const cloneOf = ({ root }) => {
    const clone = new Project({}, { git: false });
    clone.git("clone", "-q", "--filter=blob:none", `file://${root}`, ".");
    return clone;
  };
  same(await places(cloneOf(origin), "--since HEAD~1"), ["b.md:3"]);
  const lacking = cloneOf(origin.commit({ "b.md": `${DEAD}More.\n` }));
  includes((await lacking.run("check --since HEAD~1", { code: 2 })).stderr, "without --filter");
});
