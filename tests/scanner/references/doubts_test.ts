import { doubtsOf } from "../../../scanner/references/judge.ts";
import { KINDS } from "../../../scanner/references/kinds/all.ts";
import { REFERENCE_KINDS } from "../../../scanner/references/suspect.ts";
import { ok, same } from "../../support/assert.ts";
import { body, longAfter, story } from "./stories.ts";

const DOUBTS = [...new Set(KINDS.flatMap(doubtsOf))];

/** The two commits that an example stands for. */
function commitsOf(example) {
  const [first, second] = [{}, {}];
  for (const [path, content] of Object.entries(example)) {
    const goes = content === null || content.movedTo !== undefined;
    first[path] = goes ? body(path) : content;
    if (content === null) second[path] = null;
    else if (goes) second[content.movedTo] = { from: path };
  }
  return [first, second];
}

/** These doubts wait until the project has moved on. */
const PATIENT = [
  "left_behind",
  "long_unmended",
  "read_elsewhere",
  "anchor_read_elsewhere",
  "place_of_a_tool",
  "stray_output",
  "old_example",
  "one_of_several_types",
  "reworded_with_the_removal",
];
/** What the commit of an example's removal also changes. */
const EDITS = {
  reworded_with_the_removal: { "README.md": "A queue does the job of `src/timer.ts` today." },
};

for (const { name, why, example } of DOUBTS) {
  Deno.test(`${name}: ${why}`, async () => {
    const [first, second] = commitsOf(example);
    const project = story(first, { ...second, ...EDITS[name] });
    if (PATIENT.includes(name)) await longAfter(project, 30);
    const { stdout } = await project.run("check --explain --all");
    ok(stdout.includes(name), stdout);
  });
}

Deno.test("every kind is in the public list, and every doubt has its own name", () => {
  same(KINDS.map(({ name }) => name), [...REFERENCE_KINDS]);
  const names = DOUBTS.map(({ name }) => name);
  same(names, [...new Set(names)]);
});
