import { medians, report } from "./measure.ts";
import { CC_OS, EMPTY_SCRIPT, output, project, SMALL } from "./workspace.ts";

export function run() {
  const [small, large] = [{ documents: 10, files: 10 }, SMALL].map((
    size,
  ) => [project({ ...size, records: 60 }), [...CC_OS, "hook"]]);
  if (!/^\{"hookSpecificOutput".*os-adr:find/.test(output(...small))) {
    throw new Error("the hook did not give just its note");
  }
  const [emptyMs, smallMs, largeMs] = medians(101, EMPTY_SCRIPT, small, large);
  report("hook, 60 records, 20 other files", smallMs, "an empty script", emptyMs, small);
  report("hook, 60 records, 11,000 other files", largeMs, "an empty script", emptyMs, large);
}
