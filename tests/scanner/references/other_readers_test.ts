// Links that count from elsewhere, each beside a plain dead link that is still reported.

import { includes, same } from "../../support/assert.ts";
import { broken } from "../../support/scan.ts";
import { body, change, links, longAfter, story, targetsIn } from "./stories.ts";

const pages = (folder, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${folder}/${at}.md`, `# ${at}`]));

Deno.test("a lone route is left alone only where its folder is missing too", async () => {
  const text = links("/en/hooks", "/docs/care", "/en/hooks.md", "/samples/", "/Users/kim/lid");
  same(await broken({ "docs/a.md": `${text}\n${links("a.md", "./a.md")}` }), [
    "/docs/care",
    "/en/hooks.md",
    "/samples/",
    "/Users/kim/lid",
  ]);
});

Deno.test("a page is taken as saved only if most of its links are routes", async () => {
  const routes = ["/docs/hooks", "/docs/rules.html"];
  same(await broken({ "docs/a.md": links(...routes, "gone.png", "#gone") }), []);
  same(await broken({ "docs/a.md": links(...routes, "a.md", "b.md") }), [...routes, "b.md"]);
  same(await broken({ "a.md": links("/lib/", "/src/", "#gone") }), ["/lib/", "/src/", "#gone"]);
  const folders = { "src/a/a.ts": "", "src/b/b.ts": "" };
  same(await broken({ "a.md": links("/src/a", "/src/b", "#gone"), ...folders }), ["#gone"]);
});

Deno.test("a page in a folder of other people's work is taken as saved", async () => {
  const folders = ["third_party_docs", "third-party", "vendored", "upstream", "upstream-sync"];
  const files = folders.map((folder) => [`${folder}/a.md`, links(`${folder}.png`)]);
  same(await broken(Object.fromEntries(files)), ["upstream-sync.png"]);
});

Deno.test("a saved page's link is reported once its target has existed", async () => {
  const files = { "a.md": links("/hooks", "/en/rules", "lid.png"), "lid.png": "" };
  same(await targetsIn(story(files, { "lid.png": null })), ["lid.png"]);
});

const FROM_THE_ROOT = {
  "web/AGENTS.md": false,
  ".claude/commands/ship.md": false,
  ".github/prompts/ship.md": false,
  "skills/ship/SKILL.md": false,
  "docs/plans/ship.md": false,
  ".github/CONTRIBUTING.md": true,
  "docs/adr/0001-ship.md": true,
  "docs/ship.md": true,
};

for (const [path, isFault] of Object.entries(FROM_THE_ROOT)) {
  Deno.test(`a link from the root in ${path} is ${isFault ? "a fault" : "left alone"}`, async () => {
    const files = { [path]: links("src/main.ts", "src/gone.ts"), "src/main.ts": "" };
    same(await broken(files), [...isFault ? ["src/main.ts"] : [], "src/gone.ts"]);
  });
}

Deno.test("a path on the writer's machine is a fault in a guide, and not in a plan", async () => {
  same(await broken({ "README.md": links("/home/kim/a.md") }), ["/home/kim/a.md"]);
  const plan = links("/home/kim/a.md", "/docs/old/a.md", "/notes/a.md");
  same(await broken({ "docs/plans/lid.md": plan }), ["/docs/old/a.md", "/notes/a.md"]);
});

Deno.test("an editor's link needs its file, from the page or from the root", async () => {
  const text = links("../src/a.ts:12", "src/a.ts:12-14", "../src/b.ts:12");
  same(await broken({ "docs/a.md": text, "src/a.ts": "" }), ["../src/b.ts:12"]);
});

Deno.test("a note beside a link may say that its target is absent", async () => {
  const notes = ["coming soon", "planned", "to be written", "TODO", "if available", "if present"];
  const lines = [...notes, "gitignored", "short"].map((note, at) =>
    `[a](${at}.md) - lid (${note})`
  );
  same(await broken({ "a.md": [...lines, "TODO: [a](b.md)"].join("\n") }), ["7.md"]);
});

Deno.test("an older version's links to its own pages are still checked", async () => {
  const home = "https://github.com/kim/kettle";
  const files = {
    "package.json": JSON.stringify({ repository: home }),
    "versioned_docs/version-1/a.md": links(`${home}/blob/main/lid.ts`, "b.md"),
  };
  same(await broken(files), ["b.md"]);
});

const SKILL = ".claude/skills/tea/SKILL.md";
const TEA = { [SKILL]: links("brew.md", "#brew", "../../../README.md#lid") };
const ALL_DEAD = ["brew.md", "#brew", "../../../README.md#lid"];
const installed = (count) =>
  story({ "README.md": "# Kettle" }, { ...TEA, ...pages(".claude/skills/tea", count - 1) });

Deno.test("an installed page is spared, but for its anchors in the project's own pages", async () => {
  same(await targetsIn(installed(10)), ["../../../README.md#lid"]);
});

Deno.test("a page that came with only a few others was written here", async () => {
  same(await targetsIn(installed(9)), ALL_DEAD);
});

Deno.test("an installed page is the project's own once it is edited, committed or not", async () => {
  const project = change(installed(10), { [SKILL]: `${TEA[SKILL]}\n\nOurs now.` });
  same(await targetsIn(project), ALL_DEAD);
  same(await targetsIn(project.commit()), ALL_DEAD);
});

Deno.test("a project's only commit installed nothing", async () => {
  const files = { "README.md": "# Kettle", ...TEA, ...pages(".claude/skills/tea", 9) };
  same(await targetsIn(story(files)), ALL_DEAD);
});

Deno.test("an installed rule's command is left alone, unless it once ran", async () => {
  const project = story({
    "package.json": '{"scripts": {"boil": ""}}',
    ".cursor/rules/tea.mdc": "Run `npm run boil` and `npm run brew`.",
    ...pages(".cursor/rules", 9),
  }, { "package.json": "{}" });
  same(await targetsIn(project), ["npm run boil"]);
});

Deno.test("a hundred pages that came at once and stayed untouched are another project's", async () => {
  const dead = { "docs/a.md": links("b.md"), "docs/README.md": links("c.md") };
  const imported = (count) => story({ "a.ts": "" }, { ...dead, ...pages("docs", count - 2) });
  const project = imported(100);
  same(await targetsIn(project), ["c.md", "b.md"]);
  same(await targetsIn(await longAfter(project)), ["c.md"]);
  same(await targetsIn(await longAfter(imported(99))), ["c.md", "b.md"]);
});

Deno.test("a destination that is spelled like its link says where it counts from", async () => {
  const project = story(
    { "CLAUDE.md": "", "guide.md": `${links("CLAUDE.md")}\n\n${body("guide")}` },
    { "docs/guide.md": { from: "guide.md" } },
  );
  const { stdout } = await project.run("check --exit-zero");
  includes(stdout, "it meant CLAUDE.md, counted from the root; write ../CLAUDE.md");
});

Deno.test("an installed skill's path into its own folders is its maker's to mend", async () => {
  const skill = { [SKILL]: "Read `references/brew.md`." };
  const withPages = (count) => story({ "a.ts": "" }, { ...skill, ...pages(".claude/a", count) });
  same(await targetsIn(withPages(9)), []);
  same(await targetsIn(withPages(8)), ["references/brew.md"]);
});

Deno.test("an inner folder that came whole and stayed untouched is a copy of a library", async () => {
  const readme = { "lib/tea/README.md": links("LICENSE", "#brew") };
  const copied = (count) => story({ "a.ts": "" }, { ...readme, ...pages("lib/tea/a", count - 1) });
  const project = copied(30);
  same(await targetsIn(project), ["LICENSE", "#brew"]);
  same(await targetsIn(await longAfter(project)), []);
  same(await targetsIn(await longAfter(copied(29))), ["LICENSE", "#brew"]);
});

Deno.test("a heading's own id works outside a site only where several have one, and not in a guide", async () => {
  const page = (...ids) => [links(`#${ids[0]}`), ...ids.map((id) => `## A {#${id}}`)].join("\n\n");
  const files = { "README.md": page("a", "b"), "c.md": page("c"), "d.md": page("d", "e") };
  same(await broken(files), ["#a", "#c"]);
});
