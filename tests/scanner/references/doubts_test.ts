import { doubtsOf } from "../../../scanner/references/judge.ts";
import { KINDS } from "../../../scanner/references/kinds/all.ts";
import { REFERENCE_KINDS } from "../../../scanner/references/suspect.ts";
import { ok, same } from "../../support/assert.ts";
import { body, story } from "./stories.ts";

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

for (const { name, why, example } of DOUBTS) {
  Deno.test(`${name}: ${why}`, async () => {
    const { stdout } = await story(...commitsOf(example)).run("check --explain --all");
    ok(stdout.includes(name), stdout);
  });
}

Deno.test("every kind is in the public list, and every doubt has its own name", () => {
  same(KINDS.map(({ name }) => name), [...REFERENCE_KINDS]);
  const names = DOUBTS.map(({ name }) => name);
  same(names, [...new Set(names)]);
});
