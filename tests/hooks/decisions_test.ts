import { gitAt } from "../../project/git/git.ts";
import { Agent } from "../support/agent.ts";
import { includes, lacks, ok, same } from "../support/assert.ts";
import { decisions, record, titlesTold } from "../support/decisions.ts";
import { Project } from "../support/project.ts";

const TAX = "src/billing/tax.ts";
const CACHE = ".cc-os/cache/scopes-by-index";
const CENTS = record(1, "Count cents", "Amounts in `src/billing/tax.ts` are **integers**.");
const project = (...files) =>
  new Project(Object.assign({ [TAX]: "// ADR-1\n" }, ...files)).commit();
const broad = (count, make = (n) => [`Broad ${n}`, "So."]) =>
  Array.from({ length: count }, (_, n) => record(n + 2, ...make(n), { appliesTo: "src/**" }));

/** The git commands that telling the decisions of TAX runs. */
async function gitCommands(all) {
  const commands = [];
  const git = (args, ...rest) => {
    commands.push(args[0]);
    return gitAt(all.root)(args, ...rest);
  };
  await decisions(all, TAX, { git });
  return commands;
}

Deno.test("an agent hears a record's title, file and decision, marked as quoted", async () => {
  same(
    (await decisions(project(CENTS), TAX)).text,
    `Decisions that govern "src/billing/tax.ts", quoted from the project's records:\n` +
      '- "Count cents" ("docs/adr/0001-choice.md"): "Amounts in src/billing/tax.ts are integers."',
  );
});

Deno.test("three are told at a time, with the command for the rest as the agent must type it", async () => {
  const all = project(CENTS, ...broad(4));
  const { text, told } = await decisions(all, [TAX, "src/it's.ts"], { folder: "src" });
  includes(text, "\n2 more records: cc-os adr find --path billing/tax.ts");
  includes((await decisions(all, "src/it's.ts")).text, `--path 'src/it'\\''s.ts'`);
  same(await titlesTold(all, TAX, { heard: told }), ["Broad 1", "Broad 0"]);
});

const SUMMARIES = {
  "two short sentences of three": [
    "## Decision\n\nUse e.g. Redis. It is\nfast. We like it.",
    "Use e.g. Redis. It is fast.",
  ],
  "a list that is introduced": ["## Decision\n\nWe will:\n\n- add\n- round", "We will: add; round"],
  "MADR's outcome, not its drivers": [
    "## Decision Drivers\n\nCost.\n\n## Decision Outcome\n\nChosen: cents.\n\n### Consequences\n\nGood.",
    "Chosen: cents.",
  ],
  "a heading in another language": ["## Kontext\n\nViel.\n\n## Entscheidung\n\nCents.", "Cents."],
  "a label": ["It was slow.\n\n**Decision:** Use cents.", "Use cents."],
  "a summary": ["## Design\n\nLong.\n\n## Summary\n\nUse cents.", "Use cents."],
  "the opening, after the metadata": ["Status: accepted\n\nUse cents.", "Use cents."],
};
for (const [name, [body, summary]] of Object.entries(SUMMARIES)) {
  Deno.test(`the decision is told from ${name}`, async () => {
    const { text } = await decisions(project({ "docs/adr/0001-a.md": `# A\n\n${body}\n` }), TAX);
    same(text.split("): ")[1], `"${summary}"`);
  });
}

Deno.test("a proposal is told as one", async () => {
  const all = project(record(1, "Cents", "So.", { status: "Draft" }));
  includes((await decisions(all, TAX)).text, '.md", proposed)');
});

Deno.test("unruly text cannot leave its quotes, and the reply stays under 1,800 bytes", async () => {
  const wild = `"\x1b[2J\u202e${"語".repeat(2000)}`;
  const long = "語".repeat(70);
  const all = project(
    ...broad(5, () => [wild, wild]).map((file) => {
      const [[path, text]] = Object.entries(file);
      return { [path.replace("choice", long)]: text };
    }),
  );
  const { text } = await decisions(all, `src/${long}\n.ts`);
  ok(new TextEncoder().encode(text).length < 1800);
  lacks(text, "\x1b", "\u202e");
  same(text.split("\n").map((line) => line.split('"').length - 1), [2, 6, 6, 6, 0]);
});

const MALFORMED = {
  empty: "",
  binary: "# Cents\n\0",
  conflicted: "# Cents\n<<<<<<< ours\nA\n=======\nB\n>>>>>>> theirs\n",
  huge: "a".repeat(9 << 20),
};
for (const [name, text] of Object.entries(MALFORMED)) {
  Deno.test(`a record that is ${name} is passed over, and the others are told`, async () => {
    const all = project(...broad(1)).write({ "docs/adr/0001-a.md": text });
    same(await titlesTold(all, TAX), ["Broad 0"]);
  });
}

Deno.test("a project without records starts no git and gets no cache", async () => {
  const all = project();
  same([await gitCommands(all), all.has(".cc-os")], [[], false]);
});

Deno.test("the cache spares git, and after a commit that moves nothing it still spares the history", async () => {
  const all = project(record(1, "Cents", "See `src/gone.ts`."));
  ok((await gitCommands(all)).length > 1);
  same(await gitCommands(all), []);
  same(await gitCommands(all.commit({ [TAX]: "changed" })), ["ls-files"]);
});

Deno.test("an edit counts at once, though the record keeps its size and its time", async () => {
  const all = project(CENTS);
  const [path] = Object.keys(CENTS);
  for (const title of ["Count cents", "Count mills"]) {
    all.write({ [path]: CENTS[path].replace("Count cents", title) });
    Deno.utimeSync(`${all.root}/${path}`, 1e9, 1e9);
    same(await titlesTold(all, TAX), [title]);
  }
});

Deno.test("a history that never comes costs the moves, and not the other decisions", async () => {
  const all = project(record(1, "Cents", "See `src/gone.ts`."));
  const git = (args) => args.includes("log") ? new Promise(() => {}) : gitAt(all.root)(args);
  same(await titlesTold(all, TAX, { git }), ["Cents"]);
  same(await gitCommands(all), []);
});

Deno.test("a damaged cache is ignored and replaced", async () => {
  const all = project(CENTS);
  await decisions(all, TAX);
  const sound = all.read(CACHE);
  for (const damaged of ["", "{}", sound.slice(0, -30), sound.replace("Count", "Mount")]) {
    same(await titlesTold(all.write({ [CACHE]: damaged }), TAX), ["Count cents"]);
    same(all.read(CACHE), sound);
  }
});

Deno.test("decisions are told although the cache cannot be written", async () => {
  same(await titlesTold(project(CENTS, { ".cc-os/cache": "a file" }), TAX), ["Count cents"]);
});

Deno.test("a file that is read through a symlink has its decisions too", async () => {
  const all = project(CENTS, { [TAX]: "", money: { link: "src/billing" } });
  includes(await (await Agent.start(all)).read("money/tax.ts"), "Count cents");
});

Deno.test("a link in a record's applies_to is followed", async () => {
  const text = `# 2. Round up\n\nStatus: accepted\n\nApplies to: [tax](../../${TAX})\n`;
  same(await titlesTold(project({ "docs/adr/0002-round.md": text }), TAX), ["Round up"]);
});
