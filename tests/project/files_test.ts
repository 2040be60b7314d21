import { decode, editBytes, encode } from "../../project/encoding.ts";
import { locate } from "../../project/file_system.ts";
import { pathMatcher } from "../../project/glob.ts";
import { gitIgnore } from "../../project/ignore.ts";
import { jsonErrorLine, parseJsonWithComments } from "../../project/json.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { findRoot } from "../../project/root.ts";
import { applyEdits } from "../../project/text.ts";
import { findDate } from "../../project/written_dates.ts";
import { same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { seeded } from "../support/random.ts";

Deno.test("the root is the nearest folder with .git, and home counts only when launched there", () => {
  const fs = {
    stat: (path) =>
      ["/home/.git", "/home/a/.git", "/home/a/sub/.git"].includes(path)
        ? { kind: "file" }
        : undefined,
  };
  const starts = ["/home/a/src", "/home/a/sub/x", "/home/b", "/home", "/tmp"];
  same(starts.map((start) => findRoot(fs, start, "/home")), [
    "/home/a",
    "/home/a/sub",
    undefined,
    "/home",
    undefined,
  ]);
});

Deno.test("a path is followed through symlinks, but not out of the root or round a loop", () => {
  const links = { in: "docs", out: "../elsewhere", abs: "/p/docs", etc: "/etc", loop: "loop" };
  const fs = memoryFileSystem([
    ["docs/a.md", ""],
    ...Object.entries(links).map(([path, link]) => [path, { link }]),
  ], "/p");
  same(Object.keys(links).map((name) => locate(fs, `${name}/a.md`)?.kind), [
    "file",
    "outside",
    "file",
    "outside",
    undefined,
  ]);
});

Deno.test("ignore rules agree with git on random patterns", async () => {
  const paths = ["a", "b", "ab"].flatMap((
    x,
  ) => [`${x}.md`, ...["a", "b"].flatMap((y) => [`${x}/${y}.md`, `${x}/${y}/a.md`])]);
  const project = new Project(Object.fromEntries(paths.map((path) => [path, ""])));
  for (let seed = 1; seed <= 40; seed++) {
    const { pick, below } = seeded(seed);
    const names = () =>
      Array.from(
        { length: 1 + below(3) },
        () => pick(["a", "b", "*", "**", "a*", "?.md", "*.md", "[ab]", "[!a]*"]),
      ).join("/");
    const rules = () =>
      Array.from(
        { length: 3 },
        () => pick(["", "", "!"]) + pick(["", "/"]) + names() + pick(["", "", "/", " "]),
      ).join("\n");
    const files = { ".gitignore": rules(), "a/.gitignore": rules() };
    const { stdout } = await project.write(files).exec(["git", "check-ignore", ...paths], {
      code: null,
    });
    const ignores = gitIgnore(memoryFileSystem(Object.entries(files)));
    same(
      paths.filter((path) => ignores(path, false)),
      stdout.split("\n").filter(Boolean),
      JSON.stringify(files),
    );
  }
});

Deno.test("a pattern that would backtrack is matched at once", () => {
  same(
    pathMatcher([`${"*a".repeat(60)}b`, `${"**/a/".repeat(40)}b`])(
      `${"a/".repeat(100)}${"a".repeat(250)}`,
    ),
    false,
  );
  same(
    ["src/a.ts", "src/x/b.tsx", "lib/c.js", "srcx/a.ts"].filter(
      pathMatcher(["src/**/*.{ts,tsx}", "./lib/"]),
    ),
    ["src/a.ts", "src/x/b.tsx", "lib/c.js"],
  );
});

Deno.test("an edit to a file's text leaves every other byte, in any encoding", () => {
  const pieces = [
    [97],
    [13, 10],
    [13],
    [10],
    [0xc3, 0xa9],
    [0xe9],
    [0xf0, 0x9f, 0x98, 0x80],
    [0xf0, 0x9f],
    [0xe0, 0x80],
    [0xff],
  ];
  for (let seed = 1; seed <= 300; seed++) {
    const { pick, below } = seeded(seed);
    const noise = () => Array.from({ length: below(8) }, () => pick(pieces)).flat();
    const [before, after] = [[...pick([[0xef, 0xbb, 0xbf], [97]]), ...noise()], noise()];
    const original = new Uint8Array([...before, ...encode("OLD"), ...after]);
    const start = decode(original).indexOf("OLD");
    same(
      editBytes(original, [{ start, end: start + 3, text: "né" }]),
      new Uint8Array([...before, ...encode("né"), ...after]),
    );
  }
  const utf16 = (text) =>
    new Uint8Array(new Uint16Array([...`\ufeff${text}`].map((each) => each.charCodeAt(0))).buffer);
  same(editBytes(utf16("a\r\nb"), [{ start: 2, end: 3, text: "c\nd" }]), utf16("a\r\nc\r\nd"));
  same(
    applyEdits("abc", [{ start: 2, end: 3, text: "C" }, { start: 0, end: 0, text: ">" }]),
    ">abC",
  );
});

Deno.test("the line of a JSON error is where it was made", () => {
  const lines = {
    '{\n"a": 1,\n}': 2,
    '{\n"a": 1\n"b": 2}': 3,
    "{\n// no\n}": 2,
    '[\n"a\nb"]': 2,
    "{}\n{}": 2,
    '{\n"a": [\n': 2,
    "{\n'a': 1}": 2,
  };
  for (const [text, line] of Object.entries(lines)) same(jsonErrorLine(text), line, text);
  same(parseJsonWithComments('{/* a */ "b": "//", // c\n "d": [1,],}'), { b: "//", d: [1] });
});

Deno.test("dates read in every common spelling, and an ambiguous one has two readings", () => {
  for (
    const text of [
      "2024-03-21",
      "2024/3/21",
      "21 March 2024",
      "March 21st, 2024",
      "21.03.2024",
      "03/21/2024",
      "21-Mar-2024",
      "20240321",
      "2024-03-21T10:00:00Z",
    ]
  ) {
    same(findDate(`on ${text}.`)?.readings, ["2024-03-21"], text);
  }
  same(findDate("01/02/2024").readings, ["2024-02-01", "2024-01-02"]);
  same(["2024-02-30", "YYYY-MM-DD", "v1.2.3"].map(findDate), [undefined, undefined, undefined]);
});
