import { anchorsOf } from "../../markdown/anchors.ts";
import { Document } from "../../markdown/document.ts";
import { escapeMarkdown } from "../../markdown/escapes.ts";
import { decode, encode } from "../../project/encoding.ts";
import { ok, same } from "../support/assert.ts";
import { seeded } from "../support/random.ts";

const linksIn = (text, path = "a.md") => new Document(path, text).links().map(({ value }) => value);

Deno.test("links are found wherever they render", () => {
  const cases = {
    '[a](x "t") ![b](<y z>) [c](p(q)) [d](e\\)&amp;) [w](https://w)': ["x", "y z", "p(q)", "e)&"],
    "[a][R] [b][] [unused]x\n\n[r]: x\n[b]:\n  y 'title'\n[never]: z": ["x", "y"],
    "> 1. [a\n>    b](x)\nlazy [c](y)": ["x", "y"],
    "| `a | [b](x) | c` |\n|-|-|-|\n| [d](y\\|z) |": ["x", "y|z"],
    "[^1]: text\n\n    [a](x)": ["x"],
    "!!! note\n\n    [a](x)": ["x"],
    "[![a](x)](y) [b [c](z)](no)": ["x", "y", "z"],
    "<img\n  srcset=\"x 1x, y 2x\" src=z>\n\nText <A HREF='w'>": ["x", "y", "z", "w"],
    "From $5 [a](x) to $6": ["x"],
  };
  for (const [text, links] of Object.entries(cases)) same(linksIn(text), links, text);
});

Deno.test("link syntax in code, math, comments and front matter is no link", () => {
  const cases = [
    "`` ` [a](x) ``",
    "    [a](x)",
    "- ```\n  [a](x)",
    "````\n```\n[a](x)",
    "$f[a](x)$",
    "$$\n\n[a](x)\n$$",
    "a <!-- [a](x) -->",
    "<!--\n\n<a href=x>\n-->",
    "<div>\n[a](x)",
    "\\[a](x)",
    "---\na: '[a](x)'\n---",
    "<script>'<a href=x>'</script>",
    "[^a]: x\n\n[^a]",
  ];
  for (const text of cases) same(linksIn(text), [], text);
});

Deno.test("in MDX, indentation and components hide no Markdown, and comments do", () => {
  same(
    linksIn(
      '<Tabs href="no">\n    [a](x)\n</Tabs>\n\n{/*\n\n[b](no)\n*/}\n\n{/* [c](no) */}',
      "a.mdx",
    ),
    ["x"],
  );
});

Deno.test("headings get GitHub's slugs", () => {
  const text =
    "# A _b_ snake_case `_c_`\n## [Link](x) ![img](y) & <b>Tag</b> ##\nTwo\n===\n# Two\n# 🚀 Über&nbsp;&hearts;!\n<h2>Raw</h2>\n\n<a name=Own></a>";
  same([...anchorsOf(new Document("a.md", text)).keys()], [
    "a-b-snake_case-_c_",
    "link---tag",
    "two",
    "two-1",
    "-über",
    "raw",
    "Own",
    "own",
  ]);
});

Deno.test("front matter gives scalars and lists, in YAML and TOML", () => {
  const yaml = new Document(
    "a.md",
    "---\n# c\nTitle: 'it''s: x' # c\nl:\n  - a\n  - \"b\"\nm: [a, '{b,c}']\nf: >\n  x\n  y\n---\n",
  );
  same(["title", "l", "m", "f"].map((key) => yaml.field(key)), [["it's: x"], ["a", "b"], [
    "a",
    "{b,c}",
  ], ["x y"]]);
  same(new Document("a.md", "+++\ndraft = true\n+++").field("draft"), ["true"]);
  same(linksIn("---\n[a](x)\n---"), ["x"]);
});

const PIECES = [
  "[",
  "]",
  "](",
  ")",
  "![",
  "`",
  "```",
  "\n",
  "\n\n",
  "> ",
  "- ",
  "1. ",
  "    ",
  "\t",
  "<",
  ">",
  "<!--",
  "-->",
  "|",
  "\n|-|\n",
  "\\",
  "$",
  "# ",
  "é😀",
  " ",
  "*",
  "_",
  "[a](dest-1.md)",
  "\n\n[r]: dest-2.md\n",
  "[r]",
  '<a href="dest-3.md">',
];

Deno.test("on random text, every position points at its destination, whatever the line ends", () => {
  let found = 0;
  for (let seed = 1; seed <= 1500; seed++) {
    const text = seeded(seed).text(PIECES, 40);
    const places = (saved) => {
      const document = new Document(seed % 4 ? "a.md" : "a.mdx", decode(encode(saved)));
      return document.links().map(({ start, end, value }) => ({
        ...document.position(start),
        value,
        length: end - start,
      }));
    };
    const links = places(text);
    same(places(`\ufeff${text.replaceAll("\n", "\r\n")}`), links);
    for (
      const { line, column, value, length } of links.filter(({ value }) =>
        /^dest-\d\.md$/.test(value)
      )
    ) {
      same(
        text.split("\n")[line - 1].slice(column - 1, column - 1 + length),
        value,
        JSON.stringify(text),
      );
      found++;
    }
  }
  ok(found > 500);
});

Deno.test("escaped text reads back as itself", () => {
  for (let seed = 1; seed <= 1000; seed++) {
    const text = `a${seeded(seed).text([..."\\`*_[]()<>|~$&#!{}/; a1", "&amp;", "<b>"], 12)}`
      .trim();
    const document = new Document("a.md", `# ${escapeMarkdown(text)}`);
    same(document.plain(document.blocks[0].text), text);
  }
});

Deno.test("a heading with a joined emoji has both of its slugs", () => {
  same([...anchorsOf(new Document("a.md", "# 👩‍💻 Team")).keys()], ["-team", "\u200d-team"]);
});

/** The links that spilled out of a sample. A "|" in `text` ends a line. */
function spilledIn(text) {
  const document = new Document("a.md", text.replaceAll("|", "\n"));
  return document.links().filter(({ start }) => document.isSpilled(start)).map(({ value }) =>
    value
  );
}

Deno.test("what follows an inner fence is spilled, up to the fence that was meant to close", () => {
  same(spilledIn("[a](before)|```text|```sh|```|[a](x)|```js|```|[a](y)|```"), ["x", "y"]);
  same(spilledIn("```md|```sh|```|[a](x)|```|```js|```|[a](after)"), ["x"]);
});

Deno.test("a longer outer fence, or a forgotten closer, spills nothing", () => {
  same(spilledIn("````md|```sh|````|[a](x)|```|```"), []);
  same(spilledIn("```sh|a|```js|b|```|[a](x)|```|c|```"), []);
});

Deno.test("a Markdown sample spills even where a later fence is never closed", () => {
  same(spilledIn("```md|```sh|```|[a](x)|```|```js"), ["x"]);
});

Deno.test("a paragraph of thousands of links gives each once, and none from an image's label", () => {
  const names = Array.from({ length: 2500 }, (_, n) => `${n}`);
  same(linksIn(names.map((name) => `![[a](no)](${name})`).join(" ")), names);
});
