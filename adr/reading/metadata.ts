// The dialects differ in where they put a record's metadata. Each place is one function here.

import type { Line, Page } from "../page.ts";
import { type Field, type Key, keyOf } from "./field.ts";
import { tables } from "./table_fields.ts";

/** A record's page and its own lines, which in a log are only some. */
interface Source {
  page: Page;
  lines: Line[];
  /** The lines before the first section, and those of sections that are for metadata. */
  head: Line[];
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

/** Once a record has its status, a line that says only "Status:" further down is some task's. */
function withoutStrayStatuses(fields: Field[], head: Line[]): Field[] {
  const inHead = new Set(head);
  const isStray = ({ key, under }: Field): boolean =>
    key === "status" && under?.kind === "text" && !inHead.has(under) &&
    !/history/i.test(under.text);
  const others = fields.filter((field) => !isStray(field));
  return others.some(({ key }) => key === "status") ? others : fields;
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
  const fields = withoutStrayStatuses(
    PLACES.flatMap((place) => place({ page, lines, head })),
    head,
  );
  // Where the head has no status or date, a label further down counts, unless it is an option's.
  const missing = ["status", "date"].filter((key) => !fields.some((field) => field.key === key));
  const later = missing.length > 0 ? laterLabels(lines) : [];
  for (const key of missing) {
    const found = later.filter((field) => field.key === key);
    if (found.length === 1) fields.push(found[0]);
  }
  return fields.sort((a, b) => a.start - b.start);
}
