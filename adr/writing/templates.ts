// The text that a new record is written on: the project's template, or one made from its records.

import type { Range } from "../../markdown/link_syntax.ts";
import { type FileSystem, readProse } from "../../project/file_system.ts";
import { child, dirname, extension } from "../../project/path.ts";
import { editedSlice, type TextEdit } from "../../project/text.ts";
import { pagesIn } from "../file_names.ts";
import { type Line, wholeLines } from "../page.ts";
import type { Field } from "../reading/field.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { isTemplate } from "../reading/record_name.ts";
import type { DecisionRecord } from "../record.ts";
import { numberFields } from "./number_fields.ts";

/** A text to write a record on. */
export interface Template {
  extension: string;
  text: string;
  /** Whether words such as TITLE and DATE in it stand for the record's. */
  hasSlots?: boolean;
}

/** The template of a collection that has neither a template nor a record. */
export const DEFAULT_TEMPLATE: Template = {
  extension: ".md",
  text:
    "# NUMBER. TITLE\n\nDate: DATE\n\n## Status\n\nSTATUS\n\n## Context\n\n## Decision\n\n## Consequences\n",
};

/** The front matter by which a site files every record in the same place. */
const SITE_KEYS = /^((grand_)?parent|layout|type)$/;

/** The headings of a record's top sections. */
export function sectionsOf({ lines, titleLine }: ParsedRecord): Line[] {
  const headings = lines.filter((line) => line.kind === "heading" && line !== titleLine);
  return headings.filter(({ level }) => level <= headings[0].level);
}

/** The fields of `model` that a new record takes over. A changelog stands in for a date. */
function fieldsToKeep(model: ParsedRecord): Field[] {
  const first = (key: string): Field | undefined => model.fields.find((field) => field.key === key);
  const entry = first("changelog");
  return [
    first("title"),
    // A status may stand both in front matter and in the text.
    ...[
      ...Map.groupBy(
        model.fields.filter(({ key }) => key === "status"),
        ({ place }) => place === "front_matter",
      ).values(),
    ]
      .map(([field]) => field),
    first("date") ??
      (entry?.place === "section" && /^\W*\d{4}/.test(entry.value) && entry.value[0] !== "|"
        ? entry
        : undefined),
    ...model.fields.filter(({ label, place }) =>
      place === "front_matter" && SITE_KEYS.test(label!)
    ),
    ...numberFields(model, model.number ?? "none"),
  ].filter((field): field is Field => field !== undefined);
}

/** A template made of `model`: its title and metadata, and the sections that are `usual`. */
function templateFrom(model: ParsedRecord, usual: Line[]): string {
  const { page, fields, titleLine } = model;
  const kept = fieldsToKeep(model);
  const { end } = page.document.frontMatter;
  const fences = [{ start: 0, end: 0 }, { start: end - 1, end: end - 1 }];
  const places: Range[] = [
    ...(kept.some(({ place }) => place === "front_matter") ? fences : []),
    ...(titleLine ? [titleLine] : []),
    ...usual,
    ...kept,
    // A table's header goes with the row of dashes below it.
    ...kept.flatMap(({ under }) =>
      under?.kind === "header" ? { ...under, end: wholeLines(page, under).end + 1 } : under ?? []
    ),
  ];
  // What shares a line with a kept field is the model's own, unless it is a column's name.
  const blanks = fields.flatMap((field): TextEdit | [] => {
    if (kept.includes(field)) return field.key === "changelog" ? { ...field, text: "DATE" } : [];
    const isHeader = field.under?.kind === "header" && field.end <= field.under.end &&
      /^\W*(value|details?)\W*$/i.test(field.value);
    return isHeader || field.place === "section" ? [] : { ...field, text: "" };
  });
  const ranges = places.map((place) => wholeLines(page, place))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  let [text, done] = ["", -1];
  for (const range of ranges) {
    if (range.end <= done) continue;
    const isApart = range.start >= end && /\n[ \t]*\n/.test(page.text.slice(done, range.start));
    const inside = blanks.filter((blank) => blank.start >= range.start && blank.end <= range.end);
    text += (done < 0 ? "" : isApart ? "\n\n" : "\n") +
      editedSlice(page.text, range.start, range.end, inside);
    done = range.end;
  }
  return `${text}\n`;
}

/** Of the records in the newest one's dialect, the one that has most of the usual sections. */
function typicalOf(peers: DecisionRecord[]): Template {
  const titles = peers.map((peer) => new Set(sectionsOf(peer).map(({ text }) => text)));
  const usualIn = (peer: DecisionRecord): Line[] =>
    sectionsOf(peer).filter(({ text }) =>
      titles.filter((some) => some.has(text)).length * 2 >= peers.length
    );
  const newest = peers.find(({ stated }) => stated) ?? peers[0];
  const [model] = peers.filter(({ stated, page }) =>
    stated?.field.place === newest.stated?.field.place && page.isRst === newest.page.isRst
  ).sort((a, b) => usualIn(b).length - usualIn(a).length);
  return { extension: extension(model.file), text: templateFrom(model, usualIn(model)) };
}

/** The template in `folder` or beside it, else one made from `peers`, which are the newest first. */
export function templateFor(
  fs: FileSystem,
  folder: string,
  records: DecisionRecord[],
  peers: DecisionRecord[],
): Template {
  const taken = new Set(records.map(({ file }) => file));
  const beside = [...fs.list(dirname(folder)) ?? []]
    .filter(([name, kind]) => kind === "file" && /^m?adr[-_]template\.(md|rst)$/i.test(name))
    .map(([name]) => child(dirname(folder), name));
  const file = [
    ...pagesIn(fs, folder).filter(isTemplate).sort((a, b) => a.length - b.length),
    ...beside,
  ]
    .find((each) =>
      !taken.has(each) && (!peers[0] || /\.rst$/i.test(each) === peers[0].page.isRst)
    );
  if (file) return { extension: extension(file), text: readProse(fs, file), hasSlots: true };
  return peers.length > 0 ? typicalOf(peers) : DEFAULT_TEMPLATE;
}
