import { collect } from "../../adr/collection.ts";
import { readPage } from "../../adr/page.ts";
import { search } from "../../adr/search.ts";
import { stemOf } from "../../adr/stemmer.ts";
import { includes, same } from "../support/assert.ts";

const records = (files) =>
  collect(Object.entries(files).map(([name, text]) => readPage(`adr/${name}.md`, text)));
const record = (text) => records({ "0007-from-the-name": text })[0];

Deno.test("a title loses its prefix, and nothing else", () => {
  for (
    const heading of [
      "#7. Use it",
      "# **ADR-007: Use it**",
      "# [PROJ-12] Use it",
      "# 7 Use it",
      "<!-- c -->\nADR 7 — Use it\n===",
      "# ADR 7\n\nTitle: Use it",
      "<h1>0007 Use it</h1>",
    ]
  ) {
    same(record(heading).title, "Use it", heading);
  }
  for (const title of ["SHA-256: hashes", "RFC 7807 errors", "7-tier design"]) {
    same(record(`# ${title}`).title, title);
  }
  same(["# 3 replicas", "# 2.0 is next", "## Context"].map((text) => record(text).title), [
    "3 replicas",
    "2.0 is next",
    "from the name",
  ]);
});

Deno.test("a status is the latest that is stated, and never a guess", () => {
  const statuses = {
    "Draft → Approved": "accepted",
    "- 2024-05-01 Deprecated\n- 2023-01-01 Accepted": "deprecated",
    "- [ ] Proposed\n- [x] Rejected": "rejected",
    "This ADR was withdrawn.": "rejected",
    "Accepted\n\nPartly superseded by ADR 9": "accepted",
    "Accepted -> no change to the API": "accepted",
    "Overridden by ADR 9": "superseded",
    "Accepted\n\nReview in six months.\n\nReplaced the cron job.": "accepted",
    "Not accepted": "unknown",
    "Proposed | Accepted": "unknown",
    "TBD": "unknown",
  };
  for (const [text, status] of Object.entries(statuses)) {
    same(record(`# T\n## Status\n${text}`).status, status, text);
  }
  same(record("# T\n## Options\n### A\nStatus: rejected").status, "unknown");
});

Deno.test("a date with two readings is settled by its collection, or is null", () => {
  same(record("# T\nDate: 01/02/2024").date, undefined);
  same(records({ "1-a": "Date: 01/02/2024", "2-b": "Date: 25/02/2024" })[0].date, "2024-02-01");
});

Deno.test("a successor is found however the status words it, but not that of a part", () => {
  const successor = (status) =>
    records({ "1-a": `# A\n## Status\n${status}`, "2-b": "# B" })[0].successor?.id;
  same(successor("⌛ Superseded [2](2-b.md)"), "2");
  same(successor("Superseded (never built) by ADR 2"), "2");
  same(successor("Implemented. Parts of this ADR were superseded by ADR 2."), undefined);
});

Deno.test("a dated folder's README is a record, and a number may follow a date", () => {
  same(
    records({ "2022-02-07-tracing/README": "# Tracing", "2022-03-01_007-queues": "# 7. Queues" })
      .map(({ id, title, date }) => [id, title, date]),
    [["2022-02-07-tracing", "Tracing", "2022-02-07"], ["7", "Queues", "2022-03-01"]],
  );
});

Deno.test("only a record in force supersedes another, and only as a whole", () => {
  const successor = (text) =>
    records({ "1-a": "# A\nStatus: accepted", "2-b": `# B\n${text}` })[0].successor?.id;
  same(["Status: accepted\n\nThis decision supersedes\nADR-1.", "Supersedes: 1"].map(successor), [
    "2",
    "2",
  ]);
  for (
    const text of [
      "Status: proposed\n\nSupersedes ADR-1",
      "This partially supersedes ADR-1.",
      "ADR-9 supersedes ADR-1.",
      "This replaces 1 server.",
    ]
  ) {
    same(successor(text), undefined, text);
  }
});

Deno.test("words are stemmed as Porter's paper has them", () => {
  const stems = {
    caresses: "caress",
    ponies: "poni",
    agreed: "agre",
    hopping: "hop",
    filing: "file",
    relational: "relat",
    adjustment: "adjust",
    adoption: "adopt",
    controlling: "control",
    serialising: "serial",
  };
  same(Object.keys(stems).map(stemOf), Object.values(stems));
});

Deno.test("find weighs titles, stems words, and puts a successor before what it superseded", () => {
  const all = records({
    "1-a": "# Store attachments in the database\nStatus: superseded by ADR-3",
    "2-b": "# Log in by link\nWe mail no attachment. A link is enough, and it lasts a day.",
    "3-c": "# Use a bucket\nBlobs are cheap there.",
    "4-d": "# キャッシュ方針",
  });
  const hits = search(all, "how do we store large attachments", 10);
  same(hits.map(({ record }) => record.id), ["3", "1", "2"]);
  includes(hits[2].snippet, "We mail no attachment.");
  same(["キャッシュ", "zebra"].map((query) => search(all, query, 10).length), [1, 0]);
});
