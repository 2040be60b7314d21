import type { Range } from "../../markdown/link_syntax.ts";
import type { Day } from "../../project/dates.ts";
import { applyEdits, editedSlice, type TextEdit } from "../../project/text.ts";
import {
  addField,
  addParagraph,
  capitalized,
  escapeFor,
  fillBlank,
  inCaseOf,
  setValue,
  statusEdits,
} from "./field_edits.ts";
import type { Field } from "../reading/fields.ts";
import { type Line, readPage, wholeLines } from "../page.ts";
import { datesOf, type ParsedRecord, readRecord } from "../reading/parse_record.ts";
import type { KnownStatus } from "../status.ts";

/** What a new record says. */
export interface Draft {
  /** The title, with the prefix that its collection uses. */
  heading: string;
  status: KnownStatus;
  day: Day;
  /** A link to the record that it supersedes. */
  supersedes?: string;
  body?: string;
  /** The template is the user's own text, so what it already says must stay. */
  keepsText?: boolean;
}

/** The template of a collection that has neither a template nor a record. */
export const DEFAULT_TEMPLATE =
  "# NUMBER. TITLE\n\nDate: DATE\n\n## Status\n\nSTATUS\n\n## Context\n\n## Decision\n\n## Consequences\n";

function sectionsOf({ lines, titleLine }: ParsedRecord): Line[] {
  const headings = lines.filter((line) => line.kind === "heading" && line !== titleLine);
  return headings.filter(({ level }) => level <= headings[0].level);
}

/** A template made of `model`: its title, status and date, and the sections that `peers` share. */
export function templateFrom(model: ParsedRecord, peers: ParsedRecord[]): string {
  const { page, fields, titleLine } = model;
  const kept = (["title", "status", "date"] as const).flatMap((key) =>
    fields.find((field) => field.key === key) ?? []
  );
  const isUsual = ({ text }: Line): boolean =>
    peers.filter((peer) => sectionsOf(peer).some((line) => line.text === text)).length * 2 >=
      peers.length;
  const { end } = page.document.frontMatter;
  const places: Range[] = [
    ...(kept.some(({ place }) => place === "front_matter")
      ? [{ start: 0, end: 0 }, { start: end - 1, end: end - 1 }]
      : []),
    ...(titleLine ? [titleLine] : []),
    ...sectionsOf(model).filter(isUsual),
    ...kept,
    // A table's header goes with the row of dashes below it.
    ...kept.flatMap(({ under }) =>
      under?.kind === "header" ? { ...under, end: wholeLines(page, under).end + 1 } : under ?? []
    ),
  ];
  const blanks = fields.filter((field) => field.key === "other").map((field) => ({
    ...field,
    text: "",
  }));
  let [text, done] = ["", -1];
  for (
    const range of places.map((place) => wholeLines(page, place)).sort((a, b) =>
      a.start - b.start || b.end - a.end
    )
  ) {
    if (range.end <= done) continue;
    const gap = done < 0
      ? ""
      : /\n[ \t]*\n/.test(page.text.slice(done, range.start)) && range.start >= end
      ? "\n\n"
      : "\n";
    const inside = blanks.filter(({ start }) => start >= range.start && start <= range.end);
    text += gap + editedSlice(page.text, range.start, range.end, inside);
    done = range.end;
  }
  return `${text}\n`;
}

function titleEdits(template: ParsedRecord, heading: string): TextEdit[] {
  const { page, titleLine, fields } = template;
  const markup = escapeFor(page, heading);
  const edits = fields.filter(({ key, under }) =>
    key === "title" && !(under && under === titleLine)
  ).slice(0, 1)
    .map((field) => setValue(page, field, field.place === "front_matter" ? heading : markup));
  if (!titleLine) return edits;
  const whole = wholeLines(page, titleLine);
  // An rst heading's adornment must be as wide as its text, in which a character may take two columns.
  const width = Math.max(3, markup.replace(/[\u1100-\uffff]/g, "..").length);
  const resized = (start: number, end: number): TextEdit => ({
    start,
    end,
    text: page.text.slice(start, end).replace(
      /^([^\w\s])\1{2,}$/m,
      (_, mark) => mark.repeat(width),
    ),
  });
  const adornments = page.isRst
    ? [resized(whole.start, titleLine.start), resized(titleLine.end, whole.end)]
    : [];
  return [...edits, { start: titleLine.start, end: titleLine.end, text: markup }, ...adornments];
}

/** Removes the front matter by which a site knows the template itself. */
function identityEdits({ page }: ParsedRecord): TextEdit[] {
  return page.document.frontMatter.fields.filter(({ key }) => /^(id|slug|permalink)$/.test(key))
    .map((field) => wholeLines(page, field)).map(({ start, end }) => ({
      start,
      end: end + 1,
      text: "",
    }));
}

/** Sets a field of a template. In a section, the value takes the place of all its instructions. */
function fill(
  template: ParsedRecord,
  key: "status" | "date",
  value: (field: Field) => string,
  plain: string,
): TextEdit[] {
  const { page, fields } = template;
  const found = Map.groupBy(
    fields.filter((field) => field.key === key),
    (field) => field.place === "section" ? field.under : field,
  );
  const edits = [...found.values()].map(([first, ...rest]) => {
    const range = first.place === "section"
      ? wholeLines(page, { start: first.start, end: (rest.at(-1) ?? first).end })
      : first;
    return setValue(page, { ...first, ...range }, value(first));
  });
  if (edits.length > 0) return edits;
  // A dialect with a changelog dates a record by its first entry.
  const entry = key === "date" &&
    fields.find((field) => field.key === "changelog" && /^\W*(date|yyyy)/i.test(field.value));
  if (entry) return [setValue(page, entry, `${plain}: Created`)];
  const empty = sectionsOf(template).find(({ text }) => text.toLowerCase() === key);
  return [
    empty
      ? addParagraph({ ...template, titleLine: empty }, capitalized(plain))
      : addField(template, key, plain),
  ];
}

/** With a body, a template keeps its head and the sections that hold its metadata. */
function withBody(filled: ParsedRecord, body: string): string {
  const { page, fields } = filled;
  const sections = sectionsOf(filled);
  const starts = [...sections.map((line) => wholeLines(page, line).start), page.text.length];
  const kept = sections.flatMap((_, at) =>
    fields.some(({ key, start }) =>
        /^(status|date|title|changelog)$/.test(key) && start >= starts[at] && start < starts[at + 1]
      )
      ? page.text.slice(starts[at], starts[at + 1])
      : []
  );
  return [page.text.slice(0, starts[0]), ...kept, body].map((part) => part.trimEnd()).filter(
    Boolean,
  ).join("\n\n") + "\n";
}

/** The text of a new record written on `template`. */
export function fillTemplate(template: ParsedRecord, draft: Draft): string {
  const { status, day, supersedes } = draft;
  const inRow = supersedes && fillBlank(template, "supersedes", supersedes);
  const claim = supersedes && !inRow ? `Supersedes ${supersedes}` : "";
  const keepsStatus = draft.keepsText && template.stated;
  const hasSection = !keepsStatus &&
    template.fields.some(({ key, place }) => key === "status" && place === "section");
  const text = applyEdits(template.page.text, [
    ...titleEdits(template, draft.heading),
    ...(draft.keepsText ? [] : identityEdits(template)),
    ...(draft.keepsText && datesOf(template).length > 0
      ? []
      : fill(template, "date", () => day, day)),
    ...(keepsStatus
      ? template.stated!.status === status ? [] : statusEdits(template, status)
      : fill(
        template,
        "status",
        (field) =>
          inCaseOf(field, status) + (claim && field.place === "section" ? `\n\n${claim}` : ""),
        status,
      )),
    ...(inRow ? [inRow] : claim && !hasSection ? [addParagraph(template, claim)] : []),
  ]);
  return draft.body === undefined
    ? text
    : withBody(readRecord(readPage(template.page.file, text)), draft.body);
}
