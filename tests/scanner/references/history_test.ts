import cases from "../../../fixtures/history.json" with { type: "json" };
import { same } from "../../support/assert.ts";
import { change, longAfter, scanOf, story } from "./stories.ts";

const places = (faults) =>
  faults.map(({ path, line, kind, target }) => `${path}:${line} ${kind} ${target}`).sort();

for (const { id, why, commits, uncommitted = {}, broken, mended } of cases) {
  Deno.test(`${id}: ${why}`, async () => {
    const project = change(story(...commits), uncommitted);
    const { signals } = await project.json("scan");
    const faults = Object.entries(signals).flatMap(([path, facts]) =>
      facts.filter(({ signal }) => signal === "broken_reference").map((fact) => ({ path, ...fact }))
    );
    if (broken) same(places(faults), places(broken));
    if (!mended) return;
    const before = project.files();
    await project.run("clean --apply");
    const changed = project.changedSince(before).filter((path) => !path.startsWith(".cc-os"));
    same(Object.fromEntries(changed.map((path) => [path, project.read(path)])), mended);
  });

  Deno.test(`${id}: a lazy log gives the same faults, at once and long after`, async () => {
    const project = change(story(...commits), uncommitted);
    const { faults } = await scanOf(project);
    const lazily = async () => (await scanOf(project, { view: { isLazy: true } })).faults;
    same(await lazily(), faults);
    await longAfter(project);
    same(await lazily(), faults);
  });
}
