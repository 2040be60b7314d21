// Lines that a doubt almost fits, on either side of its border.

import { same } from "../../support/assert.ts";
import { broken } from "../../support/scan.ts";
import { body, scanOf, settled, story, targetsIn } from "./stories.ts";

const page = (text) => ({ "docs/a.md": text.replace("%", "`src/timer.ts`") });
const TIMER = { "src/timer.ts": "", "src/main.ts": "" };

const UNCHANGED = {
  "a tool that removes other things": ["Remove twins with %.", true],
  "a sentence whose subject starts with delete": ["Delete requests go through %.", true],
  "a command that does the removing": ["Remove old files:\n\n```sh\nnode src/timer.ts\n```", true],
  "a polite order to delete it": ["Please delete the now unused file %.", false],
  "an order that says what it is": ["Remove the module %.", false],
  "Chinese prose without spaces": ["定时器在src/timer.ts。", true],
};

for (const [name, [text, isStale]] of Object.entries(UNCHANGED)) {
  Deno.test(`a removed path in ${name} is ${isStale ? "stale" : "left alone"}`, async () => {
    const project = story({ ...TIMER, ...page(text) }, { "src/timer.ts": null });
    same(await targetsIn(project), isStale ? ["src/timer.ts"] : []);
  });
}

Deno.test("a path in prose may name a line", async () => {
  const project = story({ ...TIMER, ...page("See src/timer.ts:12.") }, { "src/timer.ts": null });
  same(await targetsIn(project), ["src/timer.ts:12"]);
});

const EDITS = {
  "has a typo mended beside a cue": ["The old timmer is in %.", "The old timer is in %.", true],
  "gains a cue by a few letters": ["The timer is in %.", "The timer was in %.", false],
  "puts it in the past tense": ["The timer is in %.", "% was split in two.", false],
  "says where things used to be": ["The timer is in %.", "The timer used to be in %.", false],
  "names a repository in code": ["The timer is in %.", "% is in the `acme/lid` repo.", false],
};

for (const [name, [before, after, isStale]] of Object.entries(EDITS)) {
  Deno.test(`a line that ${name} after the removal is ${isStale ? "stale" : "left alone"}`, async () => {
    const project = story({ ...TIMER, ...page(before) }, { "src/timer.ts": null }, page(after));
    same(await targetsIn(project), isStale ? ["src/timer.ts"] : []);
  });
}

const inInstructions = (text) => broken({ "src/main.ts": "", "CLAUDE.md": text });

Deno.test("a few terse words are taken for English", async () => {
  same(await inInstructions("- Main entry point: `src/timer.ts`"), ["src/timer.ts"]);
});

Deno.test("another language is known by its small words, or by a whole page without English", async () => {
  const sentences = [
    "Der Wecker liegt in `src/a.ts` und klingelt.",
    "El temporizador vive en `src/b.ts`.",
    "Le minuteur est dans `src/c.ts`.",
  ];
  same(await inInstructions(["The lid is on the kettle.", ...sentences].join("\n\n")), []);
  same(await inInstructions("Berkas `src/a.ts` sudah dihapus dari proyek ini. ".repeat(3)), []);
});

Deno.test("a twin in another package does not spare the page of the package that lost it", async () => {
  const project = story({
    "core/src/bell.ts": body("core"),
    "web/src/bell.ts": body("web"),
    "core/README.md": "See `src/bell.ts`.\n\nIn web, see `src/bell.ts`.",
  }, { "core/src/bell.ts": null });
  same((await scanOf(project)).faults.map(({ line }) => line), [1]);
});

Deno.test("a stand-in does not excuse the folder before it, and is not rewritten", async () => {
  const paths = ["db/steps/NNNN_state.sql", "db/steps/[name].sql", "db/seeds/NNNN.sql"];
  const project = story({
    "db/steps/1.sql": body("one"),
    "db/seeds/1.sql": "",
    "CLAUDE.md": paths.map((path) => `See \`${path}\`.`).join("\n\n"),
  }, { "db/stages": { from: "db/steps" } });
  const { findings } = await scanOf(project);
  same(
    findings.map(({ fact, repair }) => [fact.target, fact.moved_to, repair]),
    paths.slice(0, 2).map((path) => [path, "db/stages", undefined]),
  );
});

Deno.test("a skill that has lost its whole references folder is at fault", async () => {
  const skill = "Read `references/steel.md` and `guides/steel.md`.";
  same(await broken({ ".claude/skills/a/SKILL.md": skill }), ["references/steel.md"]);
});

Deno.test("a page about templates is no template", async () => {
  same(await broken({ "templates.md": "[A](a.md)", "adr-template.md": "[B](b.md)" }), ["a.md"]);
});

Deno.test("a command named plan and a module named reports are current, and incidents and any kind of plans are past", async () => {
  const paths = [
    ".claude/commands/plan.md",
    "src/reports/pdf/README.md",
    "exec-plans/a.md",
    "incidents/a.md",
    "retrospectives/a.md",
  ];
  const pages = Object.fromEntries(paths.map((path) => [path, "See `src/timer.ts`."]));
  const { faults } = await scanOf(story({ ...TIMER, ...pages }, { "src/timer.ts": null }));
  same(faults.map(({ path }) => path), paths.slice(0, 2));
});

Deno.test("a request is no path, though a folder had the name of its route", async () => {
  const files = { "api/users/a.ts": "", "CLAUDE.md": "Call `GET /api/users`." };
  same(await targetsIn(story(files, { "api/users": null })), []);
});

Deno.test("a mention that went with its target does not date a later one", async () => {
  const project = story(
    { ...TIMER, ...page("The timer is in %.") },
    { "src/timer.ts": null, ...page("Bring a timer.") },
    page("Bring a timer, and keep it in %."),
  );
  same(await targetsIn(project), []);
});

Deno.test("scan.ignored_targets covers the folder whose contents it names", async () => {
  const config = { "scan.ignored_targets": ["deploy/prod/**"] };
  same(await broken({ "a.md": "[A](deploy/prod/), [B](deploy/)" }, { config }), ["deploy/"]);
});

Deno.test("one denial covers its alternatives, and no more", async () => {
  const text = "There is no `src/a.ts` or `src/b.ts`, so use `src/c.ts`.";
  same(await inInstructions(text), ["src/c.ts"]);
});

Deno.test("a lock file's name means this project's own only in a guide", async () => {
  const text = "Skip `package-lock.json`.";
  const files = { "README.md": text, "prompts/review.md": text, "package-lock.json": "{}" };
  const { faults } = await scanOf(story(files, { "package-lock.json": null }));
  same(faults.map(({ path }) => path), ["README.md"]);
});

Deno.test("a link in an included text must work from every page that includes it", async () => {
  const include = '--8<-- "docs/snippets/see.md"';
  const site = {
    "mkdocs.yml": "markdown_extensions: [pymdownx.snippets]",
    "docs/snippets/see.md": "[A](a.md), [B](b.md)",
  };
  same(await broken({ ...site, "docs/a.md": include }), ["b.md"]);
  same(await broken({ ...site, "docs/a.md": include, "docs/lid/c.md": include }), ["a.md", "b.md"]);
});

Deno.test("a long sentence spares a path that git never had, unless the path opens it", async () => {
  const rest =
    "holds the timer that rings when the water has boiled and the lid is open for too long.";
  same(await inInstructions(`On a kettle \`src/a.ts\` ${rest}\n\n\`src/b.ts\` ${rest}`), [
    "src/b.ts",
  ]);
});

Deno.test("new words spare a path only if they were committed with its removal", async () => {
  const [first, removal] = [{ ...TIMER, ...page("The timer is in %.") }, { "src/timer.ts": null }];
  const reworded = page("A queue does the job of % today.");
  const project = story(first, { ...removal, ...reworded });
  same(await targetsIn(project), ["src/timer.ts"]);
  same(await targetsIn(await settled(project)), []);
  const later = story(first, removal, reworded);
  const retouched = story(first, { ...removal, ...page("The egg timer\nlives in %.") });
  for (const other of [later, retouched]) {
    same(await targetsIn(await settled(other)), ["src/timer.ts"]);
  }
});
