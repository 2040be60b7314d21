// Where cc-os is started from, and what its caller left in the environment.

import { includes, same } from "../support/assert.ts";
import { IS_COMPILED, Project, SOURCE } from "../support/project.ts";

/** The value of an argument that the launcher would hand to Deno. */
async function handedOn(name, project, args, env = {}) {
  const spy = new Project({ deno: '#!/bin/sh\nprintf "%s\\n" "$@"\n' }, { git: false });
  Deno.chmodSync(`${spy.root}/deno`, 0o755);
  const { stdout } = await project.exec(["/bin/sh", `${SOURCE}/bin/cc-os`, ...args], {
    env: { ...env, CC_OS_DENO: `${spy.root}/deno` },
  });
  return stdout.split("\n").find((line) => line.startsWith(`${name}=`)).slice(name.length + 1);
}

Deno.test("text after -- grants nothing", async () => {
  same(await handedOn("--allow-write", new Project(), ["clean", "--", "--apply"]), ".cc-os");
});

Deno.test("a deleted working directory is an error, unless -C names another", async () => {
  const project = new Project({ "README.md": "# A\n" });
  const script = 'mkdir gone && cd gone && rmdir ../gone && exec sh "$@"';
  const run = (args, code) =>
    project.exec(["sh", "-c", script, "sh", `${project.plugin}/bin/cc-os`, ...args], { code });
  includes((await run(["scan"], 2)).stderr, "working directory is gone");
  same((await run(["hook"], 0)).stdout, "");
  includes((await run(["-C", project.root, "scan"], 0)).stdout, "README.md");
});

Deno.test("an empty .git folder is a root only when no repository lies above it", async () => {
  for (const [git, state] of [[true, ".cc-os/status"], [false, "web/.cc-os/status"]]) {
    const project = new Project({ "web/src/a.ts": "" }, { git });
    Deno.mkdirSync(`${project.root}/web/.git`);
    await project.run("snooze doc-hygiene", { cwd: "web/src" });
    same(project.has(state), true);
  }
});

Deno.test("a commit hook's index is handed on only in its own repository", async () => {
  const [project, other] = [new Project({ "web/a.md": "" }).commit(), new Project()];
  project.git("worktree", "add", "-q", "tree");
  const index = (GIT_INDEX_FILE, folder) =>
    handedOn("--index-file", project, ["-C", folder, "check"], { GIT_INDEX_FILE });
  const ofWorktree = `${project.root}/.git/worktrees/tree/index.lock`;
  same(await index(".git/index", "web"), `${project.root}/.git/index`);
  same(await index(ofWorktree, "tree"), ofWorktree);
  same(await index(`${project.root}/web/index`, "."), `${project.root}/web/index`);
  same(await index(".git/index", other.root), "");
  same(await index(".git/index", "tree"), "");
  same(await index(`${other.root}/.git/index.lock`, "."), "");
  same(await index(`${project.root}/web/index`, other.root), "");
});

Deno.test("variables that were left for git change no scan, with or without the launcher", async () => {
  const other = new Project({ "other.md": "" }).commit();
  const project = new Project({
    ".gitignore": "kept.md\n",
    "README.md": "[a](a.md)\n",
    "a.md": "# A\n",
    "kept.md": "# Kept\n",
  });
  project.git("add", "-f", "kept.md");
  project.commit().move("a.md", "b.md").commit();
  const env = {
    GIT_DIR: `${other.root}/.git`,
    GIT_COMMON_DIR: `${other.root}/.git`,
    GIT_WORK_TREE: other.root,
    GIT_INDEX_FILE: `${other.root}/.git/index`,
    GIT_OBJECT_DIRECTORY: `${other.root}/.git/objects`,
    GIT_LITERAL_PATHSPECS: "1",
    GIT_GLOB_PATHSPECS: "1",
    GIT_CONFIG_PARAMETERS: "'core.excludesFile'='/'",
  };
  const { stdout } = await project.run("scan");
  includes(stdout, "kept.md", '"moved_to"');
  same((await project.run("scan", { env })).stdout, stdout);
  if (IS_COMPILED) return;
  const plain = [Deno.execPath(), "run", "-R", "--allow-run=git", `${SOURCE}/cli/main.ts`, "scan"];
  same((await project.exec(plain, { env })).stdout, stdout);
  const foreign = await project.exec(plain, { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" } });
  same(JSON.parse(foreign.stdout).history, "none");
});
