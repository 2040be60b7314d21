import { same } from "../support/assert.ts";
import { record } from "../support/decisions.ts";
import { scan, signals } from "../support/scan.ts";

const RECORDS = {
  ...record(1, "Use floats", "So.", { status: "Superseded by ADR-2" }),
  ...record(2, "Use strings", "So.", { status: "Superseded by ADR-3" }),
  ...record(3, "Count cents", "So."),
  ...record(4, "Print in colour", "So.", { status: "Deprecated" }),
  "docs/adr/0005-binary.md": "\0",
};
const found = async (text, path = "CLAUDE.md") =>
  signals(await scan({ ...RECORDS, [path]: text }), "retired_decision");

Deno.test("a guide that cites a retired record is warned, with the successor if there is one", async () => {
  same(await found("# Rules\n\nAmounts follow ADR-0001. See ADR-3.\nPrint as `ADR 4` says.\n"), [
    { path: "CLAUDE.md", line: 3, column: 16, id: "0001", superseded_by: "0002" },
    { path: "CLAUDE.md", line: 4, column: 11, id: "0004", superseded_by: null },
  ]);
});

Deno.test("a link that cites a record in its label and its address is one finding", async () => {
  same((await found("See [ADR-1](docs/adr/0001-choice.md).", "README.md")).length, 1);
});

const LEFT_ALONE = {
  "a record in force": ["Follow ADR-0003."],
  "an unknown id": ["The oven team has its ADR-0077."],
  "a sentence that names the successor on its next line": ["ADR-0002 gave way\nto ADR-0003."],
  "a sentence that names a later successor": ["ADR-1 is past, cf. ADR-3."],
  "a sentence with the successor's number": ["ADR-0001 became 0002."],
  "a sentence with the successor's title": ["ADR-0001 became Count cents."],
  "a row with the successor in another cell": ["| Old | New |\n|---|---|\n| ADR-2. Gone | ADR-3 |"],
  "a sentence that calls a record without a successor retired": ["ADR-4 is deprecated."],
  "a sample": ["```\nADR-0001\n```"],
  "struck text": ["~~Follow ADR-0001.~~"],
  "a ticked task": ["- [x] Write ADR-0001"],
  "a comment": ["<!-- ADR-0001 -->"],
  "a silenced line": ["Follow ADR-0001. <!-- hygiene: ignore -->"],
  "a document that is no guide": ["Follow ADR-0001.", "docs/money.md"],
  "the README of a plan": ["Follow ADR-0001.", "docs/plans/timer/README.md"],
  "the index of the records": ["- ADR-0001", "docs/adr/README.md"],
};
for (const [name, example] of Object.entries(LEFT_ALONE)) {
  Deno.test(`retired_decision leaves alone ${name}`, async () => same(await found(...example), []));
}
