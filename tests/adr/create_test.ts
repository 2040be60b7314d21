import { includes, lacks, same, throws } from "../support/assert.ts";
import { nygard, Records } from "./in_memory.ts";

const tin = (more) => new Records({ "0001-tin.md": nygard(1, "Tin"), ...more });

Deno.test("every slot of an adr-tools template is filled, and a title is never taken for one", () => {
  const records = tin({
    "templates/template.md":
      "---\nlabel: TITLE (NUMBER)\n---\n<!-- TITLE -->\n\n# ADR NUMBER: TITLE\n\n## STATUS\n\nSTATUS\n\n## Filing\n\nOn DATE, as {{number}}.\n",
  });
  same(
    records.created("DATE --> it"),
    '---\nlabel: "DATE --> it (2)"\n---\n<!-- DATE --&gt; it -->\n\n# ADR 2: DATE --> it\n\n## STATUS\n\nProposed\n\n## Filing\n\nOn 2026-06-15, as 2.\n',
  );
});

Deno.test("a body takes the place of a template's prose, but not of its slots", () => {
  const records = tin({
    "template.md": "# TITLE\n\nStatus: STATUS\n\n## Why\n\nSay why.\n\n## Filing\n\nOn DATE.\n",
  });
  same(
    records.created("Steel", { body: "## Context\n\nThe STATUS line.\n" }),
    "# 2. Steel\n\nStatus: Proposed\n\n## Filing\n\nOn 2026-06-15.\n\n## Context\n\nThe STATUS line.\n",
  );
});

Deno.test("a label inside the section of the same name is filled once", () => {
  const records = tin({ "template.md": "# Title\n\n## Date\n\nSay when.\nDate: YYYY-MM-DD\n" });
  same(records.created("Steel").match(/2026-06-15/g).length, 1);
});

Deno.test("a file with its own title, status and date is a record, whatever its name", () => {
  const records = tin({
    "0000-adr-template.md": nygard(0, "Record decisions").replace("Text", "Theirs"),
  });
  same(records.list().length, 2);
  lacks(records.created("Steel"), "Theirs");
  same(tin({ "template.md": nygard(0, "Short title") }).list().length, 1);
});

Deno.test("without a template, a new record has the usual sections and is dated as the others are", () => {
  const record = (...sections) =>
    `# A\n\n## Changelog\n\n- 2024-03-01: First draft\n\n## Status\n\nAccepted\n${
      sections.map((name) => `\n## ${name}\n\nText.\n`).join("")
    }`;
  const records = new Records({
    "1-a.md": record("Why", "How"),
    "2-a.md": record("Why", "How"),
    "3-a.md": record("Why", "Aside"),
  });
  same(
    records.created("Steel"),
    "# Steel\n\n## Changelog\n\n- 2026-06-15: Created\n\n## Status\n\nProposed\n\n## Why\n\n## How\n",
  );
});

const WHOLE_BODIES = {
  "the words of its status section": "## Status\n\nWaiting for the kitchen.\n",
  "a first section with any name": "---\ntags: [metal]\n---\n## Forces\n\nHeat.\n",
  "a title of its own": "# What we cook in\n\nStatus: accepted\n",
  "a date in words": "Status: accepted\n\nDate: last spring\n",
};
for (const [what, body] of Object.entries(WHOLE_BODIES)) {
  Deno.test(`a body that is a whole record keeps ${what}`, () => {
    const records = tin();
    includes(records.created("Steel", { body }), "# 2. Steel\n", ...body.split(/\n|^# /));
    same(records.read("0002-steel.md").match(/Status|status/g).length, 1);
  });
}

Deno.test("--applies-to goes in front matter where there is any, and else in a line of its own", () => {
  const appliesTo = ["src/{a,b}/**", "*.sql"];
  const created = (files) => new Records(files).created("Steel", { appliesTo });
  includes(created({}), "Date: 2026-06-15\n\nApplies to: `src/{a,b}/**`, `*.sql`\n");
  includes(created({ "1-a.rst": "A\n===\n" }), "Applies to: ``src/{a,b}/**``, ``*.sql``");
  const list = '\napplies_to: ["src/{a,b}/**", "*.sql"]\n';
  includes(created({ "1-a.md": "---\nstatus: accepted\n---\n# A\n" }), list);
  includes(created({ "template.md": "---\napplies_to:\n  - sample/**\n---\n# Title\n" }), list);
  throws(() => tin().create("Steel", { appliesTo: [" "] }), /--applies-to takes a path/);
});

Deno.test("repeating the last create on the same day makes no second record", () => {
  const records = tin();
  const request = { supersedes: ["1"], body: "## Context\n\nUse steel.\n" };
  same([1, 2].map(() => records.create("Steel", request)), ["0002-steel.md", "0002-steel.md"]);
  const whole = { body: "# What we cook in\n\nStatus: Waiting\n" };
  same([1, 2].map(() => records.create("Iron", whole)), ["0003-iron.md", "0003-iron.md"]);
  const dated = new Records({ "20260615-zinc.md": "# Zinc\n" });
  same([1, 2].map(() => dated.create("Steel")), ["20260615-steel.md", "20260615-steel.md"]);
});

const NO_REPEATS = {
  "on another day": { today: "2026-06-16" },
  "with another body": { body: "Use steel." },
  "with another status": { status: "accepted" },
  "with another scope": { appliesTo: ["src/**"] },
};
for (const [how, request] of Object.entries(NO_REPEATS)) {
  Deno.test(`the same title ${how} is a new record`, () => {
    const records = tin();
    records.create("Steel", { body: "Do not use steel." });
    same(records.create("Steel", request), "0003-steel.md");
  });
}

Deno.test("the words beside a template's slots stay", () => {
  const text = (title, date, status) =>
    `# ${title}\n\nDate: ${date} (UTC)\n\n## Status\n\n${status} since ${date}\n\nAsk the kitchen.\n`;
  const records = new Records({ "templates/template.md": text("NUMBER. TITLE", "DATE", "STATUS") });
  same(records.created("Steel"), text("1. Steel", "2026-06-15", "Proposed"));
});

Deno.test("a template's number gets the zeros that the records' headings have", () => {
  for (const slot of ["{ADR-NUMBER}", "\\{ADR-NUMBER\\}"]) {
    const records = new Records({
      "adr-template.md": `# ADR ${slot}: {TITLE}\n\n## Status\n\nProposed\n`,
      "adr-005-tin.md": "# ADR 005: Tin\n\nStatus: accepted\n",
    });
    includes(records.created("Steel"), "# ADR 006: Steel\n");
  }
});

Deno.test("a line that a new record adds is written as its status line is", () => {
  const created = (head) =>
    new Records({ "0001-tin.md": `# Tin\n\n${head}\n` }).created("Steel", { supersedes: ["1"] });
  const link = "[0001. Tin](0001-tin.md)";
  includes(
    created("- Status: accepted"),
    `- Status: accepted\n- Date: 2026-06-15\n- Supersedes: ${link}`,
  );
  includes(
    created("**Status:** Accepted  \n**Date:** 2024-03-01"),
    `**Date:** 2026-06-15\n\n**Supersedes:** ${link}\n`,
  );
});

Deno.test("--applies-to stays above the sections when the status lies in one of them", () => {
  const body = "## Decision\n\nStatus: accepted\n";
  const text = new Records().created("Steel", { body, appliesTo: ["src/a.ts"] });
  includes(text, "Applies to: `src/a.ts`\n\n## Decision");
});
