import { includes, same } from "../support/assert.ts";
import { nygard, Records } from "./in_memory.ts";

const accepted = (title) => `# ${title}\n\nStatus: accepted\n`;
const named = (...names) => Object.fromEntries(names.map((name) => [name, accepted("Tin")]));

const NEXT_NAMES = {
  "a prefix counts past nine": [["K-09-a.md", "K-10-b.md"], "K-11-steel.md"],
  "a prefix needs no zeros where most names have it": [["d9-a.md", "d10-b.md"], "d11-steel.md"],
  "a prefix may be long": [
    ["platform-choice-9-a.md", "platform-choice-10-b.md"],
    "platform-choice-11-steel.md",
  ],
  "a prefix may hold digits": [["S3-001-a.md", "S3-002-b.md"], "S3-003-steel.md"],
  "a title may start with digits": [["ADR7-404-pages.md"], "ADR8-steel.md"],
  "a series may start high": [["K-100-a.md", "K-101-b.md"], "K-102-steel.md"],
  "a sequence counts past nine": [["20260615-09-a.md", "20260615-10-b.md"], "20260615-11-steel.md"],
  "a sequence starts again each month": [
    ["202604-01-a.md", "202605-01-b.md"],
    "202606-01-steel.md",
  ],
  "a sequence goes on within a month": [["2026-06-001-a.md"], "2026-06-002-steel.md"],
  "subfolders that repeat each other's numbers count on their own": [[
    "0001-a.md",
    "web/0001-b.md",
    "web/0002-c.md",
  ], "0002-steel.md"],
  "a few titles that start with digits make no sequence": [[
    "20240101-a.md",
    "20240102-b.md",
    "20240103-2-zones.md",
    "20240104-3-tiers.md",
  ], "20260615-steel.md"],
  "tickets are no series": [["PROJ-4711-a.md", "PROJ-5120-b.md"], "steel.md"],
  "a name without a title gets none": [["ADR-9.md", "ADR-10.md"], "ADR-11.md"],
  "a sequence starts again each day": [
    ["20260301-01-a.md", "20260412-01-b.md"],
    "20260615-01-steel.md",
  ],
  "a sequence goes on within a day": [["2026-06-15-01-a.md"], "2026-06-15-02-steel.md"],
  "a sequence that never started again goes on": [
    ["2024-001-a.md", "2025-002-b.md"],
    "2026-003-steel.md",
  ],
  "digits after a date may start the title": [["2024-05-01-404-pages.md"], "2026-06-15-steel.md"],
  "a file of another format holds its number": [["0001-a.md", "0005-b.adoc"], "0006-steel.md"],
  "images and error pages hold no number": [
    ["0001-a.md", "img/012.png", "fig-020.png", "404.html"],
    "0002-steel.md",
  ],
  "a record's folder needs no zeros": [["ADR-9-a/README.md"], "ADR-10-steel/README.md"],
  "a chapter holds no number": [["0001-a/README.md", "0001-a/05-links.md"], "0002-steel/README.md"],
};
for (const [rule, [names, next]] of Object.entries(NEXT_NAMES)) {
  Deno.test(`in a new record's name, ${rule}`, () => {
    same(new Records(named(...names)).create("Steel"), next);
  });
}

Deno.test("another branch holds a number under a dated name, in a subfolder or in any format", () => {
  const next = (name, title, ...namesElsewhere) =>
    new Records({ [name]: accepted(title) }).create("Steel", { namesElsewhere });
  same(next("2022-02-07_007-a.md", "7. A", "2023-01-01_008-b.md"), "2026-06-15_009-steel.md");
  same(next("20260101-01-a.md", "A", "20260615-01-b.md"), "20260615-02-steel.md");
  same(next("0001-a.md", "A", "2026-01-01-0002-b.md", "2026-01-02-07-c.md"), "0003-steel.md");
  same(
    next("2024-01-05-adr-001-a.md", "ADR-001: A", "2024-02-05-adr-002-b.md", "2023-01-01-c.md"),
    "2026-06-15-adr-003-steel.md",
  );
  same(next("0001-a.md", "A", "web/0004-b.md"), "0005-steel.md");
  same(next("0001-a.md", "A", "0007-b.pdf", "2024-retro.md"), "0008-steel.md");
});

Deno.test("records are named and superseded by ids with their own prefix, and not by tickets", () => {
  const records = new Records({
    "K-09-a.md": "# K-09: A\n\nStatus: superseded by K-10\n",
    "K-10-b.md": "# k-10 B\n\nStatus: accepted\n\nReplaces: JIRA-9\n",
  });
  same(records.list().map(({ id, title }) => id + title), ["09A", "10B"]);
  records.setStatus("K-10", "deprecated");
  same([records.statuses(), records.lint()], [["10", "deprecated"], ""]);
});

Deno.test("beside dated names, the numbers in headings count on and name their records", () => {
  const records = new Records({
    "2024-01-05-tin.md": nygard(1, "Tin", "Superseded by ADR-2"),
    "2024-02-05-zinc.md": nygard(2, "Zinc"),
  });
  includes(records.created("Steel", { supersedes: ["2"] }), "# 3. Steel\n");
  same(records.statuses(), ["2024-02-05-zinc", "2026-06-15-steel", "accepted"]);
});

for (
  const [old, model, next, last] of [["D8", "D9", "D10", "D11"], [
    "S3-008",
    "S3-009",
    "S3-010",
    "S3-011",
  ]]
) {
  Deno.test(`ids such as ${model} are read, written and renumbered`, () => {
    const text = (id, title, status) =>
      `---\nid: ${id}\nstatus: ${status}\ndate: 2026-06-15\n---\n# ${id}: ${title}\n`;
    const records = new Records({
      [`${old}-a.md`]: text(old, "A", `superseded by ${model}`),
      [`${model}-b.md`]: text(model, "B", "accepted"),
    });
    same(records.created("Steel"), text(next, "Steel", "proposed"));
    same(records.read(records.renumber(model)), text(last, "B", "accepted"));
    same([records.read(`${old}-a.md`), records.lint()], [
      text(old, "A", `superseded by ${last}`),
      "",
    ]);
  });
}

Deno.test("a new record repeats its number in the fields where the others do", () => {
  const records = new Records({
    "0007-a.md":
      "---\nid: ADR-0007\nparent: Decisions\nnav_order: 7\npriority: 7\ntitle: A\nstatus: accepted\n---\n# ADR-0007: A\n",
  });
  same(
    records.created("Steel"),
    "---\nid: ADR-0008\nparent: Decisions\nnav_order: 8\ntitle: Steel\nstatus: proposed\ndate: 2026-06-15\n---\n# ADR-0008: Steel\n",
  );
});

Deno.test("lint names a shared date and sequence, and a heading that kept its old number", () => {
  const records = new Records({
    ...named("20260412-01-a.md", "20260412-01-b.md", "20260412-c.md", "20260412-d.md"),
    ...named("web/20260412-10-a.md", "web/20260412-10-b.md"),
    "0003-lid.md": nygard(2, "Lid"),
    "0004-pages.md": accepted("404: Answer with a page"),
    "0005-ticket.md": accepted("[PROJ-12] Queues"),
  });
  records.index();
  const faults = records.lint().split("\n");
  same(faults.length, 3, records.lint());
  includes(faults[0], "01-b.md: duplicate number 20260412-01");
  includes(faults[1], "10-b.md: duplicate number 20260412-10");
  includes(faults[2], "0003-lid.md: its heading has the number 2");
});

Deno.test("the files beside a record's README are its chapters, but not those beside a group's", () => {
  const record = "# A\n\nStatus: accepted\n\n## Context\n";
  const files = (texts) => new Records(texts).list().map(({ file }) => file.slice(9));
  same(files({ "0001-a/README.md": record, "0001-a/02-decision.md": record }), [
    "0001-a/README.md",
  ]);
  same(files({ "cache/README.md": record, "cache/01-options.md": "# Options\n" }), [
    "cache/README.md",
  ]);
  same(files({ "010-web/README.md": "# Web\n", "010-web/0001-a.md": record }), [
    "010-web/0001-a.md",
  ]);
});

Deno.test("a record's folder may have a short number, and its chapters hold none", () => {
  const records = new Records({ "1-a/README.md": accepted("A"), "1-a/05-links.md": "# Links\n" });
  same([records.create("Steel"), records.list().length], ["2-steel/README.md", 2]);
});
