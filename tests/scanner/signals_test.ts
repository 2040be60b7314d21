import { same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { scan, signals } from "../support/scan.ts";

const pathsWith = async (name, source) => signals(await scan(source), name).map(({ path }) => path);

Deno.test("version_skew: a pin that a manifest contradicts, but no range that holds, and no history", async () => {
  const manifests = {
    "package.json":
      '{"name": "kit", "version": "3.1.0", "engines": {"node": ">=20"}, "dependencies": {"react": "^19.0.0"}}',
    "Cargo.toml": '[package]\nname = "crate"\nversion = "0.4.2"',
    "pyproject.toml": '[project]\nname = "pkg"\nversion = "2.0"\nrequires-python = ">=3.11"',
    "go.mod": "module x\n\ngo 1.22.3\n",
    ".tool-versions": "ruby 3.3.0",
  };
  const stated = async (text) =>
    signals(await scan({ ...manifests, "README.md": text }), "version_skew").map(({ stated }) =>
      stated
    );
  const skewed = {
    "`npm i kit@2`": "2",
    "Built with React 17.": "17",
    "Requires Node.js 18 or later.": "18",
    '```toml\ncrate = "0.3"\n```': "0.3",
    "```\npip install pkg==1.9\n```": "1.9",
    "Needs Python 3.9+": "3.9",
    "Install Ruby 2.7.": "2.7",
    "Current version: 1.4.0": "1.4.0",
  };
  for (const [text, version] of Object.entries(skewed)) same(await stated(text), [version], text);
  const fine = [
    "`kit@^3.0.0`",
    "`react@19.1.0`",
    "Requires Node 22.",
    "- ✅ 87 tools that we use",
    "Requires Go 1.22+",
    '```toml\ncrate = "0.4"\n```',
    "Since `kit@2.0.0` it works.",
    "## Upgrading\n\n`kit@2`",
    "Uses Node 18, 20 or 22.",
    "```\n+ pkg==1.0\n```",
    "`npm i kit@v1-latest`, `npm i https://pkg.pr.new/kit@123`",
    "It uses the kit v2 protocol.",
    "For example, to stay behind,\nuse `kit@2.0.0`.",
    "With Go 1.16+, you can install it.",
  ];
  for (const text of fine) same(await stated(text), [], text);
});

Deno.test("churn: code that changed often since the document did, but not other documents", async () => {
  const project = new Project({
    "d/old.md": "[a](../src/a.ts)",
    "d/prose.md": "[b](b.md)",
    "d/edited.md": "`src/a.ts`",
    "src/a.ts": "",
    "d/b.md": "",
  }).commit();
  for (let n = 0; n < 10; n++) project.commit({ "src/a.ts": `${n}`, "d/b.md": `${n}` });
  project.move("d/old.md", "d/moved.md").commit();
  const found = signals(await scan(project.write({ "d/edited.md": "Now `src/a.ts`" })), "churn");
  same(found, [{
    path: "d/moved.md",
    last_edit: new Date().toISOString().slice(0, 10),
    commits_since: 10,
    paths: ["src/a.ts"],
  }]);
});

Deno.test("location: a scratch folder, or an unlinked and unconventional name at the root", async () => {
  const files = {
    "README.md": "[a](My%20Plan.md)",
    "CLAUDE.md": "@RULES.md",
    "My Plan.md": "",
    "RULES.md": "",
    "SECURITY.md": "",
    "NOTES_2.md": "",
    "docs/WIP/a.md": "",
    "docs/older/a.md": "",
  };
  same(signals(await scan(files), "location"), [{ path: "NOTES_2.md", where: "stray_root" }, {
    path: "docs/WIP/a.md",
    where: "scratch_folder",
  }]);
});

Deno.test("append_only_growth: doubled by five commits with no weeding", async () => {
  const project = new Project();
  for (let n = 1; n <= 6; n++) {
    project.commit({
      "d/grown.md": "A rule.\n".repeat(n * 2),
      "d/tended.md": `Rule ${n}.\n`.repeat(n * 2),
      "d/slow.md": "A rule.\n".repeat(50 + n),
    });
  }
  same(signals(await scan(project), "append_only_growth"), [{
    path: "d/grown.md",
    commits: 5,
    added: 10,
    deleted: 0,
  }]);
});

Deno.test("archive_ratio: half or more is finished, and samples in code are not", async () => {
  const files = {
    "d/ticked.md": "# P\n- [x] a\n- [X] b\n- ~~c~~\n- [ ] d",
    "d/section.md": "# P\nlive\n## ✅ Done\na\n### More\nb\n## Next\nlive",
    "d/live.md": "# P\n- [x] a\n- [ ] b\n- [ ] c\n## Definition of done\na\nb\nc\nd",
    "d/code.md": "```\n- [x] a\n- [x] b\n- [x] c\n```",
  };
  same(signals(await scan(files), "archive_ratio"), [{
    path: "d/section.md",
    archived_lines: 4,
    live_lines: 4,
  }, { path: "d/ticked.md", archived_lines: 3, live_lines: 2 }]);
});

Deno.test("frontmatter_marker: a status, a flag or a date that has passed", async () => {
  const page = (matter) => ({ "d/a.md": `---\n${matter}\n---\n` });
  for (const matter of ["Status: Provisional", "draft: true", "review_by: 14 June 2026"]) {
    same(await pathsWith("frontmatter_marker", page(matter)), ["d/a.md"], matter);
  }
  for (
    const matter of [
      "title: Draft rules",
      "draft: false",
      "expires: 2026-06-15",
      "expires: 01/12/2026",
    ]
  ) same(await pathsWith("frontmatter_marker", page(matter)), [], matter);
});

Deno.test("a decision record has only its links checked", async () => {
  const { signals: all } = await scan({
    "docs/adr/0001-a.md": "---\nstatus: draft\n---\n[a](gone.md) `kit@1`",
    "package.json": '{"name": "kit", "version": "2.0.0"}',
  });
  same(all["docs/adr/0001-a.md"].map(({ kind }) => kind), ["link"]);
});
