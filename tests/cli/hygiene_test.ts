import { includes, lacks, ok, same } from "../support/assert.ts";
import { IS_COMPILED, Project, STATE } from "../support/project.ts";
import { DEAD } from "../support/scan.ts";

const SETUP = "# Setup\n\n## Install\n\nRun it.\n";

Deno.test("scan prints the same facts from any folder, and writes nothing", async () => {
  const project = new Project({ "README.md": DEAD, "docs/a.md": "" }).commit();
  const artifact = await project.json("scan", { cwd: "docs" });
  const fault = { signal: "broken_reference", kind: "link", line: 3, column: 8, target: "gone.md" };
  same(artifact, {
    version: 1,
    history: "full",
    shortlist: ["README.md", "docs/a.md"],
    signals: { "README.md": [fault] },
    skipped: [],
  });
  same(await new Project().json(["scan", project.root]), artifact);
  ok(!project.has(".cc-os"));
});

Deno.test("check puts faults before advice, records a whole run, and ends the reminder", async () => {
  const project = new Project({
    "README.md": "[a](docs/s.md#instal) [b](docs/S.md)",
    "docs/s.md": SETUP,
    "docs/wip/a.md": "",
  }).commit();
  await project.run("check docs");
  ok(!project.has(STATE));
  same((await project.run("check", { code: 1 })).stdout.split("\n"), [
    "README.md:1:5: error: anchor docs/s.md#instal is no heading or id in docs/s.md; the nearest is #install",
    "README.md:1:27: error: link docs/S.md has the wrong letter case; it is docs/s.md [mendable]",
    "",
    "docs/wip/a.md:1:1: advice: lies in the scratch folder wip/ [location]",
    "",
    "2 faults in 1 of 3 documents; 1 piece of advice; cc-os clean --apply mends 1.",
    "",
  ]);
  same(
    project.read(".cc-os/dochygiene/report.json"),
    (await project.run("check --format json --exit-zero")).stdout,
  );
  lacks((await project.hook()).banner, "doc-hygiene");
  includes((await project.run("status")).stdout, "with 2 faults");
});

Deno.test("on a large project advice is condensed, and --limit bounds the faults", async () => {
  const project = new Project(
    Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`tmp/${n}.md`, DEAD])),
  );
  includes(
    (await project.run("check --limit 2", { code: 1 })).stdout,
    "18 more faults",
    "17 more location",
  );
  same((await project.run("check --all", { code: 1 })).stdout.match(/^tmp/gm).length, 40);
});

Deno.test("each format escapes by its own rules", async () => {
  const project = new Project({ "d/a,b: 1%\n.md": "[a](x[1]%0A.md)" });
  includes(
    (await project.run("check --format github", { code: 1 })).stdout,
    "::error file=d/a%2Cb%3A 1%25%0A.md,line=1,col=5,title=broken_reference::link x[1]%250A.md",
  );
  const [{ message, locations }] =
    (await project.json("check --format sarif", { code: 1 })).runs[0].results;
  same([message.text, locations[0].physicalLocation.artifactLocation.uri], [
    "link x\\[1\\]%0A.md does not exist",
    "d/a%2Cb%3A%201%25%0A.md",
  ]);
});

Deno.test("--since shows new damage in untouched documents, and no old fault that only moved", async () => {
  const project = new Project({
    "README.md": "[a](d/s.md#install) `npm run dev`",
    "package.json": '{"scripts":{"dev":""}}',
    "d/s.md": SETUP,
    "d/old.md": DEAD,
  }).commit();
  project.git("tag", "base");
  await project.move("d/old.md", "e/new.md").commit({ "e/new.md": `A\n${DEAD}` }).run(
    "check --since base",
  );
  const { signals } = await project.write({ "d/s.md": DEAD, "package.json": "{}" }).json(
    "check --since base --format json",
    { code: 1 },
  );
  same(Object.entries(signals).map(([path, all]) => [path, ...all.map(({ kind }) => kind)]), [[
    "README.md",
    "anchor",
    "command",
  ], ["d/s.md", "link"]]);
});

Deno.test("clean mends every kind of reference in its own style, as a patch or in place", async () => {
  const text = (to, code = to) =>
    `\ufeff😀 [a](./${to}#install "t") <a href='/${to}'>\r\n\r\n@${
      code.replace(" ", "\\ ")
    } \`${code}:3\` [r]\r\n\r\n    [b](d/s.md)\r\n\r\n[r]: <${to}?raw=1>`;
  const project = new Project({
    "CLAUDE.md": text("d/s.md"),
    "d/s.md": `${SETUP}\n[up](../CLAUDE.md)\n`,
  }).commit().move("d/s.md", "e/f/a b.md").commit();
  Deno.chmodSync(`${project.root}/CLAUDE.md`, 0o750);
  await project.exec(["git", "apply"], { stdin: (await project.run("clean")).bytes });
  const patched = project.files();
  project.git("checkout", "-q", ".");
  Deno.chmodSync(`${project.root}/CLAUDE.md`, 0o750);
  await project.run("clean --apply");
  same(project.changedSince(patched).filter((path) => !path.startsWith(".cc-os")), []);
  same([project.read("CLAUDE.md"), Deno.statSync(`${project.root}/CLAUDE.md`).mode & 0o777], [
    text("e/f/a%20b.md", "e/f/a b.md"),
    0o750,
  ]);
  includes(project.read("e/f/a b.md"), "[up](../../CLAUDE.md)");
  ok(JSON.parse(project.read(STATE)).last_clean);
});

Deno.test("clean keeps a site's style of link, and leaves a link that has two answers", async () => {
  const project = new Project({
    "docs/.vitepress/config.js": "",
    "docs/a.md": "[a](./s) [b](/s.html) [c](x.png)",
    "docs/s.md": SETUP,
    "docs/X.png": "1",
    "docs/x.PNG": "2",
  });
  await project.commit().move("docs/s.md", "docs/g/t.md").run("clean --apply");
  same(project.read("docs/a.md"), "[a](./g/t) [b](/g/t.html) [c](x.png)");
});

Deno.test("bad input exits 2 and names it", async () => {
  const project = new Project().commit();
  const causes = {
    "check --since nope": '"nope"',
    "check --since --output=x": '"--output=x"',
    "check nowhere": "nowhere",
    "check ..": "outside",
    "check --format xml": "sarif",
    "scan --fast": "--fast",
    "snooze x": "doc-hygiene",
    "snooze doc-hygiene --days 0": '"0"',
    "-C nowhere scan": "nowhere",
    "frob": "scan",
  };
  for (const [command, cause] of Object.entries(causes)) {
    includes((await project.run(command, { code: 2 })).stderr, cause);
  }
});

Deno.test("a closed pipe is no error, and the launcher works through a symlink", async () => {
  const project = new Project({ "README.md": DEAD.repeat(3000) });
  project.write({ "bin dir/cc-os": { link: `${project.plugin}/bin/cc-os` } });
  same(
    (await project.exec(["sh", "-c", '{ "bin dir/cc-os" scan; echo $? >&2; } | head -n 1'])).stderr,
    "0\n",
  );
});

Deno.test(
  "the launcher grants each command just what it needs",
  { ignore: IS_COMPILED },
  async () => {
    const project = new Project({ spy: '#!/bin/sh\nprintf "%s\\n" "$@" >"$0.args"\n' });
    Deno.chmodSync(`${project.root}/spy`, 0o755);
    const { COMMANDS } = await import("../../cli/commands.ts");
    const flags = {
      state: ["--allow-write=.cc-os"],
      git: ["--allow-write=.cc-os", "--allow-run=git"],
      project: ["--allow-write=.,.cc-os", "--allow-run=git"],
    };
    const applying = ["clean --apply", "adr migrate x --apply"].map((name) => ({
      name,
      grant: "project",
    }));
    for (const { name, grant } of [...COMMANDS, ...applying, { name: "hook", grant: "state" }]) {
      await project.run(name, { env: { CC_OS_DENO: `${project.root}/spy` } });
      same(project.read("spy.args").match(/^--allow.*/gm), ["--allow-read", ...flags[grant]], name);
    }
  },
);

Deno.test("--since tells a lost page from its old bad anchor, and clean trusts no pair of empty files", async () => {
  const project = new Project({
    "README.md": "[a](d/s.md#nope) [e](e.txt)",
    "d/s.md": SETUP,
    "e.txt": "",
  }).commit();
  await project.move("d/s.md", "d/t.md").run("check --since HEAD", { code: 1 });
  await project.run("clean --apply");
  await project.run("check --since HEAD");
  project.move("e.txt", "__init__.py").commit();
  same((await project.run("clean")).stdout, "");
});
