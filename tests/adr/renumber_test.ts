import { includes, same, throws } from "../support/assert.ts";
import { nygard, Records } from "./in_memory.ts";

const collision = (more) =>
  new Records({ "0002-zinc.md": nygard(2, "Zinc"), "0002-lead.md": nygard(2, "Lead"), ...more });

Deno.test("links follow a new number, with their labels and the title's anchor, and code stays", () => {
  const text = (n) =>
    `[${n}. Lead](docs/adr/000${n}-lead.md#${n}-lead), [**ADR-000${n}**][x], [Step 2](docs/adr/000${n}-lead.md#context)\n` +
    `[ADR-2], [2. Zinc](docs/adr/0002-zinc.md), \`0002-lead.md\`\n\n[x]: docs/adr/000${n}-lead.md\n[ADR-2]: docs/adr/000${n}-lead.md\n`;
  const records = collision({ "/README.md": text(2) });
  throws(() => records.renumber("2"), /ambiguous/);
  same(records.renumber("0002-lead"), "0003-lead.md");
  same([records.read("0003-lead.md"), records.read("/README.md"), records.lint()], [
    nygard(3, "Lead"),
    text(3),
    "",
  ]);
});

Deno.test("a new number reaches the id, the title field, an index kept by hand and a supersession", () => {
  const files = (n) => ({
    "ADR-001.md": `# Tin\n\nStatus: superseded by ADR-00${n}\n\nIt has 2 lids.\n`,
    [`ADR-00${n}.md`]:
      `---\nid: ADR-00${n}\ntitle: "${n}. Two lids"\npriority: 2\nstatus: accepted\n---\n`,
    "README.md": `| ADR |\n|---|\n| [001](ADR-001.md) |\n| [00${n}](ADR-00${n}.md) |\n`,
  });
  const records = new Records(files(2));
  records.renumber("2");
  same(records.files, new Records(files(3)).files);
});

Deno.test("a supersession that gives only the file's name follows it", () => {
  const old = (name) => `---\nsuperseded_by: ${name}.md\n---\n# Tin\n`;
  const records = collision({ "0001-tin.md": old("0002-lead") });
  records.renumber("0002-lead");
  same(records.read("0001-tin.md"), old("0003-lead"));
});

Deno.test("a record's folder, translation and image move with it", () => {
  const records = collision({
    "0002-lead.fr.md": nygard(2, "Plomb"),
    "0002-lead/a.png": "",
    "0002-leader.png": "",
  });
  records.renumber("docs/adr/0002-lead.md");
  same(records.read("0003-lead.fr.md"), nygard(3, "Plomb"));
  includes([...records.files.keys()].join(), "0003-lead/a.png", "0002-leader.png");
  const folders = new Records({
    "0001-a/README.md": nygard(1, "A"),
    "0001-a/01-why.md": "# 1. Why\n",
  });
  same(folders.renumber("1"), "0002-a/README.md");
  same(folders.read("0002-a/01-why.md"), "# 1. Why\n");
});

Deno.test("a date keeps its day and takes the next sequence", () => {
  const record = (id) => `# ADR-${id}: A\n\nStatus: accepted\n`;
  const records = new Records({
    "20260412-01-a.md": record("20260412-01"),
    "20260412-01-b.md": record("20260412-01"),
  });
  same(records.read(records.renumber("20260412-01-b")), record("20260412-02"));
});

Deno.test("a longer number lengthens the rule under a reStructuredText title", () => {
  const records = new Records({
    "9-a.rst": "9. Tin\n======\n",
    "/docs/index.rst": "`9. Tin <adr/9-a.rst>`_\n",
  });
  same(records.read(records.renumber("9")), "10. Tin\n=======\n");
  same(records.read("/docs/index.rst"), "`10. Tin <adr/10-a.rst>`_\n");
});

Deno.test("a record without a number cannot be renumbered", () => {
  throws(
    () => new Records({ "tin.md": "Status: accepted\n" }).renumber("tin"),
    /tin.md has no number/,
  );
});

Deno.test("a link in front matter follows the new number", () => {
  const records = new Records({ "0001-tin.md": "---\nstatus: accepted\n---\n# Tin\n" });
  records.create("Steel", { supersedes: ["1"] });
  records.renumber("2");
  includes(records.read("0001-tin.md"), 'status: "superseded by [0003. Steel](0003-steel.md)"');
});

Deno.test("an appendix moves with its record, and a title that starts with the number stays", () => {
  const records = new Records({
    "0002-replicas.md": "# ADR-2: 2 replicas are enough\n\nStatus: accepted\n",
    "0002-replicas-appendix.md": "# Figures\n\nSee [2 replicas are enough](0002-replicas.md).\n",
  });
  records.renumber("0002-replicas.md");
  includes(records.read("0003-replicas-appendix.md"), "[2 replicas are enough](0003-replicas.md)");
});
