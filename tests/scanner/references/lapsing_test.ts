// Doubts that rest on a page's or a removal's age, in a comparison with an earlier state.

import { same } from "../../support/assert.ts";
import { body, change, longAfter, story, targetsIn } from "./stories.ts";

async function newSince(project, revision) {
  const { signals } = await project.json(`check --since ${revision} --exit-zero --format json`);
  return Object.values(signals).flat().map(({ target }) => target);
}

const skill = Object.fromEntries(
  [..."abcdefghij"].map((name) => [`.claude/skills/tea/${name}.md`, `${body(name)}\n[a](brew.md)`]),
);

Deno.test("an edit that makes an installed page the project's own is blamed only for what it adds", async () => {
  const page = ".claude/skills/tea/a.md";
  const project = story({ "a.ts": "" }, skill);
  change(project, { [page]: `${skill[page]} [b](pour.md)` });
  same(await targetsIn(project), ["brew.md", "pour.md"]);
  same(await newSince(project, "HEAD"), ["pour.md"]);
});

Deno.test("a page that was left behind brings no new fault with it when it moves", async () => {
  const files = { "docs/timer.md": `${body("timer")}\nSee \`src/timer.ts\`.`, "src/timer.ts": "" };
  const project = await longAfter(story(files, { "src/timer.ts": null }), 31);
  same(await targetsIn(project), []);
  change(project, { "docs/clock.md": { from: "docs/timer.md" } });
  same(await targetsIn(project), ["src/timer.ts"]);
  same(await newSince(project, "HEAD"), []);
});

Deno.test("a branch is told of all that names what it removed, however many commits follow", async () => {
  const files = { "README.md": "Add a mode, such as `src/eco.ts`.", "src/eco.ts": "" };
  const project = await longAfter(story(files, { "src/eco.ts": null }), 10);
  same(await targetsIn(project), []);
  same(await newSince(project, "HEAD~11"), ["src/eco.ts"]);
});
