// What no plan may do, whichever command built it.

import { Session } from "../../cli/session.ts";
import { createFile, editFile } from "../../project/edit_plan.ts";
import { decode } from "../../project/encoding.ts";
import { readLaunch } from "../../project/launch.ts";
import { applyEdits } from "../../project/text.ts";
import { includes, ok, rejects, same, throws } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { ownFiles } from "../support/in_process.ts";

const RECORD = "# 1. Tin\n\nStatus: accepted\n";
const CONFLICT = "<<<<<<< HEAD\nCheap.\n=======\nLight.\n>>>>>>> other\n";
const latin1 = (text) => Uint8Array.from(text, (each) => each.charCodeAt(0));

/** Makes a plan that replaces a file's text from `start` on by what `rewrite` makes of it. */
function rewriting(project, path, rewrite, start = 0) {
  const session = new Session(readLaunch([`--cwd=${project.root}`])[0]);
  const text = decode(project.bytes(path));
  const edit = { start, end: text.length, text: rewrite(text.slice(start)) };
  return session.change(() => ({ plan: editFile(session.fs, path, text, [edit]) }));
}

/** Both the dry run and the real one exit 2, say all of `parts`, and change nothing. */
async function assertMigrationRefused(project, source, ...parts) {
  const before = ownFiles(project);
  for (const flags of [[], ["--apply"]]) {
    includes(
      (await project.run(["adr", "migrate", source, ...flags], { code: 2 })).stderr,
      ...parts,
    );
  }
  same(ownFiles(project), before);
}

Deno.test("an edit may pass Latin-1 letters by, or delete them, but not turn them into U+FFFD", async () => {
  const project = new Project({ "a.md": latin1("Müller: old") });
  await rejects(rewriting(project, "a.md", (text) => `${text}!`), /a.md is not UTF-8.*save it/);
  await rewriting(project, "a.md", () => "new", 8);
  same(project.bytes("a.md"), latin1("Müller: new"));
  await rewriting(project, "a.md", () => "Nobody");
  same(project.read("a.md"), "Nobody");
});

Deno.test("a file that really holds U+FFFD can be edited", async () => {
  const project = new Project({ "a.md": "\ufffd" });
  await rewriting(project, "a.md", (text) => text + text);
  same(project.read("a.md"), "\ufffd\ufffd");
});

Deno.test("UTF-16 without a byte order mark is not edited", () =>
  rejects(rewriting(new Project({ "a.md": "#\0 \0A\0" }), "a.md", () => "B", 4), /a.md .*UTF-16/));

Deno.test("a record with conflict markers is not moved", () =>
  assertMigrationRefused(
    new Project({ "decisions/0001-tin.md": `${RECORD}\n\`\`\`\nsample\n\`\`\`\n${CONFLICT}` }),
    "decisions",
    "decisions/0001-tin.md has conflict markers",
  ));

Deno.test("conflict markers in a code fence are a sample, unless git is merging that file", async () => {
  const fenced = (text) => ({ "a.md": `\`\`\`\n${text}\`\`\`\n` });
  const sample = new Project(fenced(CONFLICT)).commit();
  await rewriting(sample, "a.md", (text) => `${text}More.\n`);
  includes(sample.read("a.md"), "More.");

  const project = new Project(fenced("a\n")).commit();
  project.git("switch", "-qc", "other");
  project.commit(fenced("b\n")).git("switch", "-q", "main");
  await project.commit(fenced("c\n")).exec(["git", "merge", "other"], { code: 1 });
  await rejects(rewriting(project, "a.md", (text) => `${text}More.\n`), /conflict markers/);
  await rewriting(project.write(fenced("resolved\n")), "a.md", (text) => `${text}More.\n`);
});

Deno.test("a folder is changed only while a sparse checkout hides none of it", async () => {
  for (const folder of ["decisions", "docs/adr"]) {
    const project = new Project({
      [`${folder}/0001-tin.md`]: RECORD,
      [`${folder}/old/0002-zinc.md`]: RECORD,
      [`${folder}/img/a.svg`]: "",
    }).commit();
    project.git("sparse-checkout", "set", `${folder}/img`);
    await assertMigrationRefused(project, folder, `git sparse-checkout add ${folder}/old`);
  }
});

Deno.test("what a sparse checkout hides elsewhere stops nothing", async () => {
  const project = new Project({ "decisions/0001-tin.md": RECORD, "docs/guides/a.md": "" }).commit();
  project.git("sparse-checkout", "set", "decisions");
  await project.run("adr migrate --apply");
  ok(project.has("docs/adr/0001-tin.md"));
});

Deno.test("nothing is moved out of a nested repository, or into a submodule that is not checked out", async () => {
  const nested = new Project({ "decisions/0001-tin.md": RECORD });
  nested.git("init", "-q", "decisions");
  await assertMigrationRefused(nested, "decisions", "decisions", "submodule");
  const project = new Project({ "decisions/0001-tin.md": RECORD }).commit();
  project.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},docs`);
  await assertMigrationRefused(project, "decisions", "lies in docs, a submodule");
});

Deno.test("a folder is not moved away from under a submodule", () => {
  const project = new Project({ "decisions/0001-tin.md": RECORD }).commit();
  project.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},decisions/shared`);
  return assertMigrationRefused(project, "decisions", "decisions/shared is a submodule");
});

Deno.test("a dangling symlink at a destination is not written through", () =>
  assertMigrationRefused(
    new Project({ "decisions/0001-tin.md": RECORD, "docs/adr": { link: "nowhere" } }),
    "decisions",
    "docs/adr is a symlink",
  ));

const LOG = "# Log\n\n## ADR-1: Tin\n\nStatus: accepted\n\n## ADR-2: Zinc\n\nStatus: accepted\n";
const PRIVATE = { "decisions/0001-tin.md": RECORD, "decisions/private/prices.txt": "1" };

Deno.test("a move neither exposes an ignored file nor hides one that git sees", async () => {
  const ignoring = (rules, files) => new Project({ ...files, ".gitignore": rules }).commit();
  await assertMigrationRefused(
    ignoring("/decisions/private\n", PRIVATE),
    "decisions",
    "git ignores decisions/private/prices.txt (.gitignore:1)",
  );
  await assertMigrationRefused(
    ignoring("docs/\n", PRIVATE),
    "decisions",
    "git would ignore docs/adr/",
  );
  await assertMigrationRefused(
    ignoring("LOG.md\n", { "LOG.md": LOG }),
    "LOG.md",
    "git ignores LOG.md",
  );
  await assertMigrationRefused(ignoring("adr/\n", { "LOG.md": LOG }), "LOG.md", "git would ignore");
});

Deno.test("an ignored file moves when its rule still holds, or moves with it", async () => {
  for (const path of [".gitignore", "decisions/.gitignore"]) {
    const project = new Project({ ...PRIVATE, [path]: "private/\n" }).commit();
    await project.run("adr migrate --apply");
    includes(
      project.git("status", "--porcelain", "--ignored", "-uall"),
      "!! docs/adr/private/prices.txt",
    );
  }
});

Deno.test("a file that was added despite a rule is not moved to where the rule hides it", async () => {
  const project = new Project({ ...PRIVATE, "decisions/.gitignore": "private/\n" });
  project.git("add", "-f", ".");
  await assertMigrationRefused(
    project,
    "decisions",
    "git would ignore docs/adr/private/prices.txt",
  );
});

Deno.test("without git a plan is still made, and the user hears what was not checked", async () => {
  const project = new Project(PRIVATE);
  const { stderr } = await project.run("adr migrate --apply", { env: { PATH: "/nowhere" } });
  includes(stderr, "ignore rules", "not checked", "git cannot be run");
  ok(project.has("docs/adr/0001-tin.md"));
});

Deno.test("a git that hangs stops a plan", async () => {
  const project = new Project();
  const session = new Session(readLaunch([`--cwd=${project.root}`])[0]);
  session.git = () => ({ ok: false, timedOut: true, error: "git gave no answer" });
  await rejects(session.change(() => ({ plan: createFile("a.md", "") })), /git gave no answer/);
  ok(!project.has("a.md"));
});

Deno.test("edits that overlap throw, but the same edit twice is one edit", () => {
  const edit = { start: 0, end: 2, text: "X" };
  throws(() => applyEdits("abc", [edit, { start: 1, end: 3, text: "Y" }]), /overlap/);
  same(applyEdits("abc", [edit, edit]), "Xc");
});
