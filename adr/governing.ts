import type { DecisionRecord } from "./record.ts";
import { scopesOf } from "./scopes/build.ts";
import { ScopeIndex } from "./scopes/scope.ts";

export { appliesTo } from "./scopes/applies_to.ts";
export { patternMatcher } from "./scopes/scope.ts";
export { isInForce } from "./scopes/succession.ts";

/**
 * The records of any status whose `applies_to` matches `path`, or that name it or a folder above it.
 * It asks nothing of the disk or of git, so it follows no moves and sees no citations.
 */
export function governing(records: DecisionRecord[], path: string): DecisionRecord[] {
  return new ScopeIndex(scopesOf(records)).related(path).map((at) => records[at]);
}
