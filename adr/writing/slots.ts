// The words that stand for a record's own in a template: adr-tools' TITLE, and `{{title}}`.

import type { Range } from "../../markdown/link_syntax.ts";
import type { TextEdit } from "../../project/text.ts";
import type { Field } from "../reading/field.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { escapeFor, setValue } from "./field_edits.ts";

/** What goes into each slot. */
export type SlotValues = Record<"number" | "title" | "date" | "status", string>;

/** A word in capitals is no slot where it is a label or a section's heading: "DATE:", "## STATUS". */
const SLOT =
  /\{\{ ?([Nn]umber|[Tt]itle|[Dd]ate|[Ss]tatus) ?\}\}|\$?\b(NUMBER|TITLE(?!\**:)|(?<!^#{1,6} )(?:DATE|STATUS)(?!\**:))\b/gm;

/** Whether `text` holds a slot, or one of the given kind. */
export function hasSlot(text: string, kind?: keyof SlotValues): boolean {
  return [...text.matchAll(SLOT)].some(([, a, b]) => !kind || (a ?? b).toLowerCase() === kind);
}

/** Whether slots in a template's text say where a value goes. A date needs no field, as a status does. */
export function isLeftToSlots({ page, fields }: ParsedRecord, key: "status" | "date"): boolean {
  const own = fields.filter((field) => field.key === key);
  if (own.length === 0) return key === "date" && hasSlot(page.text, key);
  // A cell is set as a field, which keeps its table aligned.
  return own.some(({ place, value }) => /^(label|section)$/.test(place) && hasSlot(value, key)) &&
    own.every(({ place }) => place !== "cell");
}

/** Fills the slots outside a template's title, and outside the fields that are set as a whole. */
export function slotEdits(template: ParsedRecord, values: SlotValues): TextEdit[] {
  const { page, titleLine, fields } = template;
  const valueOf = (a?: string, b?: string): string =>
    values[(a ?? b)!.toLowerCase() as keyof SlotValues];
  const isSet = ({ key, place }: Field): boolean =>
    key === "title" || (/^(status|date)$/.test(key) && /^(front_matter|cell)$/.test(place));
  const inFrontMatter = fields
    .filter((field) => field.place === "front_matter" && !isSet(field) && hasSlot(field.value))
    .map((field) => setValue(page, field, field.value.replace(SLOT, (_, a, b) => valueOf(a, b))));
  const spared: Range[] = [
    { start: 0, end: page.document.frontMatter.end },
    ...fields.filter(isSet),
    ...titleLine ? [titleLine] : [],
    // A table's header may name its columns in capitals.
    ...page.lines.filter(({ kind }) => kind === "header"),
  ];
  const isSpared = new Uint8Array(page.text.length);
  for (const { start, end } of spared) isSpared.fill(1, start, end);
  const inText = [...page.text.matchAll(SLOT)].filter(({ index }) => !isSpared[index!])
    .map(({ 0: slot, 1: a, 2: b, index }) => ({
      start: index!,
      end: index! + slot.length,
      // The slot may lie in a comment, which a title must not close.
      text: escapeFor(page, valueOf(a, b)).replaceAll("-->", "--&gt;"),
    }));
  return [...inFrontMatter, ...inText];
}
