// Which lines of a record state its decision, and which only surround it.

import type { Line } from "../page.ts";
import type { DecisionRecord } from "../record.ts";

const BACKGROUND =
  /\b([ck]ontext[eo]?|background|prior art|problem|status|authors?|change ?log|drivers|options|alternatives?|rationale|consequences|references|related|links|see also)\b|背景/i;
/** Longer than any name of a section. */
const MAX_HEADING = 100;

/** The sections whose headings match `name`, each as its lines with those of its subsections. */
export function sectionsNamed({ lines, titleLine }: DecisionRecord, name: RegExp): Line[][] {
  const sections: Line[][] = [];
  let open: Line | undefined;
  for (const line of lines) {
    if (open && (line.kind !== "heading" || line.level > open.level)) {
      sections.at(-1)!.push(line);
    } else if (line.kind === "heading" && line !== titleLine) {
      open = line.text.length < MAX_HEADING && name.test(line.text) ? line : undefined;
      if (open) sections.push([]);
    }
  }
  return sections;
}

/** The lines of the section that is headed Decision, in any of several languages. */
export function decisionLines(record: DecisionRecord): Line[] {
  return sectionsNamed(
    record,
    /^[\W\d]*((the |final |proposed )?(d[eé]cis[ií][oó]n(e?s|e)?|decisão|entscheidung|решение|決定|决策|决定|결정)( outcome| made)?|outcome|chosen option)\s*([(:].*)?[*_]*$/i,
  ).flat();
}

/** A record's Decision section. If it has none, all but its context, options and the like. */
export function foregroundLines(record: DecisionRecord): Line[] {
  const decision = decisionLines(record);
  if (decision.length > 0) return decision;
  const background = new Set(sectionsNamed(record, BACKGROUND).flat());
  return record.lines.filter((line) => !background.has(line));
}
