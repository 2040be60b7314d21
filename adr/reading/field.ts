import type { Range } from "../../markdown/link_syntax.ts";
import type { Line } from "../page.ts";

const KEYS = {
  status: /^((current|decision|adr) )?(status|state)( history)?$/,
  date:
    /^((decision|creation) date|date( (created|decided|of decision))?|(created|decided)( (on|at))?)$/,
  title: /^title$/,
  supersedes: /^(super[sc]edes|replaces|obsoletes)$/,
  superseded_by: /^(super[sc]e+ded|replaced|overridden|obsoleted) ?by$/,
  applies_to: /^applies ?to$/,
  changelog: /^(change ?log|(revision |version )?history|revisions)$/,
};

/** The meaning of a label. */
export type Key = keyof typeof KEYS | "other";

/** A piece of metadata. `start` and `end` hold its value as written. */
export interface Field extends Range {
  key: Key;
  /** The label as written, where the value has one of its own. */
  label?: string;
  value: string;
  place: "front_matter" | "label" | "cell" | "section";
  /** What must stand with its line: a section's heading, or a table's header. */
  under?: Line;
  continues?: boolean;
}

/** What a label or heading means. */
export function keyOf(label: string): Key {
  if (label.length > 60) return "other";
  const words = label.toLowerCase().replace(/[^a-z]+/g, " ").trim();
  return (Object.keys(KEYS) as (keyof typeof KEYS)[]).find((key) => KEYS[key].test(words)) ??
    "other";
}
