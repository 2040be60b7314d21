import { fieldsOf, gitAt } from "../../project/git/git.ts";
import { includes, same } from "../support/assert.ts";
import { replacing, runHere } from "../support/in_process.ts";
import { Project } from "../support/project.ts";

Deno.test("a git that hangs is stopped at the deadline, and is not asked again", async () => {
  const project = new Project({ "a.md": "" }).commit();
  await project.exec(["sh", "-c", "rm .git/index && mkfifo .git/index"]);
  const git = gitAt(project.root, { deadlineMs: 500 });
  const hung = await git(["ls-files"]);
  same([hung.ok, hung.timedOut], [false, true]);
  includes(hung.error, "no answer within 0.5 s");
  same((await git(["rev-parse", "HEAD"])).timedOut, true);
});

Deno.test("a git that fails has not timed out, and is asked again", async () => {
  const git = gitAt(new Project().commit().root);
  const failed = await git(["rev-parse", "--verify", "nothing"]);
  same([failed.ok, failed.timedOut], [false, undefined]);
  same((await git(["rev-parse", "HEAD"])).ok, true);
});

Deno.test("git reads another index only when it is given one", async () => {
  const project = new Project({ "a.md": "" }).commit().write({ "b.md": "" });
  const indexFile = `${project.root}/.git/next-index`;
  await project.exec(["git", "add", "b.md"], { env: { GIT_INDEX_FILE: indexFile } });
  const listed = async (options) =>
    fieldsOf(await gitAt(project.root, options)(["ls-files", "-z"]));
  same([await listed(), await listed({ indexFile })], [["a.md"], ["b.md"]]);
});

Deno.test("when git hangs, a scan is partial, a change is refused, and other commands say so", async () => {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  const hasten = (ms) => timeout(ms === 20_000 ? 300 : ms);
  const outcomes = {
    "scan": [0, '"history": "partial"'],
    "adr create Tin": [2, "nothing was changed"],
    "clean": [0, "may be incomplete"],
  };
  for (const [command, [exit, text]] of Object.entries(outcomes)) {
    const project = new Project({ "README.md": "[a](a.md)\n" }).commit();
    await project.exec(["sh", "-c", "rm .git/config && mkfifo .git/config"]);
    const { code, output } = await replacing(
      AbortSignal,
      { timeout: hasten },
      () => runHere(project, command),
    );
    includes(output, text, "git gave no answer within 20 s");
    same(code, exit);
  }
});
