import { disk } from "../../project/disk.ts";
import { applyEdits } from "../../project/text.ts";
import { DEFAULTS, parseConfig } from "../../state/config.ts";
import { configEdits } from "../../state/config_edits.ts";
import { snoozeMarker, suppress } from "../../state/markers.ts";
import { recordReport, recordTimestamp, StateStore } from "../../state/state_store.ts";
import { withStateLock } from "../../state/state_writer.ts";
import { includes, ok, same } from "../support/assert.ts";
import { daysAgo, Project, SOURCE, STATE } from "../support/project.ts";

Deno.test("two report writes leave one pair, and the project's .gitignore is untouched", async () => {
  const project = new Project({
    ".gitignore": "dist\n",
    ".cc-os/dochygiene/report-2020.md": "",
    ".cc-os/.tmp-1": "",
  });
  for (const text of ["first", "second"]) {
    await withStateLock(project.root, (writer) => recordReport(writer, text, text));
  }
  same(Object.keys(project.files()), [
    ".cc-os/.gitignore",
    ".cc-os/dochygiene/report.json",
    ".cc-os/dochygiene/report.md",
    ".cc-os/lock",
    ".gitignore",
  ]);
  same([project.read(".cc-os/dochygiene/report.md"), project.read(".gitignore")], [
    "second",
    "dist\n",
  ]);
});

Deno.test("a reader never sees a torn write", async () => {
  const padding = "x".repeat(500_000);
  const project = new Project({ [STATE]: JSON.stringify({ padding }) });
  const script = `import { withStateLock } from ${
    JSON.stringify(`${SOURCE}/state/state_writer.ts`)
  };
    import { recordTimestamp } from ${JSON.stringify(`${SOURCE}/state/state_store.ts`)};
    for (let n = 1; n <= 40; n++) await withStateLock(Deno.cwd(), (writer) => recordTimestamp(writer, "last_check", new Date(n)));`;
  let isWriting = true;
  const writer = project.exec([Deno.execPath(), "eval", "--no-config", script]).finally(() =>
    isWriting = false
  );
  const seen = new Set();
  while (isWriting) {
    const state = JSON.parse(await Deno.readTextFile(`${project.root}/${STATE}`));
    same(state.padding.length, padding.length);
    seen.add(state.last_check);
  }
  await writer;
  ok(seen.size > 1, "the reader overlapped the writer");
});

Deno.test("a timestamp keeps every other field, and damaged state reads as never checked", async () => {
  const project = new Project({ [STATE]: '\ufeff{"version":2,"theirs":1}' });
  await withStateLock(project.root, (writer) => recordTimestamp(writer, "last_clean", new Date(0)));
  same(JSON.parse(project.read(STATE)), {
    version: 2,
    theirs: 1,
    last_clean: "1970-01-01T00:00:00.000Z",
  });
  for (const text of ["", "null", '{"last_check":7}', '{"last_check":"2999-01-01"}']) {
    same(
      new StateStore(disk(project.write({ [STATE]: text }).root)).timestamps(new Date()).last_check,
      undefined,
    );
  }
});

Deno.test("older layouts are read, and the first write moves their markers", async () => {
  const checked = daysAgo(2);
  const project = new Project({
    ".cc-os/suppress-a": "",
    ".cc-os/snooze-b": "1700000000.5",
    ".dochygiene/state.json": JSON.stringify({ last_check: checked }),
  });
  const moment = new Date(2025, 4, 6, 12);
  Deno.utimeSync(`${project.root}/.cc-os/snooze-b`, moment, moment);
  same(snoozeMarker([disk(project.root)], "b"), "2025-05-06");
  same(new StateStore(disk(project.root)).timestamps(new Date()).last_check, new Date(checked));
  await withStateLock(project.root, (writer) => suppress(writer, "c"));
  same(
    Object.keys(project.files()).filter((path) => /su|sn/.test(path)),
    ["snooze-b", "suppress-a", "suppress-c"].map((name) => `.cc-os/status/${name}`),
  );
  same(project.read(".cc-os/status/snooze-b"), "2025-05-06\n");
});

Deno.test("the config reads as people write it, and a bad line leaves its default", () => {
  const { config, problems } = parseConfig(
    '# ours\n Reminder.Days=30 # a month\nadr.dir = "./a\\b/", c\nscan.include = *.{md,mdx}, d\nstatus.budget_ms = soon\nnonsense\nconstructor = 1\nadr.dir = ../up',
  );
  same(config, {
    ...DEFAULTS,
    "reminder.days": 30,
    "adr.dir": ["a/b", "c"],
    "scan.include": ["*.{md,mdx}", "d"],
  });
  same(problems.map(({ line }) => line), [5, 6, 7, 8]);
  includes(problems[0].explanation, "whole number");
});

Deno.test("setting a key keeps the rest of the config", () => {
  const text = "# ours\nadr.dir = old # why\nreminder.days = 3";
  same(
    applyEdits(text, configEdits(text, { "adr.dir": ["a", "b"], "adr.shared_numbers": ["2"] })),
    "# ours\nadr.dir = a, b # why\nreminder.days = 3\nadr.shared_numbers = 2\n",
  );
});
