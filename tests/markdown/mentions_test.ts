import { Document } from "../../markdown/document.ts";
import { mentionsIn } from "../../markdown/mentions.ts";
import { same } from "../support/assert.ts";

const fenced = (info, ...lines) => ["```" + info, ...lines, "```"].join("\n");

/** A document, and the paths that it mentions. */
const CASES = {
  "inline code, without a line or a symbol": ["`src/a.ts:4`, `a.py::test`, `Makefile`", [
    "src/a.ts",
    "a.py",
    "Makefile",
  ]],
  "inline code with a space, a group or a placeholder": [
    "`docs/a b.md` `app/(x)/[id].ts` `src/<a>/`",
    ["docs/a b.md", "app/(x)/[id].ts", "src/<a>/"],
  ],
  "no call, route, address or version": ["`a.b()` `/help` `https://a.b/c` `1.2.3` `...`", []],
  "prose that ends as a file or a folder does": ["See (doc/a.html), **src/** and/or TCP/IP.", [
    "doc/a.html",
    "src/",
  ]],
  "no prose in an address, an import or a link's destination": [
    "https://a.b/c.md @docs/a.md [a](docs/b.md)",
    [],
  ],
  "what a command reads": ['`sh ./a.sh --config=b/c.yml "d/e.txt"`', [
    "./a.sh",
    "b/c.yml",
    "d/e.txt",
  ]],
  "nothing that a command makes or removes": [
    fenced(
      "sh",
      "cc -o out/a --output=out/b > out/c",
      "cp a/b.txt out/d",
      "mkdir out/e",
      "rm a/f",
      "# a/g.md",
    ),
    ["a/b.txt"],
  ],
  "no output of a session, or of a block that names no shell": [
    `${fenced("console", "$ ls a/b", "a/b/c.md")}\n${fenced("", "a/d.md", "./e.sh")}`,
    ["a/b", "./e.sh"],
  ],
  "nothing in a program's source": [fenced("ts", 'import "./a/b.ts";'), []],
  "a tree drawn with boxes, icons and remarks": [
    fenced("", "src/", "├── 📁 a/   # one", "│   │        runs on", "│   └── b.ts", "└── c.ts"),
    ["src/", "src/a/", "src/a/b.ts", "src/c.ts"],
  ],
  "a tree drawn in ASCII": [fenced("text", "src", "|-- a", "|   `-- b.ts", "`-- c.ts"), [
    "src",
    "src/a",
    "src/a/b.ts",
    "src/c.ts",
  ]],
  "a tree drawn by indenting": [fenced("", "src/", "  a.ts", "  word", "b.ts"), [
    "src/",
    "src/a.ts",
    "b.ts",
  ]],
  "no diagram": [fenced("mermaid", "┌───┐", "│ a ├──► b", "└───┘"), []],
};

for (const [name, [text, written]] of Object.entries(CASES)) {
  Deno.test(`mentions: ${name}`, () => {
    const mentions = mentionsIn(new Document("a.md", text));
    same(mentions.map(({ written }) => written), written);
    same(
      mentions.map(({ start, end }) => text.slice(start, end)),
      mentions.map(({ value }) => value),
    );
  });
}
