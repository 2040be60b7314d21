// Every sample collection is read, added to and migrated.

import { readCollection } from "../../adr/collection.ts";
import { planStatus } from "../../adr/change.ts";
import { planCreate } from "../../adr/create.ts";
import { governing } from "../../adr/governing.ts";
import { planMigration } from "../../adr/migrate.ts";
import { PlanApplier } from "../../project/apply_plan.ts";
import { disk } from "../../project/disk.ts";
import { decode } from "../../project/encoding.ts";
import { noRepository } from "../../project/git/repository.ts";
import { DEFAULTS } from "../../state/config.ts";
import { ok, same } from "../support/assert.ts";
import { filesIn, Project, SOURCE } from "../support/project.ts";
import { broken } from "../support/scan.ts";

const facts = (records) =>
  records.map(({ title, status, date, successor }) =>
    JSON.stringify([title, status, date ?? null, successor?.title ?? null])
  ).sort();

function words(project) {
  const texts = Object.entries(project.files()).filter(([path]) => /\.(md|rst)$/.test(path)).map((
    [, bytes],
  ) => decode(bytes));
  return Map.groupBy(
    texts.join(" ").split(/\s+/).filter((word) => /^\p{L}+[.,]?$/u.test(word)),
    (word) => word,
  );
}

for (const { name } of Deno.readDirSync(`${SOURCE}/fixtures/adr`)) {
  const { "expected.json": json, ...files } = filesIn(`${SOURCE}/fixtures/adr/${name}`);
  const { source, records, paths = {} } = JSON.parse(decode(json));
  const expected = records.map(({ title, status, date, superseded_by }) =>
    JSON.stringify([title, status, date, superseded_by])
  ).sort();
  const open = () => {
    const project = new Project({ ...files, ".cc-os/lock": "" }, { git: false });
    return {
      project,
      fs: disk(project.root),
      apply: ({ plan }) => new PlanApplier(project.root, ".cc-os/plan").apply(plan, ""),
    };
  };

  Deno.test(`${name} is read`, () => {
    const read = readCollection(open().fs, [source]);
    same(facts(read), expected);
    same(new Set(read.map(({ id }) => id)).size, read.length);
    for (const [path, titles] of Object.entries(paths)) {
      same(governing(read, path).map(({ title }) => title).sort(), titles.toSorted());
    }
  });

  Deno.test(`${name} is migrated with every word and link, and then takes changes in its dialect`, async () => {
    const { project, fs, apply } = open();
    const before = words(project);
    apply(planMigration(fs, noRepository(), DEFAULTS, source));
    const read = () => readCollection(fs, ["docs/adr"]);
    same(facts(read()), expected);
    const after = words(project);
    same([...before].filter(([word, all]) => all.length > (after.get(word)?.length ?? 0)), []);

    for (const { id, title } of read().filter(({ successor }) => !successor)) {
      apply(planStatus(fs, ["docs/adr"], id, "deprecated"));
      const request = {
        title: `After: ${title} *|*`,
        supersedes: id,
        today: "2026-06-15",
        folder: "docs/adr",
        namesElsewhere: [],
      };
      apply(
        planCreate(fs, ["docs/adr"], {
          ...request,
          body: id.endsWith("2") ? "Because." : undefined,
        }),
      );
      const { status, successor, page } = read().find((record) => record.title === title);
      same([status, successor.title, successor.status, successor.date], [
        "superseded",
        request.title,
        "accepted",
        request.today,
      ]);
      same(successor.page.isRst, page.isRst);
    }
    ok(read().length > records.length);
    same((await broken(project)).filter((target) => !/example/.test(target)), []);
  });
}
