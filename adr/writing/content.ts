// What a new record says, and the steps that write each part of it.

import type { Day } from "../../project/dates.ts";
import type { TextEdit } from "../../project/text.ts";
import { wholeLines } from "../page.ts";
import type { Field } from "../reading/field.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import type { DecisionRecord } from "../record.ts";
import type { KnownStatus } from "../status.ts";
import { addField, addKey, addLabel, hasYaml, revised, setValue } from "./field_edits.ts";
import { inMannerOf } from "./status_edits.ts";
import { claimEdits } from "./supersession.ts";

/** What a new record says. */
export interface Content {
  /** What goes before the title, such as "7. ". */
  prefix: string;
  title: string;
  number: string;
  status: KnownStatus;
  day: Day;
  supersedes: DecisionRecord[];
  appliesTo: string[];
  /** The records whose manner it follows, and the newest of them. */
  neighbours: DecisionRecord[];
  model: DecisionRecord | undefined;
}

/** Edits to a record that is being composed. Each step reads what the one before it wrote. */
export type Step = (record: ParsedRecord) => TextEdit[];

/**
 * Sets a template's status or date. In a section, the value takes the place of all its instructions.
 * Where a slot in the text has the value (`isInSlot`), the words around it stay.
 */
export function fieldStep(key: "status" | "date", content: Content, isInSlot = false): Step {
  const plain = key === "date" ? content.day : content.status;
  const spelled = (field: Field): string => inMannerOf(field, plain, content.neighbours);
  return (template) => {
    const { page, fields } = template;
    const places = Map.groupBy(
      fields.filter((field) => field.key === key && (!isInSlot || field.place === "front_matter")),
      (field) => field.place === "section" ? field.under : field,
    );
    const edits = [...places.values()].map(([first, ...rest]) => {
      const range = first.place === "section"
        ? wholeLines(page, { start: first.start, end: (rest.at(-1) ?? first).end })
        : first;
      return setValue(page, { ...first, ...range }, spelled(first));
    });
    // A label in a section of the same name goes with that section's instructions.
    const outermost: TextEdit[] = [];
    for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (edit.start > (outermost.at(-1)?.end ?? -1)) outermost.push(edit);
    }
    if (outermost.length > 0 || isInSlot) return outermost;
    // A dialect with a changelog dates a record by its first entry.
    const entry = key === "date" &&
      fields.find((field) => field.key === "changelog" && /^\W*(date|yyyy)/i.test(field.value));
    if (entry) return [setValue(page, entry, `${plain}: Created`)];
    return [addField(template, key, plain)];
  };
}

/** Writes the globs in front matter if there is any, else as a label, which leaves the title first. */
function scopeEdits(record: ParsedRecord, globs: string[], keepsOwn: boolean): TextEdit[] {
  if (globs.length === 0) return [];
  const { page, fields } = record;
  const own = fields.filter(({ key }) => key === "applies_to");
  const key = page.document.frontMatter.fields.find(({ key }) => key === own[0]?.label);
  if (key) {
    const all = [...new Set([...keepsOwn ? key.values : [], ...globs])];
    return [setValue(page, { ...key, place: "front_matter" }, all)];
  }
  const mark = page.isRst ? "``" : "`";
  const quoted = globs.map((glob) => mark + glob + mark);
  if (own.length > 0 && !keepsOwn) return [setValue(page, own[0], quoted)];
  if (hasYaml(record)) return [addKey(page, "applies_to", globs)];
  return [addLabel(record, "Applies to", quoted.join(", "))];
}

/** The steps that say what a record supersedes and governs. `keepsOwn` keeps the globs that it has. */
export function relationSteps(content: Content, keepsOwn: boolean): Step[] {
  return [
    (record) => claimEdits(record, content.supersedes, content.neighbours),
    (record) => scopeEdits(record, content.appliesTo, keepsOwn),
  ];
}

/** A record after each of `steps`. */
export function afterSteps(record: ParsedRecord, steps: Step[]): ParsedRecord {
  return steps.reduce((done, step) => {
    const edits = step(done);
    return edits.length > 0 ? revised(done, edits) : done;
  }, record);
}
