import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { ok, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { broken, DEAD, scan } from "../support/scan.ts";

const entries = (...headings) =>
  `# Notes\n\n${
    headings.map((heading) => `## ${heading}\n\nSomething [happened](gone.md).\n\n`).join("")
  }`;

Deno.test("excluded folders are never opened", async () => {
  const folders = [
    "build",
    "pkg/vendor",
    "archive",
    "graphify-out",
    ".dochygiene",
    ".cc-os",
    "node_modules",
    "dist",
  ];
  const files = memoryFileSystem([...folders.map((folder) => [`${folder}/a.md`, DEAD]), [
    ".gitignore",
    "dist/",
  ], ["builder/a.md", "# A"]]);
  const opened = [];
  const spy = (name) => (path) => (opened.push(path), files[name](path));
  same((await scan({}, { fs: { ...files, list: spy("list"), read: spy("read") } })).shortlist, [
    "builder/a.md",
  ]);
  ok(opened.includes("builder/a.md"));
  same(opened.filter((path) => folders.some((folder) => `${path}/`.startsWith(`${folder}/`))), []);
});

Deno.test("a nested repository is left out, and a file that git tracks despite a rule is not", async () => {
  const project = new Project({
    "inner/.git": "",
    "inner/a.md": DEAD,
    ".gitignore": "gen/",
    "gen/kept.md": "",
    "gen/made.md": "",
  });
  project.git("add", "-f", "gen/kept.md");
  same((await scan(project)).shortlist, ["gen/kept.md"]);
});

Deno.test("the first exclusion that matches gives the reason, and links into it still resolve", async () => {
  const frozen = `---\nhygiene: Frozen\n---\n${entries("2025-03-03", "2025-03-02", "2025-03-01")}`;
  const files = {
    ".dochygiene-ignore": "gen/\r\n",
    "gen/a.md": frozen,
    "d/b.md": frozen,
    "d/c.md": entries("v1.2.0", "v1.1.0", "v1.0.0"),
    "README.md": "[a](gen/a.md#notes) [b](d/b.md#nope)",
  };
  same((await scan(files)).skipped, [{ path: "d/b.md", reason: "frozen" }, {
    path: "d/c.md",
    reason: "append_only_log",
  }, { path: "gen/a.md", reason: "ignored" }]);
  same(await broken(files), ["d/b.md#nope"]);
});

Deno.test("a log is a run of entries in order, and a guide with dates or numbers is none", async () => {
  const logs = [
    entries("[Unreleased]", "[2.0.0] - 2025-03-01", "[1.1.0] - 2025-01-01", "[1.0.0] - 2024-01-01"),
    entries("2.1.0", "March 3, 2025", "2.0.0", "March 1, 2025", "1.0.0", "May 1, 2024"),
    entries("3 March 2025", "9 March 2025", "1 April 2025"),
    "- 2025-01-01: a\n- 2025-01-02: b\n- 2025-01-03: c\n- 2025-01-04: d",
  ];
  const guides = [
    entries("Step 1.1", "Step 1.2", "Step 1.3"),
    entries("1.1 Install", "1.2 Configure", "1.3 Run"),
    entries("2025-03-02", "2024-01-01", "2025-06-01"),
    entries("Before", "2.0", "After", "On 2025-01-01"),
  ];
  for (const text of logs) same((await scan({ "d/a.md": text })).shortlist, [], text);
  for (const text of guides) same((await scan({ "d/a.md": text })).shortlist, ["d/a.md"], text);
});

Deno.test("odd files are listed with their reason, and never end the scan", async () => {
  const project = new Project({
    "d/big.md": "a".repeat(9 << 20),
    "d/blob.md": "\0",
    "d/latin.md": new Uint8Array([0xe9, ...new TextEncoder().encode(" [a](x)")]),
    "d/loop": { link: "." },
    "d/link.md": { link: "latin.md" },
  });
  await project.exec(["mkfifo", "d/pipe.md"]);
  same((await scan(project)).skipped.map(({ reason }) => reason), [
    "too_large",
    "binary",
    "unreadable",
  ]);
  same(await broken(project), ["x"]);
});

Deno.test("scope, scan.include, disabled signals and the inline comment each say no", async () => {
  const files = { "a/x.md": DEAD, "a/[y].md": DEAD, "b/x.md": DEAD };
  same((await scan(files, { scope: ["a/[y].md", "b"] })).shortlist, ["a/[y].md", "b/x.md"]);
  same((await scan(files, { config: { "scan.include": ["*/x.md"] }, scope: ["a"] })).shortlist, [
    "a/x.md",
  ]);
  for (const name of ["broken_reference", "link"]) {
    same(await broken(files, { config: { "scan.disabled_signals": [name] } }), []);
  }
  const text =
    "[a](1) <!-- hygiene: ignore -->\n[a](2) `<!-- hygiene: ignore -->`\n\n<!-- hygiene: ignore -->\n\n[a](3)\n[a](4)\n\n<!-- hygiene: ignore -->\n```\nmake a1\n```";
  same(await broken({ "README.md": text, Makefile: "" }), ["2", "4"]);
});
