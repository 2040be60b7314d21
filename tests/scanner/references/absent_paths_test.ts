// Paths that are meant to be missing: output, folders that are empty for now, and tools' places.

import { same } from "../../support/assert.ts";
import { broken } from "../../support/scan.ts";
import { body, change, scanOf, settled, story, targetsIn } from "./stories.ts";

const naming = (...paths) => paths.map((path) => `See \`${path}\`.`).join("\n\n");

Deno.test("what git tracked while it was ignored is output once it is cleared out, unless it moved or is code", async () => {
  const files = { "site/a.js": "", "keys.env": "", "bin/boil": body("boil") };
  const project = story(
    { "README.md": naming("site/", "site/a.js", "keys.env", "bin/boil"), ...files },
    { ".gitignore": "site/\n*.env\nbin/" },
  );
  change(project, { site: null, "keys.env": null, "tools/boil": { from: "bin/boil" } });
  same((await targetsIn(project)).length, 4);
  same(await targetsIn(await settled(project)), ["site/a.js", "bin/boil"]);
});

Deno.test("an ignored path is output, although data of its name went from another folder", async () => {
  const project = story({
    "README.md": naming("var/run_state.json", "var/run_state.go"),
    ".gitignore": "/var",
    "app/var/run_state.json": "",
    "app/var/run_state.go": "",
  }, { app: null });
  same(await targetsIn(project), ["var/run_state.go"]);
});

Deno.test("what a build or a run makes is output even if nothing ignores it, unless it moved", async () => {
  const built = ["web/dist/a.js", "web/coverage/a.js", "web/a.db", "web/a.sqlite", "web/a.log"];
  const filled = ["web/tmp", "web/logs", "web/cache", "web/output"];
  const stale = ["web/lib/cache", "web/seed.db"];
  const files = [...built, ...filled.map((folder) => `${folder}/a.txt`), "web/lib/cache/a.ts"];
  const project = story({
    "README.md": naming(...built, ...filled, ...stale),
    ...Object.fromEntries(files.map((path) => [path, ""])),
    "web/seed.db": body("seed"),
  }, { "seed.db": { from: "web/seed.db" }, web: null });
  same((await targetsIn(project)).length, 11);
  same(await targetsIn(await settled(project)), stale);
});

Deno.test("a route with a wildcard is no path, though a folder had its name", async () => {
  const files = { "api/v1/a.ts": "", "README.md": naming("/api/*", "/api/v1/*") };
  same(await targetsIn(story(files, { api: null })), ["/api/v1/*"]);
});

Deno.test("a folder with a keep file is only empty for now, unless it held code", async () => {
  const project = story(
    {
      "README.md": naming("var/logs/", "var/seeds/", "var/jobs/", "var/logs/.gitkeep"),
      "var/logs/.gitkeep": "",
      "var/seeds/.gitkeep": "",
      "var/seeds/tea.csv": body("tea"),
      "var/jobs/.gitkeep": "",
      "var/jobs/boil.ts": body("boil"),
    },
    { "var/seeds/tea.csv": null, "var/jobs/boil.ts": null },
    { "var": null },
  );
  same(await targetsIn(await settled(project)), ["var/jobs/", "var/logs/.gitkeep"]);
});

Deno.test("a folder that was empty before, or is for plans, will be filled again", async () => {
  const readme = naming("docs/inbox/", "docs/plans/", "docs/parts/");
  const project = story(
    { "README.md": readme, "docs/inbox/a.md": "a", "docs/plans/b.md": "b", "docs/parts/c.md": "c" },
    { "docs/inbox": null, "docs/parts/d.md": "d" },
    { "docs/inbox/e.md": "e", "docs/parts/c.md": null },
  );
  same((await targetsIn(change(project, { docs: null }))).length, 3);
  same(await targetsIn(await settled(project)), ["docs/parts/"]);
});

Deno.test("a folder of plans that moved is stale", async () => {
  const files = { "README.md": naming("docs/plans/"), "docs/plans/a.md": body("a") };
  same(await targetsIn(await settled(story(files, { "docs/next": { from: "docs/plans" } }))), [
    "docs/plans/",
  ]);
});

Deno.test("a tool's place means this project's own in agent instructions, and a file in it always does", async () => {
  const page = naming(".claude/commands/", ".claude/commands/ship.md", ".github/workflows/");
  const project = story({
    "CLAUDE.md": page,
    "README.md": page,
    ".claude/commands/ship.md": "",
    ".github/workflows/ci.yml": "",
  });
  same((await targetsIn(change(project, { ".claude": null, ".github": null }))).length, 6);
  const { faults } = await scanOf(await settled(project));
  same(faults.map(({ path, line }) => `${path}:${line}`), [
    "CLAUDE.md:1",
    "CLAUDE.md:3",
    "CLAUDE.md:5",
    "README.md:3",
    "README.md:5",
  ]);
});

Deno.test("output and prose in a shell block name no file, and neither does a test for one", async () => {
  const lines = [
    "Writing lib/a.txt",
    "2. lib/b.txt",
    "test -f lib/c.txt",
    "1. Run ./lib/d.txt",
    "║ (lib/a.txt) ║",
  ];
  const files = Object.fromEntries([..."abcd"].map((name) => [`lib/${name}.txt`, ""]));
  const project = story({ "README.md": `\`\`\`\n${lines.join("\n")}\n\`\`\``, ...files }, {
    lib: null,
  });
  same(await targetsIn(project), ["./lib/d.txt"]);
});

Deno.test("a module may go by the name of its compiled file, and a version may be a blank", async () => {
  const text = naming("src/timer.js", "src/vX.Y.Z/a.ts", "src/lid.js");
  same(await broken({ "CLAUDE.md": text, "src/timer.ts": "" }), ["src/lid.js"]);
});

Deno.test("a list of folders with commas is no path", async () => {
  const text = naming("config/crd,rbac/", "config/crd/");
  same(await broken({ "CLAUDE.md": text, "config/a.yml": "" }), ["config/crd/"]);
});

Deno.test("a path that was written after its file moved into a package counts from that package", async () => {
  const project = story(
    { "src/timer.ts": body("timer"), "README.md": naming("src/timer.ts") },
    { "web/src": { from: "src" } },
    { "CLAUDE.md": naming("src/timer.ts") },
  );
  same((await scanOf(project)).faults.map(({ path }) => path), ["README.md"]);
});

Deno.test("a common name in a guide does not mean a file of another top folder", async () => {
  const guides = ["docs/README.md", "tools/README.md", "web/app/README.md"];
  const pages = Object.fromEntries(guides.map((path) => [path, `${naming("timer.ts")} ${path}`]));
  const { faults } = await scanOf(story({ ...pages, "web/lib/timer.ts": "" }, { "web/lib": null }));
  same(faults.map(({ path }) => path), ["docs/README.md", "web/app/README.md"]);
});

Deno.test("a scope is one of several types only beside a living scope of the same shape", async () => {
  const scopes = "**/*.ts **/*.tsx **/*.test.js web/*.ts web/*.css web/**/*.ts web/**/*.css";
  const rule = `---\npaths: ${JSON.stringify(scopes.split(" "))}\n---`;
  const gone = ["web/a.tsx", "web/a.test.js", "web/a.css"];
  const each = (content) => Object.fromEntries(gone.map((path) => [path, content]));
  const project = story({ ".claude/rules/web.md": rule, "web/a.ts": "", ...each("") });
  same((await targetsIn(change(project, each(null)))).length, 4);
  same(await targetsIn(await settled(project)), ["**/*.test.js", "web/*.css"]);
});

Deno.test("an example outlives its file, unless the reader is sent to it", async () => {
  const lines = ["Pick one, e.g. `lib/a.ts`.", "Such as `lib/b.ts`.", "Example: see `lib/c.ts`."];
  const files = { "lib/a.ts": "", "lib/b.ts": body("b"), "lib/c.ts": "c" };
  const project = story({ "README.md": lines.join("\n\n"), ...files });
  change(project, { "src/b.ts": { from: "lib/b.ts" }, lib: null });
  same((await targetsIn(project)).length, 3);
  same(await targetsIn(await settled(project)), ["lib/c.ts"]);
});

Deno.test("a Dockerfile that went from another folder is not the one that a guide names", async () => {
  const files = { "README.md": naming("Dockerfile", "timer.ts"), "ci/Dockerfile": "" };
  same(await targetsIn(story({ ...files, "ci/timer.ts": "" }, { ci: null })), ["timer.ts"]);
});

Deno.test("a symlink is there, although a build has yet to make its target", async () => {
  const link = { link: "../out/schema.json" };
  const project = story({
    "site/README.md": naming("api/schema.json"),
    "site/api/schema.json": link,
  });
  same(await targetsIn(project), []);
});
