import type { Document } from "../markdown/document.ts";
import type { Resolver } from "../markdown/resolver.ts";
import type { Day } from "../project/dates.ts";
import type { FileSystem } from "../project/file_system.ts";
import type { Repository } from "../project/git/repository.ts";
import type { TextEdit } from "../project/text.ts";
import type { Config } from "../state/config.ts";
import type { PathMention } from "./references/path_mentions.ts";

/** What a scan knows of the project as a whole. */
export interface Survey {
  fs: FileSystem;
  config: Config;
  today: Day;
  repository: Repository;
  resolver: Resolver;
  /** Every file outside the pruned folders, in scope or not. */
  files: string[];
  /** Those of `files` that have this name. */
  filesNamed(name: string): string[];
  /** The folders that hold any of `files` and have this name. */
  foldersNamed(name: string): string[];
  /** The symlinks among `files` that lead to this file. */
  aliasesOf(path: string): string[];
  /** The inline code of a document that could be a path. */
  mentions(document: Document): PathMention[];
  /** Whether a path is absent by design: git ignores it, or it is not checked out. */
  mayBeAbsent(path: string): boolean;
  /** Whether a document is a decision record, which describes the past. */
  isRecord(path: string): boolean;
}

/** One fact about one document. */
export interface Finding {
  document: Document;
  /** The fields that the artifact shows, apart from `signal`. */
  fact: { line?: number; column?: number; [field: string]: unknown };
  /** The fact in words. */
  message: string;
  /** The one right way to mend it, if there is one. */
  repair?: TextEdit;
}

/** One kind of fact that shows a document may be stale. */
export interface Signal {
  name: string;
  summary: string;
  /** A fault fails a check, a warning fails a strict one, and advice fails none. */
  severity: "fault" | "warning" | "advice";
  /** Whether it looks at decision records too. */
  readsRecords?: true;
  find(documents: Document[], survey: Survey): Finding[] | Promise<Finding[]>;
}
