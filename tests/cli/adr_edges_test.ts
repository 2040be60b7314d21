// What the adr commands ask of git, and what they take from the command line and the disk.

import { includes, ok, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";

const accepted = (title) => `# ${title}\n\nStatus: accepted\n`;

Deno.test("create skips a number that a branch took in the folder before a migration", async () => {
  const project = new Project({ "old/0001-a.md": accepted("A"), "blog/0009-post.md": "" }).commit();
  project.git("checkout", "-qb", "feature");
  project.commit({ "old/0002-b.md": accepted("B") }).git("checkout", "-q", "main");
  await project.run("adr migrate old --apply");
  same((await project.run("adr create C")).stdout, "docs/adr/0003-c.md\n");
});

Deno.test("renumber skips a number that another worktree has not yet committed", async () => {
  const project = new Project({ "docs/adr/0001-a.md": accepted("1. A") }).commit();
  const other = new Project({}, { git: false });
  project.git("worktree", "add", "-q", "-b", "other", other.root);
  other.write({ "docs/adr/0002-b.md": accepted("B") });
  same(
    (await project.run("adr renumber adr/0001-a.md", { cwd: "docs" })).stdout,
    "docs/adr/0003-a.md\n",
  );
});

Deno.test("create says when git could not show other branches, and only then", async () => {
  const project = new Project();
  same((await project.run("adr create A")).stderr, "");
  const { stdout, stderr } = await project.commit().run("adr create B", {
    env: { PATH: "/nowhere" },
  });
  same(stdout, "docs/adr/0002-b.md\n");
  includes(stderr, "could not show the numbers on other branches");
});

Deno.test("--applies-to is read from the user's directory if it starts with something there", async () => {
  const project = new Project({ "web/src/a.ts": "", "db/a.sql": "" });
  await project.run("adr create A --applies-to src/** --applies-to db/*.sql", { cwd: "web" });
  for (const path of ["web/src/a.ts", "db/a.sql"]) {
    same((await project.json(`adr find --path ${path} --json`)).length, 1, path);
  }
});

const latin1 = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

Deno.test("bytes that are not UTF-8 survive a split and a new status, and are refused in a body", async () => {
  const project = new Project({
    "DECISIONS.md": latin1("## ADR-1: Tin\n\nStatus: accepted by Müller\n"),
  });
  await project.run("adr migrate DECISIONS.md --apply");
  await project.run("adr set-status 1 deprecated");
  same(
    project.bytes("docs/adr/0001-tin.md"),
    latin1("# ADR-1: Tin\n\nStatus: deprecated (was: accepted by Müller)\n"),
  );
  includes(
    (await project.run("adr create B --body -", { stdin: latin1("Müller"), code: 2 })).stderr,
    "UTF-8",
  );
  ok(!project.has("docs/adr/0002-b.md"));
});

Deno.test("list names a record that it cannot read, and shows the others", async () => {
  const project = new Project({
    "docs/adr/1-a.md": "#\0 \0A\0",
    "docs/adr/2-b.md": accepted("Brass"),
  });
  const { stdout, stderr } = await project.run("adr list");
  includes(stdout, "Brass");
  includes(stderr, "docs/adr/1-a.md is not text");
});
