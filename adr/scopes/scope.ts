// What each record governs, as plain data.

import { pathMatcher } from "../../project/glob.ts";
import type { Citable } from "./citations.ts";

/** A file, a folder or a glob that a record covers. */
export interface Area {
  pattern: string;
  /** How many files it covers. Fewer is more specific, and only a single file counts as 1. */
  files: number;
  /**
   * An `applies_to` is "declared", and a path in the text is "named". A "passing" mention, such as
   * that of a wide folder, governs nothing, and only `find --path` lists it.
   */
  source: "declared" | "named" | "passing";
}

/** What one record governs. A collection's scopes are a list, in the order of its records. */
export interface Scope extends Citable {
  areas: Area[];
  /** The `!` globs of its `applies_to`, which are cut out of its areas. */
  exceptions: string[];
  /** The position of the record in force that speaks for it: itself, or its last successor. */
  heir?: number;
}

/** Tests a path against one area's pattern, or one glob of an `applies_to`. */
export function patternMatcher(pattern: string): (path: string) => boolean {
  // As in gitignore, `*.sql` holds at any depth.
  return pathMatcher([/^\*[^/]*$/.test(pattern) ? `**/${pattern}` : pattern]);
}
