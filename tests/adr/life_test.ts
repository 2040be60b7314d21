// A record is proposed, accepted and superseded, and keeps its other words throughout.

import { includes, lacks, same, throws } from "../support/assert.ts";
import { nygard, Records } from "./in_memory.ts";

const metals = () =>
  new Records({ "0001-tin.md": nygard(1, "Tin"), "0002-zinc.md": nygard(2, "Zinc") });

Deno.test("one record supersedes several, and each says so", () => {
  const records = metals();
  includes(
    records.created("Steel", { supersedes: ["1", "2", "ADR-1"] }),
    "Accepted\n\nSupersedes [0001. Tin](0001-tin.md)\n\nSupersedes [0002. Zinc](0002-zinc.md)\n\n## Context",
  );
  same(
    records.read("0002-zinc.md"),
    nygard(2, "Zinc", "Superseded by [0003. Steel](0003-steel.md)"),
  );
  same([records.statuses(), records.lint()], [["0003", "0003", "accepted"], ""]);
});

Deno.test("a proposal retires nothing until it is accepted", () => {
  const records = metals();
  records.create("Steel", { status: "proposed", supersedes: ["1"] });
  records.setStatus("3", "rejected");
  same(records.read("0001-tin.md"), nygard(1, "Tin"));
  throws(() => records.setStatus("3", "deprecated"), /would retire 0001/);
  records.setStatus("3", "accepted");
  includes(records.read("0001-tin.md"), "Superseded by [0003. Steel]");
  same(records.lint(), "");
  records.setStatus("3", "rejected");
  includes(records.notices[0], "0001-tin.md still says that 0003 supersedes it");
});

Deno.test("of two proposals for one record, the first to be accepted stays its successor", () => {
  const records = metals();
  for (const title of ["Steel", "Brass"]) {
    records.create(title, { status: "proposed", supersedes: ["1"] });
  }
  records.setStatus("4", "accepted");
  records.setStatus("3", "accepted");
  same(records.statuses(), ["0004", "accepted", "accepted", "accepted"]);
  includes(records.notices[0], "already superseded by 0004");
});

Deno.test("a supersession is written in front matter where the other records have it there", () => {
  const record = (title, more) => `---\n${more}\n---\n# ${title}\n`;
  const records = new Records({
    "0001-a.md": record("A", "status: superseded\nsuperseded_by: ADR-0002"),
    "0002-b.md": record("B", "status: accepted\nsupersedes: [ADR-0001]"),
  });
  includes(records.created("C", { supersedes: ["2"] }), "\nsupersedes: ADR-0002\n");
  same(
    records.read("0002-b.md"),
    record("B", "status: superseded\nsupersedes: [ADR-0001]\nsuperseded_by: ADR-0003"),
  );
});

Deno.test("a proposal finds what it supersedes among records that have no numbers", () => {
  const records = new Records({ "tin.md": "# Tin\n\nStatus: accepted\n" });
  records.create("Steel", { status: "proposed", supersedes: ["tin"] });
  records.setStatus("steel", "accepted");
  same(records.statuses(), ["accepted", "steel"]);
});

Deno.test("the title of a superseded record is not read as its successor's status", () => {
  const records = new Records({ "0001-deprecated-apis.md": nygard(1, "Deprecated, and why") });
  records.create("Steel", { supersedes: ["1"] });
  same(records.statuses(), ["0002", "accepted"]);
});

const NO_SUPERSESSION = {
  "a module": "## Related\n\n- Replaces: `app/gateway`",
  "a module that has a record's title": "Replaces: `tin`",
  "a link to code": "Replaces: [the gateway](../../app/gateway)",
  "a count": "Replaces: 1 cron job",
  "a section": "Supersedes: ADR-1 §2",
  "a subsection": "## Decision\n\n### Keys\n\n> Superseded by ADR-1",
  "an option": "## Status\n\nAccepted (Option C superseded by ADR-1)",
  "another subject": "## Status\n\nAccepted. The webhook is superseded by ADR-1.",
};
for (const [what, text] of Object.entries(NO_SUPERSESSION)) {
  Deno.test(`replacing ${what} is no supersession`, () => {
    const records = metals().write({
      "0002-zinc.md": `# 2. Zinc\n\nStatus: accepted\n\n${text}\n`,
    });
    records.index();
    same([records.statuses(), records.lint()], [["accepted", "accepted"], ""]);
  });
}

const STATUS_EDITS = {
  "the status of a task": [
    "# A\n\nStatus: ",
    "Accepted",
    "Deprecated",
    "\n\n## Tasks\n\n**Status:**\n\nDone\n",
  ],
  "the keys around a placeholder": [
    "---\nstatus: ",
    "{proposed}",
    "deprecated",
    "\ntags: {a: b}\n---\n# A\n",
  ],
  "a table's header": [
    "# A\n\n| Status | Why |\n|---|---|\n| ",
    "Accepted",
    "Deprecated",
    " | Cheap |\n",
  ],
  "a table's alignment": [
    "# A\n\n| Key    | Value       |\n|---|---|\n| Status | ",
    "Accepted   ",
    "Deprecated ",
    " |\n",
  ],
  "a table in the status section": [
    "# A\n\n## Status\n\n| Now |\n|---|\n| ",
    "Accepted",
    "Deprecated",
    " |\n",
  ],
  "a list in front matter": [
    "---\nstatus:\n  - ",
    "accepted",
    "deprecated",
    "\n  - reviewed\n---\n# A\n",
  ],
  "a list on one line": [
    "---\nstatus: [reviewed, ",
    '"accepted"',
    "deprecated",
    "] # ours\n---\n# A\n",
  ],
  "emphasis and capitals": ["# A\n\nStatus: **", "ACCEPTED", "DEPRECATED", "**\n"],
};
for (const [what, [head, before, after, tail]] of Object.entries(STATUS_EDITS)) {
  Deno.test(`a new status keeps ${what}`, () => {
    const records = new Records({ "0001-a.md": head + before + tail });
    records.setStatus("1", "deprecated");
    same(records.read("0001-a.md"), head + after + tail);
  });
}

Deno.test("a status that is a map in front matter is left to be edited by hand", () => {
  const records = new Records({ "0001-a.md": "---\nstatus:\n  value: accepted\n---\n# A\n" });
  throws(() => records.setStatus("1", "deprecated"), /0001-a.md has a status made of several keys/);
});

Deno.test("a new status takes the emoji that other records give it", () => {
  const records = new Records({
    "0001-a.md": nygard(1, "A", "❌ Rejected"),
    "0002-b.md": nygard(2, "B", "✅ Accepted"),
  });
  records.setStatus("2", "rejected");
  same(records.read("0002-b.md"), nygard(2, "B", "❌ Rejected"));
});

const MALFORMED = {
  "is not text": new Uint8Array([35, 0, 32, 0, 65, 0]),
  "is over the limit": "x".repeat(9 << 20),
  "has conflict markers":
    "# A\n\n<<<<<<< HEAD\nStatus: accepted\n=======\nStatus: rejected\n>>>>>>> b\n",
  "front matter is never closed": "---\nstatus: accepted\n\n# A\n",
  "applies_to opens a bracket": "---\nstatus: accepted\napplies_to: [src/a.ts\n---\n# A\n",
};
for (const [fault, content] of Object.entries(MALFORMED)) {
  Deno.test(`lint names a record that ${fault}, and no command edits it`, () => {
    const records = metals().write({ "0001-tin.md": content });
    same(records.create("Steel"), "0003-steel.md");
    includes(records.lint(), "0001-tin.md: it", fault);
    throws(() => records.setStatus("1", "deprecated"), /cannot edit docs\/adr\/0001-tin.md/);
  });
}

Deno.test("conflict markers in a code sample are no fault", () => {
  const sample = "\n```\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> b\n```\n";
  lacks(metals().write({ "0001-tin.md": nygard(1, "Tin") + sample }).lint(), "conflict");
});

Deno.test("lint finds the records in a circle, and not those that lead into it", () => {
  const by = (
    number,
    next,
  ) => [`000${number}-a.md`, nygard(number, "A", `Superseded by ADR-${next}`)];
  const faults = new Records(Object.fromEntries([by(1, 2), by(2, 3), by(3, 2)])).lint();
  same(faults.match(/\d(?=-a.md: its supersession runs in a circle)/g), ["2", "3"]);
});
