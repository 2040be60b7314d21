import { includes, lacks } from "../support/assert.ts";
import { Project, SOURCE } from "../support/project.ts";
import { DEAD } from "../support/scan.ts";
import { clone } from "./client.ts";
import { recipe, tool } from "./tools.ts";

const FILES = { "README.md": "[setup](docs/setup.md)\n", "docs/setup.md": "# Setup\n\nRun it.\n" };

async function commit(project, code, ...flags) {
  const { stdout, stderr } = await project.exec(["git", "commit", "-m", "a", ...flags], { code });
  return stdout + stderr;
}

Deno.test("installed by pre-commit from a git URL", async (t) => {
  const checkout = clone();
  const project = new Project({ ...FILES, "docs/dead.md": DEAD });
  const config = recipe("ci.md", "repos:").replace(/https:\S+/, `file://${checkout}`)
    .replace("REVISION", project.git("-C", checkout, "rev-parse", "HEAD").trim());
  project.write({ ".pre-commit-config.yaml": config }).git("add", "-A");
  await project.exec([tool("CC_OS_PRE_COMMIT"), "install"]);

  await t.step("a first commit with a fault is refused", async () => {
    includes(await commit(project, 1), "docs/dead.md:3:8: error");
  });

  await t.step("a fault that is not staged stops nothing", async () => {
    project.git("rm", "-q", "--cached", "docs/dead.md");
    includes(await commit(project, 0), "Passed");
  });

  await t.step("a deletion by commit -a is refused for the page that it breaks", async () => {
    Deno.removeSync(`${project.root}/docs/setup.md`);
    includes(await commit(project, 1, "-a"), "README.md:1:9: error");
    project.git("checkout", "-q", ".");
  });

  await t.step("a move passes only once its repair is staged too", async () => {
    await project.move("docs/setup.md", "docs/start.md").run("clean --apply");
    const output = await commit(project, 1);
    includes(output, "moved to docs/start.md");
    lacks(output, "dead.md");
    project.git("add", "README.md");
    await commit(project, 0);
  });
});

Deno.test("the manual's plain git hook refuses a commit that breaks a link", async () => {
  const hook = recipe("ci.md", "#!/bin/sh").replace("/path/to/cc-os", `"${SOURCE}"`);
  const project = new Project(FILES).write({ ".git/hooks/pre-commit": hook });
  Deno.chmodSync(`${project.root}/.git/hooks/pre-commit`, 0o755);
  project.commit().git("rm", "-q", "docs/setup.md");
  includes(await commit(project, 1), "README.md:1:9: error");
});
