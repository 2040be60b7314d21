import { STAND_INS } from "../../../scanner/references/doubts/paths.ts";
import { CUES } from "../../../scanner/references/doubts/wording.ts";
import { same } from "../../support/assert.ts";
import { broken } from "../../support/scan.ts";
import { story, targetsIn } from "./stories.ts";

const inInstructions = (text) =>
  broken({ "src/main.ts": "", "CLAUDE.md": `The timer is in the kettle.\n\n${text}` });

/** For each cue, a sentence in which that word alone spares a path. A "%" stands for the path. */
const SENTENCES = {
  delete: "Delete % once it is empty.",
  remove: "Remove the file %.",
  removed: "We removed % in May.",
  deleted: "% got deleted.",
  renamed: "% got renamed.",
  moved: "% has moved.",
  replaced: "A queue replaced %.",
  gone: "% is gone.",
  "no longer": "Nothing is in % and it is no longer read.",
  "not exist": "% doesn't exist.",
  old: "Forget the old %.",
  former: "This took over from the former %.",
  formerly: "The timer (formerly %) rings.",
  previously: "The timer (previously %) rings.",
  legacy: "Ignore the legacy %.",
  retired: "It took over from the retired %.",
  was: "Its name was %.",
  "instead of": "Use the queue instead of %.",
  no: "There is no %.",
  not: "We do not ship a %.",
  never: "Use the queue, never %.",
  "e.g": "Pick a name, e.g. %.",
  example: "For example, % holds the timer.",
  "such as": "Pick a name such as %.",
  like: "Pick a name like %.",
  create: "Create %.",
  add: "Add %.",
  new: "Put it in a new file, %.",
  generate: "The build generates:\n\n- %",
  write: "The tool writes %.",
  written: "% is written at start-up.",
  output: "| Tool | Output |\n|-|-|\n| gen | % |",
  save: "Save it as %.",
  optional: "% (optional) holds the timer.",
  would: "Slow tests would go in %.",
  if: "If % is there, read it.",
};

Deno.test("every cue has a sentence", () => {
  same(Object.keys(SENTENCES).sort(), Object.values(CUES).flat().sort());
});

for (const [cue, sentence] of Object.entries(SENTENCES)) {
  Deno.test(`"${cue}" spares a path that git never had`, async () => {
    const text = sentence.replace("%", "`src/timer.ts`");
    same(await inInstructions(text), []);
    same(await inInstructions(text.replace(new RegExp(cue.replace(/^not /, ""), "i"), "boil")), [
      "src/timer.ts",
    ]);
  });
}

const STAND_IN_PATHS = {
  foo: "src/foo.ts",
  xxx: "src/XXXX-timer.ts",
  nnn: "src/NNNN_timer.sql",
  yyyy: "src/YYYY-MM-DD.md",
  my: "src/MyTimer.ts",
  your: "src/your_timer.ts",
  name: "src/modeName.ts",
  example: "src/example.ts",
};

Deno.test("a word that stands in for a name spares a path, but not inside another word", async () => {
  same(Object.keys(STAND_IN_PATHS), STAND_INS);
  const paths = [...Object.values(STAND_IN_PATHS), "src/food.ts"];
  same(await inInstructions(paths.map((path) => `See \`${path}\`.`).join("\n\n")), ["src/food.ts"]);
});

const STILL_A_FAULT = {
  "what something is added to": "Add the mode to %.",
  "what something is removed from": "Remove the flag from %.",
  "a cue in the sentence before": "The bell was removed. See %.",
  "a cue inside inline code": "Call `create removed` in %.",
  "the root of this repository": "From the repo root, open %.",
  "an item after a nested list of examples": "- Examples:\n  - one\n- The timer is in %.",
  "a file that must not be edited": "Never edit %.",
};

for (const [name, sentence] of Object.entries(STILL_A_FAULT)) {
  Deno.test(`no cue spares ${name}`, async () => {
    same(await inInstructions(sentence.replace("%", "`src/timer.ts`")), ["src/timer.ts"]);
  });
}

const EDITS = {
  "points to its new place": ["The timer: %.", "% is now in the queue.", false],
  "calls it retired": ["The timer: %.", "% and the bell are retired.", false],
  "says that there is none": ["The timer: %.", "There is no supported % any more.", false],
  "draws an arrow from it": ["The timer: %.", "% → `lib/queue.ts`", false],
  "is rewritten in another language": [
    "Der Wecker steht unter %.",
    "% gibt es nicht mehr, leider.",
    false,
  ],
  "has a letter mended in another language": [
    "Der Weker steht unter %.",
    "Der Wecker steht unter %.",
    true,
  ],
  "only calls it an example": ["The timer: %.", "For example, see %.", true],
};

for (const [name, [before, after, isStale]] of Object.entries(EDITS)) {
  Deno.test(`a line that ${name} after the removal is ${isStale ? "stale" : "left alone"}`, async () => {
    const page = (text) => ({ "docs/a.md": text.replace("%", "`src/timer.ts`") });
    const project = story(
      { ...page(before), "src/timer.ts": "" },
      { "src/timer.ts": null },
      page(after),
    );
    same(await targetsIn(project), isStale ? ["src/timer.ts"] : []);
  });
}

const UNCHANGED = {
  "an order in the middle of a sentence": ["Run the tests, then delete %.", false],
  "a list of things to delete": ["Delete these files:\n\n- %", false],
  "an order to delete something in it": ["Delete the flag in %.", true],
  "a page with a tutorial's title": ["# Timer tutorial\n\nOpen %.", false],
  "a page that has started the reader's project": [
    "```sh\nnpm create kettle\n```\n\nOpen %.",
    false,
  ],
};

for (const [name, [text, isStale]] of Object.entries(UNCHANGED)) {
  Deno.test(`a removed path in ${name} is ${isStale ? "stale" : "left alone"}`, async () => {
    const files = { "docs/a.md": text.replace("%", "`src/timer.ts`"), "src/timer.ts": "" };
    same(await targetsIn(story(files, { "src/timer.ts": null })), isStale ? ["src/timer.ts"] : []);
  });
}

Deno.test("a folder of the same name does not spare a source file", async () => {
  const files = { "src/timer/a.ts": "", "CLAUDE.md": "See `src/timer.ts`." };
  same(await broken(files), ["src/timer.ts"]);
});

Deno.test("one denial covers a list of paths, and no more", async () => {
  const text = "No `src/a/`, `src/b/`, or `src/c/` folders, so use `src/d/`.";
  same(await inInstructions(text), ["src/d/"]);
});
