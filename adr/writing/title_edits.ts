import type { TextEdit } from "../../project/text.ts";
import { type Line, type Page, wholeLines } from "../page.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { escapeFor, setValue } from "./field_edits.ts";

/** The width of an rst heading's adornment: that of its text, in which a character may take two columns. */
export function widthOf(text: string): number {
  return Math.max(3, text.replace(/[\u1100-\uffff]/g, "..").length);
}

/** Makes an rst heading's adornment fit its new text. */
export function adornmentEdits(page: Page, heading: Line, text: string): TextEdit[] {
  if (!page.isRst || widthOf(text) === widthOf(heading.text)) return [];
  const whole = wholeLines(page, heading);
  return [[whole.start, heading.start], [heading.end, whole.end]].map(([start, end]) => ({
    start,
    end,
    text: page.text.slice(start, end)
      .replace(/^([^\w\s])\1{2,}$/m, (_, mark) => mark.repeat(widthOf(text))),
  }));
}

/** Writes a title in a record's heading, and in its title field, which has a prefix only if it had one. */
export function titleEdits(record: ParsedRecord, prefix: string, title: string): TextEdit[] {
  const { page, titleLine, fields } = record;
  const markup = escapeFor(page, prefix + title);
  const field = fields.find(({ key, under }) => key === "title" && !(under && under === titleLine));
  const isBare = titleLine && /\d|NUMBER/.test(titleLine.text) && field &&
    titleLine.text !== field.value && titleLine.text.endsWith(field.value);
  const value = isBare ? title : prefix + title;
  const inField = field
    ? [setValue(page, field, field.place === "front_matter" ? value : escapeFor(page, value))]
    : [];
  if (!titleLine) return inField;
  const inHeading = { start: titleLine.start, end: titleLine.end, text: markup };
  return [...inField, inHeading, ...adornmentEdits(page, titleLine, markup)];
}
