// What the next command does with a plan that was cut off.

import { includes, ok, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { crash, ownFiles, replacing, runHere } from "../support/in_process.ts";

const MIGRATE = "adr migrate --apply";
const record = (n) => `# ${n}. Choice\n\nStatus: accepted\n\nSee [the code](../x.txt).\n`;
const FOLDER = {
  "decisions/0001-a.md": record(1),
  "decisions/0002-b.md": record(2),
  "decisions/sketch.svg": "<svg/>",
  "README.md": "[First](decisions/0001-a.md)\n",
  ".adr-dir": "decisions\n",
  "x.txt": "x",
};
const LOG = {
  "DECISIONS.md": "# Log\n\n## ADR-1: Tin\n\nStatus: accepted\n\nCheap.\n\n" +
    "## ADR-2: Zinc\n\nStatus: accepted\n\nRustless.\n",
};

/** The project after the earliest crash that leaves it in a state that `isWanted` accepts. */
async function crashed(files, isWanted, command = MIGRATE) {
  for (let nth = 1;; nth++) {
    const project = new Project(files).commit();
    ok(await crash(project, command, nth), "no crash leaves that state");
    if (isWanted(project)) return project;
  }
}

const bothCopied = (project) =>
  project.has("docs/adr/0001-a.md") && project.has("docs/adr/0002-b.md");
const firstRemoved = (project) => !project.has("decisions/0001-a.md");

async function migrated(files) {
  const project = new Project(files).commit();
  await runHere(project, MIGRATE);
  return ownFiles(project);
}

async function assertRefuses(project, command, ...parts) {
  const before = ownFiles(project);
  includes((await project.run(command, { code: 2 })).stderr, ...parts);
  same(ownFiles(project), before);
}

Deno.test("at every step of splitting a log, each entry's text is in the project", async () => {
  for (let nth = 1, wasCut = true; wasCut; nth++) {
    const project = new Project(LOG, { git: false });
    wasCut = await crash(project, "adr migrate DECISIONS.md --apply", nth);
    includes(Object.values(ownFiles(project)).join(), "Cheap.", "Rustless.");
  }
});

Deno.test("a plan that was undone with git is forgotten, and removes nothing", async () => {
  const project = await crashed(FOLDER, bothCopied);
  project.git("clean", "-qfd");
  await project.run("clean --apply");
  same([ownFiles(project), project.has(".cc-os/plan")], [FOLDER, false]);
});

for (
  const [what, path, change] of [
    ["a copy was deleted", "docs/adr/0002-b.md", (file) => Deno.removeSync(file)],
    ["a copy was overwritten", "docs/adr/0002-b.md", (file) => Deno.writeTextFileSync(file, "x")],
    ["a source was edited", "decisions/0002-b.md", (file) => Deno.writeTextFileSync(file, "x")],
    [
      "an asset was edited",
      "decisions/sketch.svg",
      (file) => Deno.writeTextFileSync(file, "<gvs/>"),
    ],
  ]
) {
  Deno.test(`a plan is not finished once ${what}`, async () => {
    const project = await crashed(FOLDER, bothCopied);
    change(`${project.root}/${path}`);
    await assertRefuses(project, MIGRATE, path, "cc-os abort");
  });
}

Deno.test("after abort, the command can be run again, and takes a later edit along", async () => {
  const edit = { "decisions/0002-b.md": `${record(2)}Later.\n` };
  const project = (await crashed(FOLDER, firstRemoved)).write(edit);
  includes((await project.run("abort")).stdout, MIGRATE, "decisions/0002-b.md");
  same(ownFiles(project), { ...FOLDER, ...edit });
  await project.run(MIGRATE);
  same(ownFiles(project), await migrated({ ...FOLDER, ...edit }));
  includes((await project.run("abort")).stdout, "No change is half made");
});

Deno.test("abort brings back an original whose only copy was deleted", async () => {
  const project = await crashed(FOLDER, firstRemoved);
  Deno.removeSync(`${project.root}/docs/adr/0001-a.md`);
  await project.run("abort");
  same(ownFiles(project), FOLDER);
});

Deno.test("abort leaves a log's entries in their new files when the emptied log was edited", async () => {
  const project = await crashed(LOG, (each) => !each.read("DECISIONS.md").includes("Cheap"));
  const before = ownFiles(project.write({ "DECISIONS.md": "# Mine\n" }));
  const { stdout } = await project.run("abort");
  same(ownFiles(project), before);
  const [aside] = /\.cc-os\/aborted\/[^/]+/.exec(stdout);
  same(project.read(`${aside}/DECISIONS.md`), LOG["DECISIONS.md"]);
});

Deno.test("another command finishes the plan, and then works in the new folder", async () => {
  const project = await crashed(FOLDER, bothCopied);
  const { stdout, stderr } = await project.run("adr create Steel");
  includes(stderr, `Finished the interrupted cc-os ${MIGRATE}`);
  same([stdout, project.has("decisions")], ["docs/adr/0003-steel.md\n", false]);
});

Deno.test("a command that refuses leaves the plan half made, and it can still be finished", async () => {
  const project = await crashed(FOLDER, bothCopied);
  await assertRefuses(project, "adr set-status 9 rejected", `finish it with cc-os ${MIGRATE}`);
  await assertRefuses(project, "adr migrate", `finish it with cc-os ${MIGRATE}`);
  await project.run(MIGRATE);
  same(ownFiles(project), await migrated(FOLDER));
});

Deno.test("status names the command that finishes a plan, as a shell needs it", async () => {
  const isMade = (project) =>
    project.has("docs/adr/0001-tin-s-price.md") || project.has("docs/adr/0001-tins-price.md");
  const project = await crashed({}, isMade, ["adr", "create", "Tin's price"]);
  includes((await project.run("status")).stdout, "cc-os adr create 'Tin'\\''s price'");
});

Deno.test("a file that is saved while the plan is being made is not replaced", async () => {
  const project = new Project(FOLDER).commit();
  const { renameSync } = Deno;
  const { code, output } = await replacing(Deno, {
    renameSync(from, to) {
      renameSync(from, to);
      if (to.endsWith("docs/adr/sketch.svg")) project.write({ "README.md": "Mine\n" });
    },
  }, () => runHere(project, MIGRATE));
  includes(output, "README.md changed while cc-os was working");
  same([code, ownFiles(project)], [2, { ...FOLDER, "README.md": "Mine\n" }]);
  same([project.has("docs"), project.has(".cc-os/plan")], [false, false]);
});

Deno.test("files in the work folder that cc-os did not write stay", async () => {
  const theirs = {
    ".cc-os/plan/roadmap.md": "a",
    ".cc-os/plan/1.old": "b",
    ".cc-os/plan/x/y": "c",
  };
  const project = await crashed({ ...FOLDER, ...theirs }, bothCopied);
  await project.run(MIGRATE);
  same(
    Object.keys(project.files()).filter((path) => path.includes("/plan/")).sort(),
    Object.keys(theirs).sort(),
  );
});

Deno.test("a journal that this release cannot read stays, with its files", async () => {
  const journal = JSON.stringify({ version: 3, inode: 1, command: "x", steps: [] });
  const later = { ".cc-os/plan/journal.json": journal, ".cc-os/plan/.staged-0.gone": "a" };
  const project = new Project({ ...FOLDER, ...later });
  await assertRefuses(project, MIGRATE, ".cc-os/plan/journal.json", "move it away");
  ok(Object.keys(later).every(project.has));
});
