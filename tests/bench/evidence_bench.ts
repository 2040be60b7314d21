// What it costs to judge missing references and names: git's evidence, the doubts and the wording.
// The baseline reads the same log, which other signals need too.

import { medians, report } from "./measure.ts";
import { CC_OS, output, project, scratch, SMALL } from "./workspace.ts";

/** The launcher of a copy of cc-os that stops short of judging. */
function launcherWithoutEvidence() {
  const copy = `${scratch}/without-evidence`;
  output(scratch, ["cp", "-a", `${import.meta.dirname}/../..`, copy]);
  const entry = `${copy}/cli/main.ts`;
  const prelude = 'import "../tests/bench/without_evidence.ts";\n';
  Deno.writeTextFileSync(entry, prelude + Deno.readTextFileSync(entry));
  return ["sh", `${copy}/bin/cc-os`];
}

export function run(repositories) {
  const launchers = [CC_OS, launcherWithoutEvidence()];
  for (const root of repositories.length > 0 ? repositories : [project(SMALL)]) {
    const [wholeMs, withoutMs] = medians(15, ...launchers.map((each) => [root, [...each, "scan"]]));
    const baseline = "a scan that finds what is missing and judges none of it";
    report(`${root.split("/").at(-1)}: scan`, wholeMs, baseline, withoutMs);
  }
}
