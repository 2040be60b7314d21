import { dirname, join } from "../../project/path.ts";
import { isBrokenReference } from "../../scanner/facts.ts";
import type { SignalFinding } from "../../scanner/scanner.ts";

/** Fewer findings than this read better with a line each. */
const MANY = 4;

/** What a broken reference leads to, however it is spelled, and what there is to do about it. */
function targetOf(finding: SignalFinding): string | SignalFinding {
  const { document, fact, message, repair } = finding;
  if (!isBrokenReference(fact)) return finding;
  const isRelative = ["link", "anchor", "import"].includes(fact.kind);
  if (!isRelative) return JSON.stringify([message, !repair]);
  const [file, fragment] = fact.target.split("#");
  const folder = file.startsWith("/") ? "." : dirname(document.path);
  const path = file === "" ? document.path : join(folder, file);
  const place = fact.moved_to ?? fact.found_at;
  return JSON.stringify([fact.kind, path, fact.kind === "anchor" && fragment, place, !repair]);
}

/** The findings in order, each alone, except that many with one target join the first of them. */
export function bySharedTarget(findings: SignalFinding[]): SignalFinding[][] {
  const groups = Map.groupBy(findings, targetOf);
  return findings.flatMap((finding) => {
    const group = groups.get(targetOf(finding))!;
    if (group.length < MANY) return [[finding]];
    return group[0] === finding ? [group] : [];
  });
}
