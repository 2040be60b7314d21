// A body with a status or front matter of its own is a whole record. It gains what it lacks, and
// every word of it stays.

import { looseSlug } from "../../markdown/anchors.ts";
import type { TextEdit } from "../../project/text.ts";
import { wholeLines } from "../page.ts";
import { datesOf, type ParsedRecord } from "../reading/parse_record.ts";
import { afterSteps, type Content, fieldStep, relationSteps } from "./content.ts";
import { escapeFor } from "./field_edits.ts";
import { statusEdits } from "./status_edits.ts";
import { titleEdits, widthOf } from "./title_edits.ts";

/** Whether a body is a whole record, and not only its sections. */
export function isWholeRecord({ page, fields }: ParsedRecord): boolean {
  return page.document.frontMatter.end > 0 || fields.some(({ key }) => key === "status");
}

/** Puts the number before a heading that is the title, and the title above any other text. */
function headingEdits(body: ParsedRecord, { prefix, title }: Content): TextEdit[] {
  const { page, titleLine, heading, fields } = body;
  if (titleLine?.level === 1 && [looseSlug(title), "title"].includes(looseSlug(heading.title))) {
    const others = fields.filter(({ key, value }) => key !== "title" || value.endsWith(title));
    return titleEdits({ ...body, fields: others }, prefix, title);
  }
  const markup = escapeFor(page, prefix + title);
  const tops = page.lines.filter(({ level }) => level === 1);
  if (titleLine && tops.length === 1 && tops[0] === titleLine && !page.isRst) {
    // A record has one title, so the body's own becomes the line below it.
    return [{ ...wholeLines(page, titleLine), text: `# ${markup}\n\n${titleLine.text}` }];
  }
  const rule = "#".repeat(widthOf(markup));
  const line = page.isRst ? `${rule}\n${markup}\n${rule}` : `# ${markup}`;
  const { end } = page.document.frontMatter;
  const below = page.text[end] === "\n" ? "\n" : "\n\n";
  return [{ start: end, end, text: (end > 0 ? "\n" : "") + line + below }];
}

/** The record that a whole body becomes. */
export function completeBody(body: ParsedRecord, content: Content): ParsedRecord {
  const has = ({ fields }: ParsedRecord, key: string): boolean =>
    fields.some((field) => field.key === key);
  return afterSteps(body, [
    (record) => headingEdits(record, content),
    (record) => {
      if (record.stated?.status === content.status) return [];
      return has(record, "status")
        ? statusEdits(record, content.status, content.neighbours)
        : fieldStep("status", content)(record);
    },
    ...relationSteps(content, true),
    (record) => {
      const isWorded = record.fields.some(({ key, value }) =>
        key === "date" && !/^\W*(date|yyyy\W?mm\W?dd)?\W*$/i.test(value)
      );
      return isWorded || datesOf(record).length > 0 ? [] : fieldStep("date", content)(record);
    },
  ]);
}
