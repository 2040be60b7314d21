// A whole scan and a whole check, beside lychee and git's log.

import { medians, report } from "./measure.ts";
import { CC_OS, lycheeOn, project, SMALL } from "./workspace.ts";

export function run(repositories) {
  for (const root of repositories.length > 0 ? repositories : [project(SMALL)]) {
    const name = root.split("/").at(-1);
    const quick = [root, [...CC_OS, "scan", "--no-history"]];
    const whole = [root, [...CC_OS, "check", "--exit-zero"]];
    const log = [root, ["git", "log", "--name-only", "--no-renames"]];
    const lychee = lycheeOn(root);
    const [quickMs, wholeMs, logMs, lycheeMs] = medians(
      15,
      quick,
      whole,
      log,
      ...lychee ? [lychee] : [],
    );
    report(
      `${name}: scan --no-history`,
      quickMs,
      lychee ? "lychee" : "git log",
      lycheeMs ?? logMs,
      quick,
    );
    report(
      `${name}: check`,
      wholeMs,
      lychee ? "lychee + git log" : "git log",
      logMs + (lycheeMs ?? 0),
      whole,
    );
  }
}
