// What must hold when the machine, git or the repository misbehaves.

import { includes, lacks, ok, same } from "../support/assert.ts";
import { ADRS, checkedDocs, Project, replyOf, STATE } from "../support/project.ts";
import { DEAD } from "../support/scan.ts";

const ownFiles = (project) =>
  Object.fromEntries(
    Object.entries(project.files()).filter(([path]) => !path.startsWith(".cc-os/")),
  );

function movedPage() {
  const pages = Array.from(
    { length: 30 },
    (_, n) => [`old/${1001 + n}-a.md`, `# ${n}\n\nStatus: accepted\n\n[s](../d/s.md)\n`],
  );
  return new Project({ ...Object.fromEntries(pages), ".adr-dir": "old", "d/s.md": "# S\n" })
    .commit().move("d/s.md", "d/t.md").commit();
}

// With many more on two cores, every hook would run out of time before it came to the lock.
Deno.test("ten hooks and checks at once show one banner and lose no field", async () => {
  const project = new Project({ [STATE]: '{"theirs":1}' }).commit();
  await project.run("hook --notes");
  const runs = await Promise.all(
    Array.from(
      { length: 10 },
      (_, n) => project.run(n === 4 ? "check" : n === 9 ? "clean --apply" : "hook"),
    ),
  );
  same(runs.filter(({ stdout }) => stdout.includes("/os-adr:init")).length, 1);
  const { theirs, last_check, last_clean } = JSON.parse(project.read(STATE));
  ok(theirs && last_check && last_clean);
});

for (
  const command of ["clean --apply", "adr create New --supersedes 1001", "adr migrate old --apply"]
) {
  Deno.test(`after kill -9 during ${command}, every file is old or new, and a second run finishes`, async () => {
    const finished = movedPage();
    await finished.run(command);
    const after = ownFiles(finished);
    for (const events of [1, 12, 1000]) {
      const project = movedPage().write({ ".cc-os/lock": "" });
      const before = ownFiles(project);
      // It is killed after some events in the work folder, or else at the first change to the project.
      const watcher = Deno.watchFs(project.root);
      const child = project.command([
        "/bin/sh",
        `${project.plugin}/bin/cc-os`,
        ...command.split(" "),
      ]).spawn();
      const ended = child.output().then(() => watcher.close());
      let seen = 0;
      for await (const { kind, paths } of watcher) {
        if (
          kind === "access" || paths[0].includes("/.git") ||
          (paths[0].includes("/.cc-os") && ++seen < events)
        ) continue;
        try {
          child.kill("SIGKILL");
        } catch { /* It was already done. */ }
      }
      await ended.catch(() => {});
      const now = ownFiles(project);
      same(
        Object.keys(now).filter((path) =>
          ![before[path], after[path]].map(String).includes(String(now[path]))
        ),
        [],
      );
      if (project.changedSince(after).some((path) => !path.startsWith(".cc-os/"))) {
        await project.run(command);
      }
      same(ownFiles(project), after);
    }
  });
}

async function assertWorksWithoutWriting(project, wrapper) {
  const run = (args, options) =>
    project.exec(
      [...wrapper, "/bin/sh", `${project.plugin}/bin/cc-os`, ...args.split(" ")],
      options,
    );
  const before = ownFiles(project);
  for (const _ of [1, 2]) {
    includes(replyOf((await run("hook")).stdout).banner, "/os-doc-hygiene:check");
  }
  const { stdout, stderr } = await run("check", { code: 1 });
  includes(stdout + stderr, "30 faults", "not recorded");
  includes((await run("clean --apply", { code: 2 })).stderr, "cannot");
  same(ownFiles(project), before);
}

Deno.test("when no byte can be written, warnings still show, check still reports, and clean changes nothing", () =>
  assertWorksWithoutWriting(movedPage(), [
    "sh",
    "-c",
    'trap "" XFSZ; ulimit -f 0; exec "$@"',
    "full",
  ]));

Deno.test("the same holds in a read-only checkout", async () => {
  const project = movedPage();
  await project.exec(["chmod", "-R", "a-w", "."]);
  // Without this capability, root obeys permissions as anyone does.
  const asUser = Deno.uid() === 0
    ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    : [];
  await assertWorksWithoutWriting(project, asUser).finally(() =>
    project.exec(["chmod", "-R", "u+w", "."])
  );
});

Deno.test("a lock that is never released delays a hook, and does not silence it", async () => {
  const project = new Project({ ".cc-os/lock": "", ...checkedDocs() });
  using lock = Deno.openSync(`${project.root}/.cc-os/lock`, { write: true });
  lock.lockSync(true);
  includes((await project.hook()).banner, "/os-adr:init");
  ok(!project.has(".cc-os/status"));
});

Deno.test("a scan says how much history it had, whatever is wrong with git", async () => {
  const origin = movedPage();
  const history = async (project, env) => (await project.json("scan", { env })).history;
  same(await history(origin, { LD_LIBRARY_PATH: "/nowhere" }), "full");
  same([
    await history(origin, { PATH: "/nowhere" }),
    await history(origin, { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" }),
    await history(new Project()),
  ], ["none", "none", "none"]);
  origin.git("config", "uploadpack.allowFilter", "true");
  for (const option of ["--depth=1", "--filter=tree:0"]) {
    const clone = new Project({}, { git: false });
    clone.git("clone", "-q", option, `file://${origin.commit().root}`, ".");
    const objects = clone.git("count-objects", "-v");
    ok(await history(clone) !== "full");
    same(clone.git("count-objects", "-v"), objects);
  }
});

Deno.test("a repository cannot make cc-os write outside it, print outside text, or run anything", async () => {
  const outside = new Project({
    "0001-a.md": "# s3cret\n\nStatus: accepted\n\n@s3cret.md [a](s3cret.md)",
  }, { git: false });
  const project = new Project({
    "out": { link: outside.root },
    "CLAUDE.md": { link: `${outside.root}/0001-a.md` },
    "docs/adr/0002-b.md": { link: `${outside.root}/0001-a.md` },
    "-rf\n\x1b[2J$(touch ran).md": `${DEAD}[a](out/0001-a.md#s3cre) [b](../${
      outside.root.split("/").at(-1).replace(" ", "%20")
    }/0001-a.md#s3cre)`,
    ...ADRS,
  }).commit();
  for (const key of ["core.fsmonitor", "diff.external", "core.pager"]) {
    project.git("config", key, "touch ran");
  }
  const before = outside.files();
  for (
    const command of [
      "hook",
      "status",
      "scan",
      "check --since HEAD",
      "check",
      "clean --apply",
      "adr list",
      "adr find s3cret",
      "adr migrate out --apply",
    ]
  ) {
    const { stdout, stderr } = await project.run(command, { code: null });
    lacks(stdout + stderr, "s3cret", "\x1b", "not foreseen");
  }
  for (
    const files of [{ ".adr-dir": "out" }, { ".adr-dir": "../up" }, {
      ".cc-os/config": `adr.dir = ${outside.root}`,
    }]
  ) {
    includes(
      (await project.write(files).run("adr create A", { code: 2 })).stderr,
      "outside the project",
    );
  }
  same([outside.changedSince(before), project.has("ran")], [[], false]);
});
