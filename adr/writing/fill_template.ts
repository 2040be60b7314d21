import type { TextEdit } from "../../project/text.ts";
import { wholeLines } from "../page.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { afterSteps, type Content, fieldStep, relationSteps } from "./content.ts";
import { capitalized } from "./field_edits.ts";
import { spelledLike } from "./new_names.ts";
import { numberFieldEdits } from "./number_fields.ts";
import { hasSlot, isLeftToSlots, slotEdits } from "./slots.ts";
import { sectionsOf } from "./templates.ts";
import { titleEdits } from "./title_edits.ts";

/** Makes room for a body: a template keeps its head, and the sections that hold metadata or slots. */
function proseRemovals(template: ParsedRecord): TextEdit[] {
  const { page, fields } = template;
  const starts = sectionsOf(template).map((line) => wholeLines(page, line).start);
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? page.text.length, text: "" }))
    .filter(({ start, end }) =>
      !hasSlot(page.text.slice(start, end)) &&
      !/^\W*status\s*$/i.test(page.text.slice(start, end)) &&
      !fields.some((field) =>
        /^(status|date|title|changelog)$/.test(field.key) && field.start >= start &&
        field.start < end
      )
    );
}

/** A new record written on `template`, with `body` in place of its empty sections. */
export function fillTemplate(
  template: ParsedRecord,
  hasSlots: boolean,
  content: Content,
  body: string | undefined,
): ParsedRecord {
  const { prefix, title, number, status, day, model } = content;
  const inHeading = spelledLike(/\d+/.exec(prefix)?.[0] ?? "", number);
  const values = { title, number: inHeading, date: day, status: capitalized(status) };
  const inSlot = (key: "status" | "date"): boolean => hasSlots && isLeftToSlots(template, key);
  return afterSteps(template, [
    (record) => body === undefined ? [] : proseRemovals(record),
    (record) => hasSlots ? slotEdits(record, values) : [],
    (record) => numberFieldEdits(record, model, number),
    fieldStep("status", content, inSlot("status")),
    ...relationSteps(content, false),
    fieldStep("date", content, inSlot("date")),
    (record) => titleEdits(record, prefix, title),
    ({ page: { text } }) =>
      body === undefined
        ? []
        : [{ start: text.trimEnd().length, end: text.length, text: `\n\n${body.trimEnd()}\n` }],
  ]);
}
