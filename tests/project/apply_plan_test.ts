import { PlanApplier } from "../../project/apply_plan.ts";
import { disk } from "../../project/disk.ts";
import { createFile, editFile } from "../../project/edit_plan.ts";
import { ok, same, throws } from "../support/assert.ts";
import { Project } from "../support/project.ts";

function planned() {
  const project = new Project(
    { "a.md": "a", "old/b.md": "b", "old/c.png": "c", ".cc-os/lock": "" },
    { git: false },
  );
  const edit = [{ start: 0, end: 1, text: "new" }];
  const plan = [
    ...editFile(disk(project.root), "a.md", "a", edit),
    ...editFile(disk(project.root), "old/b.md", "b", edit, "new/b.md"),
    ...editFile(disk(project.root), "old/c.png", "c", [], "new/c.png"),
    ...createFile("new/d.md", "d"),
  ];
  return {
    project,
    plan,
    applier: new PlanApplier(project.root, ".cc-os/plan"),
    before: project.files(),
  };
}

const DONE = [".cc-os/lock", "a.md", "new/b.md", "new/c.png", "new/d.md"];

/** Runs `work` with the nth rename failing, and with every later one too if the failure `lasts`. */
function withFailingRename(nth, lasts, work) {
  const { renameSync } = Deno;
  let calls = 0;
  Deno.renameSync = (from, to) => {
    if (++calls === nth || (lasts && calls > nth)) throw new Error("Input/output error");
    renameSync(from, to);
  };
  try {
    work();
  } finally {
    Deno.renameSync = renameSync;
  }
}

Deno.test("a plan is made whole, and keeps file modes", () => {
  const { project, plan, applier } = planned();
  Deno.chmodSync(`${project.root}/old/b.md`, 0o751);
  applier.apply(plan, "test");
  same(Object.keys(project.files()), DONE);
  same([
    project.read("new/b.md"),
    Deno.statSync(`${project.root}/new/b.md`).mode & 0o777,
    project.has("old"),
  ], ["new", 0o751, false]);
});

Deno.test("a plan that fails at any step changes nothing", () => {
  for (let nth = 1; nth <= 6; nth++) {
    const { project, plan, applier, before } = planned();
    withFailingRename(
      nth,
      false,
      () => throws(() => applier.apply(plan, "test"), /nothing was changed/),
    );
    same(project.changedSince(before), []);
    ok(!project.has("new"));
  }
});

Deno.test("a plan that is cut off at any step is finished by the next run", () => {
  for (let nth = 3; nth <= 6; nth++) {
    const { project, plan, applier } = planned();
    withFailingRename(nth, true, () => throws(() => applier.apply(plan, "test")));
    same(applier.resume(), "test");
    same(Object.keys(project.files()), DONE);
  }
});

Deno.test("a plan refuses a file that changed, a place that is taken, and any way out", () => {
  const { project, plan, applier } = planned();
  project.write({ "a.md": "theirs", link: { link: "/tmp" } });
  throws(() => applier.apply(plan, "test"), /a.md changed/);
  const refusals = {
    "a.md": /already exists/,
    "../x": /not among/,
    ".git/hooks/x": /not among/,
    "link/x": /symlink/,
    link: /symlink/,
  };
  for (const [path, message] of Object.entries(refusals)) {
    throws(() => applier.apply(createFile(path, ""), "test"), message);
  }
  same(project.read("a.md"), "theirs");
});

Deno.test("a journal that came with a clone is not followed", () => {
  const { project, applier } = planned();
  project.write({
    ".cc-os/plan/journal.json": JSON.stringify({
      inode: 1,
      command: "x",
      steps: [{ from: "a.md", to: "taken.md" }],
    }),
  });
  same([applier.resume(), project.has("a.md"), project.has(".cc-os/plan")], [
    undefined,
    true,
    false,
  ]);
});
