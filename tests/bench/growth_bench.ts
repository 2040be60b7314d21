import { medians, report } from "./measure.ts";
import { CC_OS, project, SMALL } from "./workspace.ts";

export function run() {
  const roots = [SMALL, { documents: 10_000, files: 100_000, records: 1000 }].map(project);
  for (const args of [["scan"], ["adr", "find", "how do we store large attachments"]]) {
    const [small, large] = roots.map((root) => [root, [...CC_OS, ...args]]);
    const [smallMs, largeMs] = medians(5, small, large);
    report(
      `${args.slice(0, 2).join(" ")}, ten times the input`,
      largeMs,
      "the smaller",
      smallMs,
      large,
    );
  }
}
