import type { Document } from "../../markdown/document.ts";
import type { FileSystem } from "../../project/file_system.ts";
import type { Config } from "../../state/config.ts";
import type { Reference } from "../references/reference.ts";

/** What lies between two snapshots. */
export interface Change {
  before: FileSystem;
  now: FileSystem;
  config: Config;
  /** Every file that `now` has and git does not ignore, and perhaps some that it lacks. */
  files: string[];
  /** The paths at which the two may differ, or that a commit between them touched. */
  paths: string[];
  /** Those of `paths` that a commit between the two touched. Without it, any may have been. */
  committed: string[];
  /** Those of `paths` that `now` lacks. */
  removed: string[];
  /** The documents that the comparison has parsed so far, which every `Library` of it shares. */
  parsed: Map<string, Document>;
}

/** A way in which a change may reach documents that it did not touch. */
export interface Reach {
  /** The documents that it may reach, by their paths. Without it, it may reach any. */
  covers?(path: string): boolean;
  /** Whether it may reach one of those, by its unparsed text. Without it, none has to be read. */
  mayReach?(text: string, path: string): boolean;
  /**
   * Patterns of which such a text holds one, in some letter case. git searches for them, so they
   * must mean the same in Perl's syntax, which cannot look behind by a varying length.
   */
  clues?: string[];
  /** The references in such a document that may be reached. */
  references?(reference: Reference): boolean;
  /** The names in such a document that may be reached. */
  names?(name: string, document: Document): boolean;
}
