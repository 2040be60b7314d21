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
  records.setStatus("3", "accepted");
  includes(records.read("0001-tin.md"), "Superseded by [0003. Steel]");
  same(records.lint(), "");
  records.setStatus("3", "rejected");
  includes(records.notices[0], "0001-tin.md still says that 0003 supersedes it");
});

const PROPOSALS = {
  "a section": nygard(1, "Tin"),
  "a label": "# 1. Tin\n\n- Status: accepted\n",
  "front matter": "---\nstatus: accepted\n---\n# 1. Tin\n",
  "a table": "# 1. Tin\n\n| Key | Value |\n|---|---|\n| Status | Accepted |\n",
};
for (const [place, text] of Object.entries(PROPOSALS)) {
  Deno.test(`a proposal in ${place} that ends unaccepted retires nothing`, () => {
    const records = new Records({ "0001-tin.md": text });
    for (const title of ["Steel", "Lead"]) {
      records.create(title, { status: "proposed", supersedes: ["1"] });
    }
    records.create("Brass", { supersedes: ["2"] });
    records.setStatus("3", "deprecated");
    same(records.statuses(), ["accepted", "0004", "deprecated", "accepted"]);
  });
}

Deno.test("a record that was accepted before it ended has retired what it supersedes", () => {
  const history = "Proposed\n\nAccepted\n\nDeprecated\n\nSupersedes ADR-1";
  const records = metals().write({ "0003-steel.md": nygard(3, "Steel", history) });
  same(records.statuses(), ["0003", "accepted", "deprecated"]);
});

Deno.test("a link to an entry of a log leads to its heading", () => {
  const entry = (title, status) => `## ${title}\n\nStatus: ${status}\n\n`;
  const log = entry("ADR-1: Tin", "accepted") + entry("ADR-2: Zinc", "proposed");
  const records = new Records({ "decisions.md": `# Log\n\n${log}Supersedes: ADR-1\n` });
  records.setStatus("2", "accepted");
  includes(records.read("decisions.md"), "superseded by [2. Zinc](#adr-2-zinc)");
  same(records.notices, ["1 in docs/adr/decisions.md is now superseded"]);
  includes(records.created("Steel", { supersedes: ["2"] }), "(decisions.md#adr-2-zinc)");
});

Deno.test("a column's name is never taken for the status", () => {
  const table = (column, status) => `# A\n\n| Status | ${column} |\n|---|---|\n| ${status} | x |\n`;
  const records = new Records({
    "0001-a.md": table("Review date", "Accepted"),
    "0002-b.md": table("Reviewer", "Waiting"),
  });
  records.setStatus("1", "rejected");
  same(records.read("0001-a.md"), table("Review date", "Rejected"));
  throws(() => records.setStatus("2", "rejected"), /"Reviewer" may be its status or a column/);
});

Deno.test("an empty Status section gets the new status", () => {
  const records = new Records({ "0001-a.md": "# A\n\n## Status\n\n## Context\n" });
  records.setStatus("1", "accepted");
  same(records.read("0001-a.md"), "# A\n\n## Status\n\nAccepted\n\n## Context\n");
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

Deno.test("a status that is added below front matter has one blank line on each side", () => {
  const records = new Records({ "0001-a.md": '+++\ntitle = "A"\n+++\n\n## Context\n' });
  records.setStatus("1", "accepted");
  includes(records.read("0001-a.md"), "+++\n\nStatus: Accepted\n\n## Context");
});

Deno.test("a superseded record can be restored once its successor is rejected", () => {
  const records = metals();
  records.create("Steel", { supersedes: ["1"] });
  records.setStatus("3", "rejected");
  records.setStatus("1", "accepted");
  same(records.statuses(), ["accepted", "accepted", "rejected"]);
});

Deno.test("a record that is rejected from the start supersedes nothing", () => {
  throws(
    () => metals().create("Steel", { status: "rejected", supersedes: ["1"] }),
    /cannot supersede/,
  );
});
