// What judging references and names costs. The baseline reads the same history for the other signals.

import { medians, report } from "./measure.ts";
import { CC_OS, output, project, scratch, SMALL } from "./workspace.ts";

export function run(repositories) {
  for (const source of repositories.length > 0 ? repositories : [project(SMALL)]) {
    const name = source.split("/").at(-1);
    const [whole, without] = ["", "broken_reference,stale_name"].map((disabled) => {
      const root = `${scratch}/${name}-without-${disabled}`;
      output(scratch, ["cp", "-a", source, root]);
      output(root, ["git", "status"]);
      Deno.mkdirSync(`${root}/.cc-os`, { recursive: true });
      Deno.writeTextFileSync(`${root}/.cc-os/config`, `scan.disabled_signals = ${disabled}\n`);
      return [root, [...CC_OS, "scan"]];
    });
    const [wholeMs, withoutMs] = medians(7, whole, without);
    report(`${name}: scan`, wholeMs, "a scan that judges no reference or name", withoutMs);
  }
}
