import { includes, ok, same } from "../support/assert.ts";
import { daysAgo, Project } from "../support/project.ts";

const AUDITS = ".cc-os/dochygiene/audits.json";
const TEXT = "# Kettle\n\nIt boils water.\n";

function withGuides(paths, files = {}) {
  return new Project({ ...Object.fromEntries(paths.map((path) => [path, TEXT])), ...files })
    .commit();
}

async function due(project, args = "--limit 99", options = {}) {
  return (await project.json(`audit --json ${args}`, options)).map(({ path }) => path);
}

Deno.test("audit puts what loads at launch first, then the README, then the rest", async () => {
  const project = withGuides(
    ["A/deep/README.md", "A/AGENTS.md", "CONTRIBUTING.md", "README.md", "GEMINI.md", "docs/a.md"],
    { ".claude/rules/all.md": TEXT, ".claude/rules/some.md": `---\npaths: A/**\n---\n${TEXT}` },
  );
  same(await due(project), [
    "GEMINI.md",
    ".claude/rules/all.md",
    "README.md",
    "CONTRIBUTING.md",
    "A/AGENTS.md",
    ".claude/rules/some.md",
    "A/deep/README.md",
  ]);
  same((await project.json("audit --json")).length, 3);
  ok(!project.has(".cc-os"));
});

Deno.test("guides never read come before those read longest ago", async () => {
  const guides = { "CLAUDE.md": daysAgo(1), "README.md": daysAgo(9) };
  const project = withGuides(["CLAUDE.md", "README.md", "a/README.md"])
    .write({ [AUDITS]: JSON.stringify({ version: 1, guides }) });
  same(await project.json("audit --json"), [
    { path: "a/README.md", lines: 3, last_audit: null },
    { path: "README.md", lines: 3, last_audit: guides["README.md"] },
    { path: "CLAUDE.md", lines: 3, last_audit: guides["CLAUDE.md"] },
  ]);
  includes(
    (await project.run("audit")).stdout,
    "a/README.md: 3 lines, never read",
    `README.md: 3 lines, last read on ${guides["README.md"].slice(0, 10)}`,
  );
});

Deno.test("a path narrows the audit, and excluded guides are never listed", async () => {
  const project = withGuides(["README.md", "a/README.md", "a/b/README.md", "a/vendor/README.md"], {
    ".dochygiene-ignore": "a/b/\n",
    "a/AGENTS.md": "---\nhygiene: frozen\n---\n",
  });
  same(await due(project, ".", { cwd: "a" }), ["a/README.md"]);
});

Deno.test("ARCHITECTURE is a guide, and the index of the records is not", async () => {
  same(await due(withGuides(["ARCHITECTURE.md", "docs/adr/README.md"])), ["ARCHITECTURE.md"]);
});

Deno.test("--done moves a guide to the back, through a symlink too, and keeps other fields", async () => {
  const project = withGuides(["AGENTS.md", "README.md"], { "CLAUDE.md": { link: "AGENTS.md" } })
    .write({ [AUDITS]: '{"later": true, "guides": {"gone.md": "2020-01-01"}}' });
  await project.run("audit --done CLAUDE.md");
  same(await due(project), ["README.md", "AGENTS.md"]);
  includes(project.read(AUDITS), '"later": true', "gone.md");
});

Deno.test("--done records nothing unless every path is a guide", async () => {
  const project = withGuides(["README.md", "a/README.md", "a/notes.md"]);
  for (const path of ["typo.md", "a", "a/notes.md", "*.md"]) {
    includes((await project.run(`audit --done README.md ${path}`, { code: 2 })).stderr, path);
  }
  includes((await project.run("audit --done", { code: 2 })).stderr, "README.md");
  ok(!project.has(AUDITS));
});

Deno.test("a damaged record, or one from a wrong clock, means never read", async () => {
  const project = withGuides(["README.md"]);
  const entry = (time) => JSON.stringify({ guides: { "README.md": time } });
  for (const damaged of [entry(daysAgo(-9)), entry(7), entry("soon"), "[]", '{"guides": {"RE']) {
    same((await project.write({ [AUDITS]: damaged }).json("audit --json"))[0].last_audit, null);
  }
  await project.run("audit --done README.md");
  ok((await project.json("audit --json"))[0].last_audit);
});

Deno.test("a linked worktree knows what was read in the main checkout", async () => {
  const project = withGuides(["CLAUDE.md", "README.md"]);
  await project.run("audit --done CLAUDE.md");
  project.git("worktree", "add", "-q", "tree");
  same(await due(project, "--limit 1", { cwd: "tree" }), ["README.md"]);
});
