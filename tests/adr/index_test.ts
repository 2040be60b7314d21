import { includes, lacks, same, throws } from "../support/assert.ts";
import { nygard, Records } from "./in_memory.ts";

const metals = (more) =>
  new Records({ "0001-tin.md": nygard(1, "Tin"), "0002-zinc.md": nygard(2, "Zinc"), ...more });
const linked = (records) => records.read("README.md").match(/(?<=\]\().*(?=\.md)/g);

const BY_HAND = {
  "a list": "- [Tin](0001-tin.md)\n- [Zinc](./0002-zinc.md#context)\n",
  "a table of routes":
    "| ADR |\n|---|\n| [1](/adr/0001-tin/) |\n| [2](https://example.com/adr/0002-zinc.md) |\n",
  "headings": "## [Tin](0001-tin.md)\n\n## [Zinc](0002-zinc.md)\n",
  "reference links": "See [tin] and [zinc].\n\n[tin]: 0001-tin.md\n[zinc]: 0002-zinc.md\n",
};
for (const [form, text] of Object.entries(BY_HAND)) {
  Deno.test(`an index kept by hand as ${form} is never changed, and create and lint say what it lacks`, () => {
    const records = metals({ "README.md": text });
    records.init();
    same(records.lint(), "");
    records.create("Steel");
    same(records.notices, ["docs/adr/README.md is kept by hand; add a link to 0003-steel.md"]);
    includes(records.lint(), "lacks 0003-steel.md");
    same(records.read("README.md"), text);
  });
}

Deno.test("a list of one record is still kept by hand when the second arrives", () => {
  const records = metals({ "README.md": "- [Tin](0001-tin.md)\n" });
  records.index();
  same(linked(records), ["0001-tin"]);
});

Deno.test("a README that only mentions a record gets the list", () => {
  const records = metals({ "README.md": "Start with [this one](0001-tin.md).\n" });
  records.index();
  same(linked(records), ["0001-tin", "0001-tin", "0002-zinc"]);
});

Deno.test("of a README and an index.md, the one that lists the records is the index", () => {
  const records = metals({ "README.md": "How we decide.\n", "index.md": BY_HAND["a list"] });
  records.index();
  same([records.read("README.md"), records.lint()], ["How we decide.\n", ""]);
});

Deno.test("index puts the lines in number order, though lint lets a merge reorder them", () => {
  const records = new Records(
    Object.fromEntries(
      ["ADR-10", "adr-9", "web/ADR-2"].map((name) => [`${name}.md`, "Status: accepted\n"]),
    ),
  );
  records.index();
  const text = records.read("README.md");
  same(linked(records), ["web/ADR-2", "adr-9", "ADR-10"]);
  same(records.write({ "README.md": text.replace(/(- .*\n)(- .*\n)/, "$2$1") }).lint(), "");
  records.index();
  same(records.read("README.md"), text);
});

Deno.test("an index that ends inside a fence or a comment is refused, since it would hide the list", () => {
  for (const text of ["```sh\nrinse\n", "<!-- later\n"]) {
    throws(() => metals({ "README.md": text }).index(), /README.md ends inside a code fence/);
  }
});

Deno.test("lint names an index whose markers are damaged", () => {
  includes(
    metals({ "README.md": "<!-- cc-os:adr-index:start -->\n" }).lint(),
    "README.md: it must hold",
  );
});

const ADOPTIONS = {
  "whose .gitattributes already merges by union": { ".gitattributes": "*.md merge=union\n" },
  "whose index is kept by hand": {
    "README.md": "- [a](0001-tin.md)\n- [b](0002-zinc.md)\n- [c](0002-lead.md)\n",
  },
};
for (const [which, files] of Object.entries(ADOPTIONS)) {
  Deno.test(`init allows the old duplicates of a folder ${which}, and no later ones`, () => {
    const records = metals({ ...files, "0002-lead.md": nygard(2, "Lead") });
    records.init();
    lacks(records.lint(), "duplicate");
    records.write({ "0001-iron.md": nygard(1, "Iron") }).init();
    includes(records.lint(), "duplicate number 0001");
  });
}

Deno.test("links in a comment do not make an index one that is kept by hand", () => {
  const records = new Records({
    "README.md": "# Decisions\n\n<!-- [Tin](0001-tin.md) -->\n",
    "0001-tin.md": nygard(1, "Tin"),
  });
  records.index();
  includes(records.read("README.md"), "- [0001. Tin](0001-tin.md)");
});

Deno.test("folders that repeat each other's numbers are listed one after the other", () => {
  const names = ["api/0001-a.md", "api/0002-b.md", "web/0001-c.md"];
  const records = new Records(Object.fromEntries(names.map((name) => [name, "# Tin\n"])));
  records.index();
  same(records.read("README.md").match(/\w+\/[\w-]+\.md/g), names);
});
