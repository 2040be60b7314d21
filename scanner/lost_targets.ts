import { ancestors, stem } from "../project/path.ts";
import { isBrokenReference } from "./facts.ts";
import type { SignalFinding } from "./scanner.ts";

/**
 * A test for the files that findings may miss, where git knows of neither a move nor a removal.
 * Undefined if there is no such finding.
 */
export function lostTargets(findings: SignalFinding[]): ((file: string) => boolean) | undefined {
  const names = new Set(findings.flatMap(({ fact, repair }) => {
    if (repair || !isBrokenReference(fact) || fact.removed_in || fact.moved_to) return [];
    return stem(fact.target.replace(/[#?].*/s, "").replace(/\/$/, "").replaceAll("%20", " "));
  }));
  if (names.size === 0) return undefined;
  return (file) => ancestors(file).some((path) => path !== "" && names.has(stem(path)));
}
