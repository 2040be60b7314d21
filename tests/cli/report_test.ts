import { SIGNALS } from "../../scanner/signals/all.ts";
import { includes, lacks, ok, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { DEAD } from "../support/scan.ts";

const SETUP = "# Setup\n\nRun the installer, then restart.\n";

async function check(project, args = "", code = 1) {
  return (await project.run(`check ${args}`.trim(), { code })).stdout;
}

Deno.test("every format tells a warning from a fault", async () => {
  const project = new Project({
    "README.md": `${DEAD}\nCall \`boilWater()\`.\n`,
    "kettle.ts": "function boilWater() {}\n",
  }).commit().commit({ "kettle.ts": "function boil() {}\n" });
  includes(await check(project), "README.md:5:7: warning: ", "[stale_name]", "; 1 warning;");
  includes(project.read(".cc-os/dochygiene/report.md"), "## Faults", "## Warnings");
  includes(await check(project, "--format github"), "::error file", "::warning file");
  const { summary } = JSON.parse(await check(project, "--format json"));
  same([summary.faults, summary.warnings, summary.advice], [1, 1, 0]);
  const { runs } = JSON.parse(await check(project, "--format sarif"));
  same(runs[0].results.map(({ level }) => level), ["error", "warning"]);
});

Deno.test("the summary says what the findings were compared with", async () => {
  const project = new Project().commit().write({ "README.md": DEAD });
  includes(await check(project, "--staged", 0), "No new faults in the staged changes.");
  includes(await check(project, "--since main"), "1 new fault since main;");
  same(JSON.parse(await check(project, "--staged --format json", 0)).summary.staged, true);
});

Deno.test("many faults with one target are said once, however it is spelled", async () => {
  const project = new Project({
    "README.md": "[a](docs/setup.md)\n[b](/docs/setup.md#setup)\n[c](setup.md)\n",
    "docs/a.md": "[a](setup.md)\n[b](./setup.md)\n",
    "docs/setup.md": SETUP,
  }).commit().move("docs/setup.md", "docs/start.md");
  same((await check(project)).split("\n").slice(0, 6), [
    "README.md:1:5: error: link docs/setup.md moved to docs/start.md [mendable]",
    "  The same target is named in 3 more places:",
    "  README.md:2:5",
    "  docs/a.md:1:5",
    "  docs/a.md:2:5",
    "README.md:3:5: error: link setup.md does not exist",
  ]);
  same((await check(project, "--all")).match(/: error: /g).length, 5);
});

Deno.test("different dead anchors of one page are said one by one", async () => {
  const project = new Project({ "README.md": "[a](#a) [b](#b) [c](#c) [d](#d)\n" });
  same((await check(project)).match(/: error: /g).length, 4);
});

Deno.test("after a plain mv, check and clean say that staging lets clean mend the links", async () => {
  for (const [from, to] of [["docs/setup.md", "docs/start.md"], ["docs", "guide"]]) {
    const project = new Project({ "README.md": `[a](${from})\n`, "docs/setup.md": SETUP }).commit();
    Deno.renameSync(`${project.root}/${from}`, `${project.root}/${to}`);
    includes(await check(project), "docs/setup.md is gone", "git add");
    includes((await project.run("clean")).stderr, "git add");
    project.git("add", "-A");
    lacks(await check(project), "git add");
    includes((await project.run("clean")).stdout, `+[a](${to})`);
  }
});

Deno.test("a deletion, or a move that broke nothing, gets no hint about staging", async () => {
  const project = new Project({ "README.md": `${DEAD}[a](a.md)\n`, "a.md": SETUP, "b.txt": "b" })
    .commit();
  Deno.removeSync(`${project.root}/a.md`);
  Deno.renameSync(`${project.root}/b.txt`, `${project.root}/c.txt`);
  lacks(await check(project), "git add");
});

Deno.test("advice that deserves a look comes before churn", async () => {
  const project = new Project({
    ".cc-os/config": "scan.churn_commits = 2\n",
    "README.md": "See [the code](kettle.ts).\n",
    "kettle.ts": "0",
    "tmp/notes.md": "",
  }).commit().commit({ "kettle.ts": "1" }).commit({ "kettle.ts": "2" });
  same((await check(project, "", 0)).match(/\[\w+\]/g), ["[location]", "[churn]"]);
});

Deno.test("SARIF describes every signal, and keeps within GitHub's limits", async () => {
  const links = "[a](gone.md)\n\n".repeat(8_400);
  const project = new Project({
    "a/tmp/notes.md": "",
    "b.md": links,
    "c.md": links,
    "d.md": links,
  });
  const [{ tool, results, invocations }] = JSON.parse(await check(project, "--format sarif")).runs;
  same(tool.driver.rules.map(({ id }) => id), SIGNALS.map(({ name }) => name));
  for (const { id, shortDescription, fullDescription, help } of tool.driver.rules) {
    ok([shortDescription, fullDescription].every(({ text }) => text.length <= 1024), id);
    includes(help.text, id);
  }
  same([results.length, results.every(({ level }) => level === "error")], [25_000, true]);
  includes(invocations[0].toolExecutionNotifications[0].message.text, "first 25000");
});

Deno.test("--explain lists what was left alone, under the doubt that spared it", async () => {
  const project = new Project({
    ".gitignore": "dist/\n",
    "README.md": "[a](dist/a.js)\n[b](dist/b.js)\n",
  }).commit();
  const { left_alone } = JSON.parse(await check(project, "--explain --format json", 0));
  const { why, ...first } = left_alone[0];
  const place = { path: "README.md", line: 1, column: 5 };
  same(first, { ...place, kind: "link", target: "dist/a.js", doubt: "generated" });
  same((await check(project, "--explain", 0)).split("\n").slice(0, 3), [
    `Left alone: ${why}`,
    "  README.md:1:5: link dist/a.js [generated]",
    "  README.md:2:5: link dist/b.js [generated]",
  ]);
  lacks(await check(project, "", 0), "alone");
});
