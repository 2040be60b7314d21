// The fields that the artifact shows for each signal. docs/signals.md says what they mean.

import type { Position } from "../markdown/document.ts";
import type { KindName } from "./references/suspect.ts";

export interface BrokenReferenceFact extends Position {
  kind: KindName;
  target: string;
  moved_to?: string;
  found_at?: string;
  removed_in?: string;
}

export interface StaleNameFact extends Position {
  name: string;
}

export interface RetiredDecisionFact extends Position {
  id: string;
  superseded_by: string | null;
}

export interface VersionSkewFact extends Position {
  subject: string;
  stated: string;
  actual: string;
  source: string;
}

export interface ChurnFact {
  last_edit: string;
  commits_since: number;
  paths: string[];
}

export interface LocationFact {
  where: "scratch_folder" | "stray_root";
}

export interface AppendOnlyGrowthFact {
  commits: number;
  added: number;
  deleted: number;
}

export interface ArchiveRatioFact {
  archived_lines: number;
  live_lines: number;
}

export interface FrontmatterMarkerFact extends Position {
  key: string;
  value: string;
}

/** The fact of any signal. Only those about one place in a document have a line and a column. */
export type Fact =
  & Partial<Position>
  & (
    | BrokenReferenceFact
    | StaleNameFact
    | RetiredDecisionFact
    | VersionSkewFact
    | ChurnFact
    | LocationFact
    | AppendOnlyGrowthFact
    | ArchiveRatioFact
    | FrontmatterMarkerFact
  );

/** Whether a fact is that of a broken reference. */
export function isBrokenReference(fact: Fact): fact is BrokenReferenceFact {
  return "target" in fact;
}
