// References that never led anywhere, while they are young and once they have long stood.

import { same } from "../../support/assert.ts";
import { body, change, links, longAfter, story, targetsIn } from "./stories.ts";

Deno.test("a path that git never had is a fault in instructions until it has long stood", async () => {
  const text = "See `src/lid.ts`, `src/Main.ts` and `src/timer.ts`.";
  const project = story({ "CLAUDE.md": text, "src/main.ts": "", "src/timer.ts": "" });
  same(await targetsIn(await longAfter(project, 29)), ["src/lid.ts", "src/Main.ts"]);
  change(await longAfter(project, 1), {
    "CLAUDE.md": `${text} See \`src/bell.ts\`.`,
    "src/timer.ts": null,
  });
  same(await targetsIn(project), ["src/Main.ts", "src/timer.ts", "src/bell.ts"]);
});

Deno.test("a page whose links mostly lead nowhere keeps its faults in links to Markdown and code", async () => {
  const text = links("./lid", "files.html", "care.md", "lid.ts", "api.md");
  const project = story({ "api.md": `${text}\n\n${body("api")}` });
  same((await targetsIn(project)).length, 4);
  same(await targetsIn(await longAfter(project, 30)), ["care.md", "lid.ts"]);
  change(project, { "manual.md": { from: "api.md" } });
  same(await targetsIn(project), ["care.md", "lid.ts", "api.md"]);
});

Deno.test("a guide, a site's page and a page whose links mostly work are read where they lie", async () => {
  const project = story({
    "README.md": links("a.png", "#a"),
    "docs/b.md": links("b.png", "#b"),
    "mkdocs.yml": "",
    "notes.md": `# Notes\n${links("c.png", "README.md", "docs", "#c", "#notes", "#top")}`,
  });
  same(await targetsIn(await longAfter(project, 30)), [
    "a.png",
    "#a",
    "b.png",
    "#b",
    "c.png",
    "#c",
  ]);
});

Deno.test("a page of a longer text still hears of a heading that it has just lost", async () => {
  const text = links("#parts", "#care");
  const project = await longAfter(story({ "start.md": `${text}\n\n## Care` }), 30);
  same(await targetsIn(change(project, { "start.md": `${text}\n\n## Upkeep` })), ["#care"]);
});
