import { includes, lacks, ok, same } from "../support/assert.ts";
import { Project, SOURCE } from "../support/project.ts";
import { DEAD } from "../support/scan.ts";
import { recipe, tool } from "./tools.ts";

const ACTION = Deno.readTextFileSync(`${SOURCE}/action.yml`);
const SETUP = "# Setup\n\nRun the installer, then restart.\n";

/** A repository with an old fault, and a pull request that moves a page and renames a function. */
function withPullRequest() {
  const origin = new Project({
    "README.md": "[setup](docs/setup.md)\n",
    "CONTRIBUTING.md": "Call `boilWater()`.\n",
    "docs/setup.md": SETUP,
    "docs/old faults.md": DEAD,
    "kettle.ts": "function boilWater() {}\n",
  }).commit();
  origin.git("tag", "-a", "-m", "first", "v1");
  origin.git("checkout", "-qb", "topic");
  origin.move("docs/setup.md", "docs/start.md").commit({ "kettle.ts": "function boil() {}\n" });
  origin.git("checkout", "-q", "main");
  origin.commit({ "docs/later.md": DEAD }).git("checkout", "-q", "--detach");
  origin.git("merge", "-q", "--no-edit", "topic");
  origin.git("update-ref", "refs/pull/1/merge", "HEAD");
  return origin;
}

/** Checks out the pull request as actions/checkout does: one commit, unless `full`. */
function checkOut(origin, { full = false } = {}) {
  const runner = new Project();
  runner.git("remote", "add", "origin", `file://${origin.root}`);
  const depth = full ? "+refs/heads/*:refs/remotes/origin/*" : "--depth=1";
  runner.git("fetch", "-q", "--no-tags", "origin", depth, "+refs/pull/1/merge:refs/remotes/pull/1");
  runner.git("checkout", "-q", "refs/remotes/pull/1");
  return runner;
}

/** Runs the step of action.yml as the runner does, with its own `run` line and `env` table. */
async function runAction(runner, code, given = {}) {
  const inputs = { since: "main", paths: "", strict: "false", "working-directory": ".", ...given };
  const env = Object.fromEntries(
    [...ACTION.matchAll(/(\w+): \$\{\{ inputs\.(\S+) \}\}/g)]
      .map(([, variable, input]) => [variable, inputs[input]]),
  );
  const bin = new Project({ "cc-os-deno": { link: Deno.execPath() } }, { git: false });
  const step = ["bash", "-eo", "pipefail", "-c", ACTION.match(/run: (.*)/)[1]];
  const { stdout, stderr } = await runner.exec(step, {
    code,
    env: { ...env, GITHUB_ACTION_PATH: SOURCE, PATH: `${bin.root}:/usr/bin:/bin`, CC_OS_DENO: "" },
  });
  return stdout + stderr;
}

Deno.test("actionlint accepts action.yml, its steps and the manual's workflows", async () => {
  const [, inputs, steps] = ACTION.match(/^(inputs:\n[^]*)^runs:\n.*\n([^]*)/m);
  const indented = (text, spaces) => text.replace(/^(?=.)/gm, " ".repeat(spaces));
  // actionlint reads an action's metadata but not its steps, so those also stand in a workflow.
  const asWorkflow = "on:\n  workflow_call:\n" +
    indented(inputs.replace(/^ {2}\S+:\n/gm, "$&    type: string\n"), 4) +
    `jobs:\n  docs:\n    runs-on: ubuntu-latest\n${indented(steps, 2)}`;
  const project = new Project({
    "action.yml": ACTION,
    ".github/workflows/steps.yml": asWorkflow,
    ".github/workflows/pull.yml": recipe("ci.md", "pull_request").replace(/OWNER\S+/, "./"),
    ".github/workflows/sarif.yml": recipe("ci.md", "upload-sarif"),
  });
  await project.exec([tool("CC_OS_ACTIONLINT")]);
  lacks(ACTION.match(/run: (.*)/)[1], "${{");
});

Deno.test("from a shallow checkout, the Action annotates only what the pull request broke", async () => {
  const output = await runAction(checkOut(withPullRequest()), 1);
  same(output.match(/^::\w+ file=[^,]+/gm), [
    "::error file=README.md",
    "::warning file=CONTRIBUTING.md",
  ]);
  includes(output, "moved to docs/start.md");
});

Deno.test("with the full history, the Action fetches nothing", async () => {
  const runner = checkOut(withPullRequest(), { full: true });
  runner.git("remote", "set-url", "origin", `${runner.root}/nowhere`);
  includes(await runAction(runner, 1), "1 new fault since origin/main");
});

Deno.test("when the history cannot be fetched, the Action says what to add", async () => {
  const runner = checkOut(withPullRequest());
  runner.git("remote", "set-url", "origin", `${runner.root}/nowhere`);
  includes(await runAction(runner, 2), "::error", "fetch-depth: 0");
});

Deno.test("the inputs choose the base, the paths and whether warnings fail", async () => {
  const runner = checkOut(withPullRequest());
  await runAction(runner, 0, { paths: "CONTRIBUTING.md\n  docs/old faults.md\n" });
  await runAction(runner, 1, { paths: "CONTRIBUTING.md", strict: "true" });
  includes(await runAction(runner, 1, { since: "v1" }), "file=docs/later.md");
  includes(await runAction(runner, 1, { since: "" }), "file=docs/old faults.md");
  const outside = new Project({}, { git: false });
  includes(await runAction(outside, 1, { "working-directory": runner.root }), "file=README.md");
  includes(await runAction(outside, 2), "Add actions/checkout");
});

Deno.test("a bad input stops the Action, and is never run as a command or an option", async () => {
  const runner = checkOut(withPullRequest());
  for (const input of ["since", "paths", "strict", "working-directory"]) {
    for (const value of ["$(touch ran)", "--upload-pack=touch ran"]) {
      await runAction(runner, 2, { [input]: value });
    }
  }
  ok(!runner.has("ran"));
});
