import { siteEffects } from "../../markdown/sites/effects.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { same } from "../support/assert.ts";

const effects = (files, ...lists) => siteEffects(memoryFileSystem(Object.entries(files)), ...lists);
const NOTHING = { folders: [], words: [] };

Deno.test("a change to a plain repository, or to a site's ordinary page, adds nothing", () => {
  const files = { "docs/a.md": "[b](b.md) [c](c)", "docs/b.md": "", "package.json": "{}" };
  same(effects(files, Object.keys(files)), NOTHING);
  same(effects({ ...files, "docusaurus.config.js": "" }, ["docs/b.md"]), NOTHING);
});

Deno.test("a config or a redirect affects the site's pages, those behind symlinks, and links to them", () => {
  const files = { "mkdocs.yml": "", "docs/a.md": { link: "../NOTES.md" }, "NOTES.md": "" };
  for (const path of ["mkdocs.yml", "docs/_redirects"]) {
    same(effects(files, [path]), { folders: ["docs", "NOTES.md"], words: ["docs"] });
  }
});

Deno.test("a page is also looked for by its route", () => {
  const files = {
    "docusaurus.config.js": "",
    "docs/a.md": "---\nslug: /x/Spout\n---",
    "docs/02-care.md": "",
  };
  same(effects(files, ["docs/a.md", "docs/02-care.md"]).words, ["spout", "care"]);
});

Deno.test("a link that needs an extension affects the folder that it may make a wiki", () => {
  const files = { "wiki/a.md": "[b](b)", "wiki/b.md": "", "wiki/x/c.md": "[b](../b)" };
  same(effects(files, ["wiki/b.md"], ["wiki/a.md"]).folders, ["wiki"]);
  same(effects(files, ["wiki/x/c.md"]).folders, ["wiki"]);
});

Deno.test("a manifest affects the links to the repository that it names", () => {
  same(effects({ "package.json": '{"repository": "Acme/kettle"}' }, ["package.json"]).words, [
    "acme/kettle/",
  ]);
});
