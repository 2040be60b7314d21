// The dialects differ in where they put a record's metadata. Each place is one function here.

import type { Excerpt } from "../../markdown/document.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import { cellsOf } from "../../markdown/tables.ts";
import { findDate } from "../../project/written_dates.ts";
import type { Line, Page } from "../page.ts";
import { isBareStatus, statusNamed } from "../status.ts";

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

/** A record's page and its own lines, which in a log are only some. */
interface Source {
  page: Page;
  lines: Line[];
  /** The lines before the first section, and those of sections that are for metadata. */
  head: Line[];
}

/** What a label or heading means. */
export function keyOf(label: string): Key {
  if (label.length > 60) return "other";
  const words = label.toLowerCase().replace(/[^a-z]+/g, " ").trim();
  return (Object.keys(KEYS) as (keyof typeof KEYS)[]).find((key) => KEYS[key].test(words)) ??
    "other";
}

/** Each item of a list is a field of its own, so that an edit to one leaves the others alone. */
function frontMatter({ page, lines }: Source): Field[] {
  if (lines !== page.lines) return [];
  return page.document.frontMatter.fields.flatMap(({ key: label, values, start, end }) => {
    const [key, written] = [keyOf(label), page.text.slice(start, end)];
    const isList = /^\[|^.*\n\s*- /.test(written);
    let done = 0;
    return (values.length > 0 ? values : [""]).map((value): Field => {
      const at = isList && value !== "" ? written.indexOf(value, done) : -1;
      if (at < 0) return { key, label, value, start, end, place: "front_matter" };
      const quote = +/["']/.test(written[at - 1]);
      done = at + value.length + quote;
      const item = { start: start + at - quote, end: start + done };
      return { key, label, value, ...item, place: "front_matter" };
    });
  });
}

/** `Status: x`, `**Status:** x`, `**Status** x` and `:Status: x`, also several to a line. */
const LABEL =
  /(?:^[^\w*:[]{0,4}|[ \t]{0,9}(?:[|·•]|<br ?\/?>)[ \t]*|[,;.]? (?=\*\*|__|(?:Date|Status):))(?:(\*\*|__)([A-Za-z][\w -]{1,30}?)(?::\1|\1 ?:|(?<=^\W*(?:Status|Date))\1)|[*_:]?([A-Za-z][\w -]{1,30}?)[*_]? ?[:：][*_]?(?![*/]))[ \t]*/g;

function labelsIn(line: Line): Field[] {
  const found = line.kind === "text" || line.kind === "heading"
    ? [...line.text.matchAll(LABEL)]
    : [];
  return found[0]?.index !== 0 ? [] : found.map((label, at) => {
    const start = label.index! + label[0].length;
    const value = line.text.slice(start, found[at + 1]?.index).replace(/ ?\\$/, "").trimEnd();
    const range = { start: line.start + start, end: line.start + start + value.length };
    const name = label[2] ?? label[3];
    return { key: keyOf(name), label: name, value, place: "label", ...range };
  });
}

function labels({ head }: Source): Field[] {
  return head.flatMap(labelsIn);
}

function cellsIn(line: Line): Excerpt[] {
  return cellsOf(line.text).map(({ start, end }) => ({
    value: line.text.slice(start, end),
    start: line.start + start,
    end: line.start + end,
  }));
}

const COLUMN_NAME =
  /^\W*(authors?|owners?|deciders?|notes?|comments?|reasons?|description|details|meaning|by)\W*$/i;

/** Whether a header names columns. `| Status | Accepted |` is rather a key and its value. */
function namesColumns(header: Line, below: Line | undefined): boolean {
  const names = cellsIn(header).map(({ value }) => value);
  if (names.every((name) => keyOf(name) === "other")) return false;
  if (names.length !== 2 || keyOf(names[1]) !== "other" || COLUMN_NAME.test(names[1])) return true;
  const first = (below?.kind === "row" && cellsIn(below)[0]?.value) || "";
  const isValue = (statusNamed(first) && isBareStatus(first)) || findDate(first);
  return !!isValue && !statusNamed(names[1]) && !findDate(names[1]);
}

/** A table whose rows are keys and values, or whose header names the columns of its rows. */
function tables({ head }: Source): Field[] {
  let under: Line | undefined;
  let columns: string[] = [];
  return head.flatMap((line, at): Field[] => {
    if (line.kind === "header") {
      under = line;
      columns = namesColumns(line, head[at + 1]) ? cellsIn(line).map(({ value }) => value) : [];
    } else if (line.kind !== "row" && !line.text.startsWith("|")) return [];
    const row = cellsIn(line);
    const field = (label: string, cell: Excerpt): Field => {
      return { ...cell, key: keyOf(label), label, place: "cell", under };
    };
    if (columns.length === 0) return row.length > 1 ? [field(row[0].value, row[1])] : [];
    return line === under ? [] : row.map((cell, column) => field(columns[column] ?? "", cell));
  });
}

/** The lines under a heading such as Status, or under a line that is only that label. */
function sections({ lines }: Source): Field[] {
  const fields: Field[] = [];
  let under: Line | undefined;
  let key: Key = "other";
  for (const line of lines) {
    const isFirst = fields.at(-1)?.under !== under;
    const isBareLabel = line.kind === "text" &&
      /^(\*\*|__)[\w :]+\1:?$|^[\w ]+:$/.test(line.text) && keyOf(line.text) !== "other";
    if (
      isBareLabel ||
      (line.kind === "heading" && !(isFirst && key === "status" && line.level > under!.level))
    ) {
      [under, key] = [line, keyOf(line.text)];
    } else if (
      key === "title" &&
      (line.kind !== "text" || !/^title$/i.test(under!.text) || labelsIn(line).length > 0)
    ) {
      key = "other";
    } else if (
      key !== "other" && line.kind !== "header" && (isFirst || under!.kind === "heading")
    ) {
      fields.push({
        key,
        value: line.text,
        start: line.start,
        end: line.end,
        place: "section",
        under,
        continues: line.continues,
      });
    }
  }
  return fields;
}

/** Every place where a dialect may put metadata. */
const PLACES: ((source: Source) => Field[])[] = [frontMatter, labels, tables, sections];

const METADATA_SECTION =
  /^\W*(meta ?data|meta|info(rmation)?|details|header|properties|links|related.*)\W*$/i;

/** The labels in the sections that speak of the decision itself. */
function laterLabels(lines: Line[]): Field[] {
  let section = "";
  return lines.flatMap((line) => {
    if (line.kind === "heading") section = line.text;
    return /^\W*(decision|outcome|summary|status|context|conclusion|consequences)/i.test(section)
      ? labelsIn(line)
      : [];
  });
}

/** A record's metadata, in the order in which it is written. `title` is the title's line. */
export function readFields(page: Page, lines: Line[], title: Line | undefined): Field[] {
  let inHead = true;
  const head = lines.filter((line) => {
    if (line.kind !== "heading" || line === title) return inHead && line !== title;
    const isLabel = labelsIn(line).some(({ key }) => key !== "other");
    if (!isLabel) {
      inHead = METADATA_SECTION.test(line.text) || keyOf(line.text) === "date" ||
        (!!title && line.start < title.start);
    }
    return isLabel;
  });
  const fields = PLACES.flatMap((place) => place({ page, lines, head }));
  // Where the head has no status or date, a label further down counts, unless it is an option's.
  const missing = ["status", "date"].filter((key) => !fields.some((field) => field.key === key));
  const later = missing.length > 0 ? laterLabels(lines) : [];
  for (const key of missing) {
    const found = later.filter((field) => field.key === key);
    if (found.length === 1) fields.push(found[0]);
  }
  return fields.sort((a, b) => a.start - b.start);
}
