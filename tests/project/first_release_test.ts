// What the first release left on the disk. It made the fixtures itself: `state.json` by running its
// commands, and the others by `adr migrate --apply`, killed at each of its renames in turn.

import { includes, ok, same } from "../support/assert.ts";
import { Project, SOURCE } from "../support/project.ts";
import { ownFiles, runHere } from "../support/in_process.ts";

const MIGRATE = "adr migrate --apply";
const JOURNAL = ".cc-os/plan/journal.json";

const fixture = (name) =>
  JSON.parse(Deno.readTextFileSync(`${SOURCE}/fixtures/first_release/${name}.json`));
const own = (files) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith(".cc-os/")));

/** Puts a killed run's files back, with the inode of this work folder, and the journal last. */
function restored(before, killed) {
  const project = new Project(before).commit();
  project.git("rm", "-rq", ".");
  project.git("reset", "-q");
  Deno.mkdirSync(`${project.root}/.cc-os/plan`, { recursive: true });
  const { ino } = Deno.statSync(`${project.root}/.cc-os/plan`);
  for (const [path, text] of Object.entries(killed)) {
    project.write({ [path]: text.replace(/^\{"inode":\d+/, `{"inode":${ino}`) });
  }
  return project;
}

for (const source of ["folder", "log"]) {
  const { before, killed, finished } = fixture(`migrate_${source}`);
  const halfMade = killed.filter((files) =>
    JSON.stringify(own(files)) !== JSON.stringify(own(killed[0]))
  );

  Deno.test(`the first release's migration of a ${source} is finished from any step`, async () => {
    for (const files of halfMade) {
      const project = restored(before, files);
      includes((await runHere(project, MIGRATE)).output, "Finished the interrupted");
      same([ownFiles(project), project.has(".cc-os/plan")], [own(finished), false]);
    }
  });

  Deno.test(`the first release's migration of a ${source} is cleared away if it was undone or never begun`, async () => {
    for (const files of killed) {
      const project = restored(before, files);
      project.git("reset", "-q", "--hard");
      project.git("clean", "-qfd");
      same((await runHere(project, "clean --apply")).code, 0);
      same([ownFiles(project), project.has(".cc-os/plan")], [before, false]);
    }
  });

  Deno.test(`the first release's migration of a ${source} can be taken back from any step`, async () => {
    for (const files of halfMade) {
      const project = restored(before, files);
      await runHere(project, "abort");
      same(ownFiles(project), before);
    }
  });

  Deno.test(`the first release's migration of a ${source} is refused once a file that it wrote is replaced`, async () => {
    ok(halfMade.length > 3);
    for (const files of halfMade) {
      const path = Object.keys(own(files)).find((each) => files[each] !== before[each]);
      // Such a file is newer than the journal when it was edited, and older when it was copied back.
      for (const seconds of [60, -60]) {
        const project = restored(before, files).write({ [path]: "Mine\n" });
        Deno.utimeSync(`${project.root}/${path}`, 0, Date.now() / 1000 + seconds);
        const edited = ownFiles(project);
        includes((await runHere(project, MIGRATE)).output, path, "cannot be finished");
        same([ownFiles(project), project.has(JOURNAL)], [edited, true]);
      }
    }
  });
}

Deno.test("the first release's settings, markers and timestamps still hold", async () => {
  const files = fixture("state");
  const project = new Project(files).commit();
  const { stdout } = await project.run("status --json");
  includes(
    stdout,
    "status/suppress-adr-numbers",
    files[".cc-os/status/snooze-hook-commands"].trim(),
  );
  same((await project.json("adr list --json")).map(({ file }) => file), ["decisions/0001-tin.md"]);
  await project.run("check");
  const path = ".cc-os/dochygiene/state.json";
  same(JSON.parse(project.read(path)).last_clean, JSON.parse(files[path]).last_clean);
});
