// Every command meets a project in which each kind of file has seeded damage.
// CC_OS_FUZZ_ROUNDS asks for a longer run.

import { lacks, same } from "./support/assert.ts";
import { ownFiles, runHere } from "./support/in_process.ts";
import { PIECES } from "./support/pieces.ts";
import { Project } from "./support/project.ts";
import { seeded } from "./support/random.ts";
import { SAMPLE_FILES } from "./support/sample_files.ts";

const ROUNDS = Number(Deno.env.get("CC_OS_FUZZ_ROUNDS") ?? 8);
const COMMANDS = [
  "check --explain --format sarif",
  "check --explain",
  "audit",
  "adr lint",
  "adr find --path src/a.ts",
  "clean --apply",
  "adr set-status 2 accepted",
  "adr create D --supersedes 3 --applies-to src/**",
  "adr renumber 1",
  "adr migrate DECISIONS.md --apply",
];

/** Replaces a short stretch by noise or by another stretch, or a JSON value by one of another type. */
function damaged(text, { below, pick, text: noise }) {
  const values = [...text.matchAll(/(?<=: )"[^"\n]*"|(?<=: )\[[^[\]]*\]|(?<=: )\{[^{}]*\}/g)];
  if (values.length > 0 && below(2)) {
    const { index, 0: value } = pick(values);
    const other = pick([
      "null",
      "1",
      "[]",
      "[null]",
      "{}",
      '{"a":null}',
      JSON.stringify(noise(PIECES, 6)),
    ]);
    return text.slice(0, index) + other + text.slice(index + value.length);
  }
  const [start, from] = [below(text.length), below(text.length)];
  const inserted = below(2) ? noise(PIECES, 4) : text.slice(from, from + below(40));
  return text.slice(0, start) + inserted + text.slice(start + below(8));
}

Deno.test("damaged files cause no unforeseen error, and a refusal changes nothing", async () => {
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const random = seeded(seed);
    const files = Object.entries(SAMPLE_FILES).map(([path, text]) => {
      for (let times = random.below(4); times > 0; times--) text = damaged(text, random);
      return [path, text];
    });
    const project = new Project(Object.fromEntries(files), { git: false });
    const { checks } = JSON.parse((await runHere(project, "status --json")).output);
    const errors = checks.flatMap(({ error }) => error ?? []);
    same(errors.filter((error) => !error.includes("did not finish")), [], `seed ${seed}`);
    for (const command of COMMANDS) {
      const before = ownFiles(project);
      const { code, output } = await runHere(project, command);
      lacks(`seed ${seed}, ${command}: ${output}`, "not foreseen");
      if (code === 2) same(ownFiles(project), before, `seed ${seed}, ${command}`);
    }
    Deno.removeSync(project.root, { recursive: true });
  }
});
