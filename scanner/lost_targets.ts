import { percentDecode } from "../markdown/escapes.ts";
import { ancestors, basename, stem } from "../project/path.ts";
import { isBrokenReference } from "./facts.ts";
import type { SignalFinding } from "./scanner.ts";

/** A target's last name, without what follows a file's name or what a site's route adds to it. */
function nameIn(target: string): string {
  const path = percentDecode(target.replace(/[#?].*|:[\d:].*/s, "")).replace(/^@|\/$/g, "");
  return basename(path).replace(/\.html$/, "");
}

/**
 * A test for the files that findings may miss, where git knows of neither a move nor a removal.
 * Undefined if there is no such finding.
 */
export function lostTargets(findings: SignalFinding[]): ((file: string) => boolean) | undefined {
  const names = new Set(findings.flatMap(({ fact, repair }) => {
    if (repair || !isBrokenReference(fact) || fact.removed_in || fact.moved_to) return [];
    return nameIn(fact.target);
  }));
  if (names.size === 0) return undefined;
  const isNamed = (path: string): boolean => names.has(basename(path)) || names.has(stem(path));
  return (file) => ancestors(file).some((path) => path !== "" && isNamed(path));
}
