import { includes, match, ok, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";

const accepted = (title) => `# ${title}\n\nStatus: accepted\n`;

Deno.test("init adopts records where they lie, with their old duplicates, and can be repeated", async () => {
  const project = new Project({
    "doc/decisions/0002-a.md": accepted("A"),
    "doc/decisions/0002-b.md": accepted("B"),
    "doc/decisions/README.md": "Ours.\r\n",
  });
  includes((await project.run("status")).stdout, "not set up: doc/decisions");
  await project.run("adr init");
  same(project.read(".cc-os/config"), "adr.dir = doc/decisions\nadr.shared_numbers = 0002\n");
  match(project.read("doc/decisions/README.md"), /^Ours.\r\n[^]*\(0002-b.md\): accepted\r\n/);
  const before = project.files();
  await project.run("adr init");
  await project.run("adr lint");
  same(project.changedSince(before), []);
  includes((await project.run("adr show 2", { code: 2 })).stderr, "ambiguous", "0002-a", "0002-b");
});

Deno.test("create takes its body on stdin, and its title as text", async () => {
  const project = new Project();
  const title = '../up: "a | b" [c](d.md) $(id) $& #';
  same(
    (await project.run(["adr", "create", title, "--body", "-"], { stdin: "\ufeffWhy.\r\n" }))
      .stdout,
    "docs/adr/0001-up-a-b-c-d-md-id.md\n",
  );
  same((await project.json("adr list --json"))[0].title, title);
  match((await project.run("adr show ADR-1")).stdout, /Proposed\n\nWhy.\n$/);
  await project.run("check");
});

Deno.test("two branches each get a number of their own, and their indexes merge", async () => {
  const project = new Project();
  await project.run("adr init");
  project.commit().git("checkout", "-qb", "feature");
  await project.run("adr create Theirs");
  project.commit().git("checkout", "-q", "main");
  await project.run("adr create Ours");
  project.commit().git("merge", "-q", "--no-edit", "feature");
  same((await project.json("adr list --json")).map(({ id, title }) => id + title), [
    "0001Theirs",
    "0002Ours",
  ]);
  await project.run("adr lint");
});

Deno.test("create follows a folder for each record, and a number after the date", async () => {
  const created = async (file, title) =>
    (await new Project({ [`docs/adr/${file}`]: accepted(title) }).run("adr create Next")).stdout;
  same(await created("0007-a/README.md", "A"), "docs/adr/0008-next/README.md\n");
  match(await created("2022-02-07-a/index.md", "A"), /^docs\/adr\/[\d-]{10}-next\/index.md\n/);
  match(await created("2022-02-07_007-a.md", "7. A"), /^docs\/adr\/[\d-]{10}_008-next.md\n/);
});

Deno.test("creates that start together get their own numbers and index lines", async () => {
  const project = new Project();
  const made = await Promise.all([1, 2, 3, 4, 5].map((n) => project.run(`adr create Choice${n}`)));
  same(made.map(({ stdout }) => stdout.slice(9, 13)).sort(), [
    "0001",
    "0002",
    "0003",
    "0004",
    "0005",
  ]);
  await project.run("adr lint");
});

Deno.test("in a monorepo all folders are searched, and create uses the nearest", async () => {
  const project = new Project({
    ".cc-os/config": "adr.dir = pkg/a/docs/adr, docs/adr",
    "pkg/a/src/x": "",
    "pkg/b/x": "",
  });
  includes(
    (await project.run("adr create Cache", { cwd: "pkg/a/src" })).stdout,
    "pkg/a/docs/adr/0001",
  );
  same(
    (await project.run("adr create Cache", { cwd: "pkg/b" })).stdout,
    "docs/adr/0001-cache.md\n",
  );
  same((await project.json("adr find caching --json")).length, 2);
});

Deno.test("lint names each kind of fault", async () => {
  const texts = {
    "1-a": "Status: superseded by ADR-2",
    "2-b": "Status: superseded by ADR-1",
    "3-c": "Status: superseded by ADR-9",
    "3-d": "Status: maybe",
    "4-e": "",
    README: "",
  };
  const project = new Project(
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [`docs/adr/${name}.md`, text])),
  );
  includes(
    (await project.run("adr lint", { code: 1 })).stdout,
    "3-d.md: duplicate number 3",
    "circle",
    "names ADR-9",
    '"maybe"',
    "4-e.md: it has no status",
    "index is stale",
  );
});

Deno.test("migrate prints its plan, then moves the folder and repoints what named it", async () => {
  const link = (folder) => `[a](${folder}/0001-a.md)\r\n`;
  const project = new Project({
    ".adr-dir": "old\n",
    "old/0001-a.md": accepted("A"),
    "vendor/a.md": link("../old"),
    "CLAUDE.md": "@old/0001-a.md",
  }).commit();
  includes(
    (await project.run("adr migrate")).stdout,
    "move    old/0001-a.md → docs/adr/0001-a.md",
    "edit    vendor/a.md",
  );
  same(project.git("status", "--porcelain"), "");
  await project.run("adr migrate --apply");
  same([".adr-dir", "vendor/a.md", "CLAUDE.md"].map(project.read), [
    "docs/adr\n",
    link("../docs/adr"),
    "@docs/adr/0001-a.md",
  ]);
  ok(!project.has("old"));
  includes((await project.run("adr migrate old --apply")).stdout, "Nothing to do");
});

Deno.test("a split log's entries take the definitions and footnotes that they use", async () => {
  const log =
    "# Log\n\nSee [it](#context-1).\n\n## ADR-1: A\n\n### Context\n\nBy [x][^n].\n\n## ADR-2: B\n\n### Context\n\n[x]: src/x\n[^n]: A note.\n";
  const project = new Project({
    "DECISIONS.md": log.replace("[x][^n]", "[x] and[^n]").replace("src/x\n", "src/x\n\n"),
    "src/x": "",
  });
  await project.run("adr migrate --apply");
  same(
    project.read("docs/adr/0001-a.md"),
    "# ADR-1: A\n\n## Context\n\nBy [x] and[^n].\n\n[x]: ../../src/x\n\n[^n]: A note.\n",
  );
  includes(
    project.read("DECISIONS.md"),
    "[it](docs/adr/0002-b.md#context)",
    "- [ADR-1: A](docs/adr/0001-a.md)",
  );
});

Deno.test("bad input exits 2, names the cause, and changes nothing", async () => {
  const project = new Project({
    "docs/adr/0001-a.md": accepted("A"),
    "old/0001-a.md": accepted("Other"),
    ".cc-os/.gitignore": "",
    ".cc-os/lock": "",
  });
  const before = project.files();
  const causes = {
    "adr create B --supersedes 99": '"99"',
    "adr set-status 1 maybe": "accepted",
    "adr migrate old --apply": "docs/adr/0001-a.md already exists",
    "adr list --from nowhere": "nowhere",
    "adr create B --body nowhere": "nowhere",
    "adr find": "--path",
    "adr create A B": "quote",
    "adr undo": "adr migrate",
  };
  for (const [command, cause] of Object.entries(causes)) {
    includes((await project.run(command, { code: 2 })).stderr, cause);
  }
  same(project.changedSince(before), []);
});

Deno.test("a change of status reaches every place that states one, and keeps words in any script", async () => {
  const project = new Project({
    "docs/adr/0001-a.md": "---\nstatus: accepted\n---\n# A\n\nStatus: Accepted (пока)\n",
  });
  await project.run("adr set-status 1 deprecated");
  same(
    project.read("docs/adr/0001-a.md"),
    "---\nstatus: deprecated\n---\n# A\n\nStatus: Deprecated (was: Accepted (пока))\n",
  );
});

Deno.test("create fills the team's template, and takes a whole record as its own", async () => {
  const project = new Project({
    "docs/adr/template.md":
      "# Title\n\n- Status: proposed\n- Date: YYYY-MM-DD\n- Owner: NAME\n\n## Problem\n",
  });
  await project.run("adr create Kafka");
  match(
    project.read("docs/adr/0001-kafka.md"),
    /^# Kafka\n\n- Status: proposed\n- Date: 2[\d-]+\n- Owner: NAME\n\n## Problem\n$/,
  );
  await project.run("adr create Redis --body -", {
    stdin: "---\ndate: 2020-01-02\n---\n## Status\n\nAccepted by all\n",
  });
  same(
    project.read("docs/adr/0002-redis.md"),
    "---\ndate: 2020-01-02\n---\n\n# Redis\n\n## Status\n\nAccepted by all\n",
  );
});

Deno.test("a log's entries keep their anchors, flat sections and line ends", async () => {
  const entry = (n) =>
    `<a id="adr-${n}"></a>\r\n\r\n## ADR-${n}: Choice\r\n\r\n## Status\r\n\r\nAccepted\r\n`;
  const project = new Project({
    "DECISIONS.md": `# Log\r\n\r\n${entry(1)}\r\n${entry(2)}`,
    "README.md": "[a](DECISIONS.md#adr-2)",
  });
  await project.run("adr migrate --apply");
  same(["README.md", "docs/adr/0002-choice.md"].map(project.read), [
    "[a](docs/adr/0002-choice.md#adr-2)",
    entry(2).replace("## ADR", "# ADR"),
  ]);
});

Deno.test("migration follows reStructuredText's links and toctrees", async () => {
  const text = (folder) =>
    `See :doc:\`${folder}/0001-a\`.\n\n.. toctree::\n   :glob:\n\n   ${folder}/*\n   other\n`;
  const project = new Project({
    "docs/decisions/0001-a.rst": "A\n===\n",
    "docs/index.rst": text("decisions"),
  });
  await project.run("adr migrate --apply");
  same(project.read("docs/index.rst"), text("adr"));
});

Deno.test("no second collection is started while a sparse checkout hides the first", async () => {
  const project = new Project({ "doc/decisions/0001-a.md": accepted("A"), "src/a.ts": "" })
    .commit();
  project.git("sparse-checkout", "set", "src");
  for (const command of ["adr init", "adr create Steel", "adr migrate --apply"]) {
    includes((await project.run(command, { code: 2 })).stderr, "sparse-checkout add doc/decisions");
  }
});
