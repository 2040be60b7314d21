import { same } from "../support/assert.ts";
import { record, sources, titlesTold } from "../support/decisions.ts";
import { Project } from "../support/project.ts";

const TAX = "src/billing/tax.ts";
const CODE = { [TAX]: "export const rate = 19;\n", ...sources("src/ui", 20) };
const project = (...files) => new Project(Object.assign({}, CODE, ...files)).commit();
const naming = (text, options) => record(1, "Cents", text, options);
const declaring = (appliesTo) => naming("Integers.", { appliesTo });
const several = (count, make) => Array.from({ length: count }, (_, n) => make(n + 1));

/** Each example is the files of a project, and the file that is touched if it is not TAX. */
const GOVERNED = {
  "a file named in inline code": [naming("See `src/billing/tax.ts:12`.")],
  "a file named in prose": [naming("It holds in src/billing/tax.ts.")],
  "a linked file": [naming("See [it](../../src/billing/tax.ts#L2).")],
  "a file named in the context": [naming("So.", { context: "`src/billing/tax.ts` rounds." })],
  "the only file of a name": [naming("`tax.ts` counts cents.")],
  "a named file that is not written yet": [naming("Add `src/vat.ts`."), "src/vat.ts"],
  "a file with a space in its name": [naming("See `src/tax rates.csv`."), "src/tax rates.csv"],
  "a file with a Japanese name": [naming("`src/税率.ts`を見る。"), "src/税率.ts"],
  "a file in a narrow folder": [naming("All in `src/billing/`.")],
  "a file under a narrow glob": [naming("All of `src/billing/*.ts`.")],
  "a top-level file that the decision names": [
    { ...naming("Run `Makefile`."), Makefile: "" },
    "Makefile",
  ],
  "a route with brackets": [
    { ...naming("See `app/[id]/page.ts`."), "app/[id]/page.ts": "" },
    "app/[id]/page.ts",
  ],
  "a file under a wide applies_to": [declaring("src/**")],
  "a file with the extension of an applies_to": [declaring('"*.ts"')],
  "a file under the second of two globs": [declaring("[lib/**, ./src/{billing,net}/]")],
  "a file under an Applies to line": [{
    "docs/adr/1-a.rst": "Cents\n=====\n\n:Status: Accepted\n:Applies to: ``src/**``\n",
  }],
  "a file named from a record's package": [{
    ...naming("See `lib/a.ts`.", { folder: "web/docs/adr" }),
    "web/lib/a.ts": "",
    "api/lib/a.ts": "",
    ".cc-os/config": "adr.dir = web/docs/adr\n",
  }, "web/lib/a.ts"],
  "a file named by a proposal": [naming("See `src/billing/tax.ts`.", { status: "Proposed" })],
};
const LEFT_ALONE = {
  "a file in src": [naming("Code lives in `src/`.")],
  "a file in a small src": [
    { ...naming("It is in `web/src/`."), "web/src/a.ts": "" },
    "web/src/a.ts",
  ],
  "a file in a wide folder": [
    { ...naming("See `src/ui/`."), ...sources("lib", 200) },
    "src/ui/part1.ts",
  ],
  "a file in a folder that is most of a small project": [{
    ...naming("See `src/net/`."),
    ...sources("src/net", 9),
  }, "src/net/part1.ts"],
  "a workflow": [
    { ...naming("As in `.github/workflows/`."), ".github/workflows/a.yml": "" },
    ".github/workflows/a.yml",
  ],
  "a folder in the context": [naming("So.", { context: "`src/billing/` is older." })],
  "a folder in a code block": [naming("```\nls src/billing/\n```")],
  "a folder that is only a word": [{ ...naming("Call `store`."), "store/a.ts": "" }, "store/a.ts"],
  "a folder of the docs with the name of another": [{
    ...naming("Ship `agents/`."),
    "docs/agents/a.md": "",
  }, "docs/agents/a.md"],
  "a top-level file in the context": [{
    ...naming("So.", { context: "README.md says so." }),
    "README.md": "",
  }, "README.md"],
  "a bare name in the context": [naming("So.", { context: "Their `tax.ts` rounds." })],
  "a folder under Consequences": [naming("So.\n\n## Consequences\n\n`src/billing/` grows.")],
  "an archived note that cites it": [{ ...naming("So."), "archive/a.md": "ADR-1" }, "archive/a.md"],
  "test data that cites it": [{ ...naming("So."), "testdata/a.txt": "ADR-1" }, "testdata/a.txt"],
  "a folder in the context of a record with no Decision": [{
    "docs/adr/1-a.md": "# Cents\n\n## Context\n\n`src/billing/` is old.\n",
  }],
  "a name that two files have": [{ ...naming("`tax.ts` counts cents."), "src/ui/tax.ts": "" }],
  "a settings file of the same name": [{
    ...naming("Users edit `config.toml`."),
    ".cargo/config.toml": "",
  }, ".cargo/config.toml"],
  "an exception to an applies_to": [declaring('[src/**, "!src/billing/**"]')],
  "a file of a rejected record": [naming("See `src/billing/tax.ts`.", { status: "Rejected" })],
  "a file of a deprecated record": [naming("See `src/billing/tax.ts`.", { status: "Deprecated" })],
  "a changelog that cites it": [
    { ...naming("So."), "CHANGELOG.md": "- ADR-0001\n" },
    "CHANGELOG.md",
  ],
  "the index": [{ ...naming("So."), "docs/adr/README.md": "- ADR-0001\n" }, "docs/adr/README.md"],
  "a record that cites it": [
    { ...naming("So."), ...record(2, "Mills", "As ADR-0001.") },
    "docs/adr/0002-choice.md",
  ],
};
for (const [name, [files, path = TAX]] of Object.entries(GOVERNED)) {
  Deno.test(`a record governs ${name}`, async () => {
    same(await titlesTold(project(files), path), ["Cents"]);
  });
}
for (const [name, [files, path = TAX]] of Object.entries(LEFT_ALONE)) {
  Deno.test(`a record does not govern ${name}`, async () => {
    same(await titlesTold(project(files), path), []);
  });
}

Deno.test("one file comes before a folder, and a folder before a wide glob", async () => {
  const all = project(
    record(1, "File", "See `src/billing/tax.ts`."),
    record(2, "Folder", "See `src/billing/`."),
    record(3, "Glob", "Everywhere.", { appliesTo: "src/**" }),
  );
  same(await titlesTold(all, TAX), ["File", "Folder", "Glob"]);
});

Deno.test("five records may name a file, and six are a crowd in which only deliberate ones count", async () => {
  const all = project(...several(5, (n) => record(n, `Named ${n}`, "See `src/billing/tax.ts`.")));
  same(await titlesTold(all, TAX), ["Named 5", "Named 4", "Named 3"]);
  all.write({
    ...record(6, "Named 6", "See `src/billing/tax.ts`."),
    ...record(7, "Declared", "So.", { appliesTo: TAX }),
    [TAX]: "// ADR-2\n",
  });
  same(await titlesTold(all, TAX), ["Declared", "Named 2"]);
});

Deno.test("the last successor inherits what was named, declared and cited", async () => {
  const all = project(
    record(1, "Floats", "See `src/billing/tax.ts`.", { status: "Superseded by ADR-2" }),
    record(2, "Strings", "So.", { status: "Superseded by ADR-3", appliesTo: "src/ui/**" }),
    record(3, "Cents", "Integers."),
    { "lib/a.ts": "// ADR-0001\n" },
  );
  for (const path of [TAX, "src/ui/part1.ts", "lib/a.ts"]) {
    same(await titlesTold(all, path), ["Cents"], path);
  }
});

Deno.test("nobody inherits from a chain that runs in a circle or ends in a retired record", async () => {
  for (const status of ["Superseded by ADR-1", "Deprecated"]) {
    const all = project(
      naming("See `src/billing/tax.ts`.", { status: "Superseded by ADR-2" }),
      record(2, "Strings", "So.", { status }),
    );
    same(await titlesTold(all, TAX), [], status);
  }
});

Deno.test("a named file and a named folder are followed through committed and staged moves", async () => {
  const all = project(
    naming("See `src/billing/tax.ts`."),
    record(2, "Folder", "In `src/billing/`."),
  );
  all.move("src/billing", "src/money").commit();
  same(await titlesTold(all, "src/money/tax.ts"), ["Cents", "Folder"]);
  all.move("src/money/tax.ts", "src/ui/vat.ts");
  same(await titlesTold(all, "src/ui/vat.ts"), ["Cents"]);
});

const CITATIONS = {
  "ADR-0007": ["Queues"],
  "adr 7": ["Queues"],
  "ADR007.": ["Queues"],
  "see docs/adr/0007": ["Queues"],
  "ADR-0007.2": ["Queues"],
  "0007-choice.md": ["Queues"],
  "ADR-0007/0008, as ADR-7 has it": ["Queues", "Retries"],
  "https://example.com/docs/adr/0007-choice.md": ["Queues"],
  "K-12": ["Kettle"],
  "ADR-2026-01-05-002": ["Dated"],
  "ADR-0070": [],
  "QUADR-7": [],
  "ADR7 Main Street": [],
  "0007 and UTF-8": [],
  "ADR-007-their-choice.md": [],
  "[ADR-7](https://example.com/theirs)": [],
  "https://example.com/adr/7": [],
  "their ADR 7: https://example.com/decisions/x": [],
};
Deno.test("a file cites a record by its id or its file's name, and not by another project's", async (test) => {
  const all = project(record(7, "Queues", "So."), record(8, "Retries", "So."), {
    "docs/adr/K-12-kettle.md": "# K-12: Kettle\n\nStatus: accepted\n",
    "docs/adr/2026-01-05-002-dated.md": "# Dated\n\nStatus: accepted\n",
  });
  for (const [text, titles] of Object.entries(CITATIONS)) {
    await test.step(text, async () => {
      same(await titlesTold(all.write({ [TAX]: `// ${text}\n` }), TAX), titles);
    });
  }
});

Deno.test("a number that two collections share means the nearer record, or none", async () => {
  const all = project(
    ...["web", "api"].map((name) => record(1, name, "So.", { folder: `${name}/adr` })),
    { ".cc-os/config": "adr.dir = web/adr, api/adr\n", "api/a.ts": "// ADR-1", [TAX]: "// ADR-1" },
  );
  same([await titlesTold(all, "api/a.ts"), await titlesTold(all, TAX)], [["api"], []]);
});
