import type { FileSystem } from "../project/file_system.ts";
import type { Config } from "../state/config.ts";
import type { DecisionRecord } from "./record.ts";
import { scopesOf } from "./scopes/build.ts";
import { readRecordFiles } from "./scopes/record_files.ts";
import { ScopeIndex } from "./scopes/scope_index.ts";
import { soundRecords } from "./scopes/sound_records.ts";

export { appliesTo } from "./scopes/applies_to.ts";
export { citable, citationFinder, mayCite } from "./scopes/citations.ts";
export { patternMatcher } from "./scopes/scope.ts";
export { heirsOf, isInForce } from "./scopes/succession.ts";

/** The project's records. A malformed one is passed over, so this never fails. */
export function projectRecords(fs: FileSystem, config: Config): DecisionRecord[] {
  return soundRecords(readRecordFiles(fs, config));
}

/**
 * The records of any status whose `applies_to` matches `path`, or that name it or a folder above it.
 * It asks nothing of the disk or of git, so it follows no moves and sees no citations.
 */
export function governing(records: DecisionRecord[], path: string): DecisionRecord[] {
  return new ScopeIndex(scopesOf(records)).related(path).map((at) => records[at]);
}
