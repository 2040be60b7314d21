import { same } from "../support/assert.ts";
import { Project } from "../support/project.ts";

/** The text of docs/a.md once docs/old.md has moved to `to` and `clean` has run. */
async function mended(files, to = "docs/x/new.md") {
  const project = new Project({ "docs/old.md": "Enough words to follow.\n".repeat(5), ...files });
  await project.commit().move("docs/old.md", to).commit().run(["clean", "--apply"]);
  return project.read("docs/a.md");
}

Deno.test("an own web address is mended as a web address", async () => {
  const home = "https://github.com/acme/kettle/blob/main";
  same(
    await mended({
      "package.json": '{"repository": "acme/kettle"}',
      "docs/a.md": `[a](${home}/docs/old.md#top)`,
    }),
    `[a](${home}/docs/x/new.md#top)`,
  );
});

Deno.test("a route and an include are mended in their own style", async () => {
  same(
    await mended({
      "docs/.vitepress/config.ts": "export default {}",
      "docs/a.md": "[a](/old) [a](./old.html)\n\n<<< @/old.md{2}",
    }),
    "[a](/x/new) [a](./x/new.html)\n\n<<< @/x/new.md{2}",
  );
});

Deno.test("a route keeps its base, and is not mended to a path that is no route", async () => {
  const files = { "docusaurus.config.js": "", "docs/a.md": "[a](/docs/old)" };
  same(await mended(files), "[a](/docs/x/new)");
  same(await mended(files, "docs/02-new.md"), "[a](/docs/old)");
});
