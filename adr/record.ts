import type { Range } from "../markdown/link_syntax.ts";
import type { Day } from "../project/dates.ts";
import { findDate, settleDate, type WrittenDate } from "../project/written_dates.ts";
import { type Field, readFields } from "./fields.ts";
import { type RecordName, recordName } from "./names.ts";
import { type Line, type Page, wholeLines } from "./page.ts";
import { latestStatus, type StatedStatus } from "./status.ts";
import { type Heading, isSectionName, splitHeading, titleLine } from "./title.ts";

/** What one record says of itself. `start` and `end` hold it in its page. */
export interface Reading extends Range {
  page: Page;
  lines: Line[];
  /** Whether it is one entry of a log. */
  isEntry: boolean;
  name: RecordName;
  titleLine: Line | undefined;
  heading: Heading;
  number: string | undefined;
  fields: Field[];
  stated: StatedStatus | undefined;
}

function read(page: Page, lines: Line[], range: Range): Reading {
  const isEntry = lines !== page.lines;
  const name = recordName(page.file);
  const line = isEntry ? lines[0] : titleLine(lines);
  const fields = readFields(page, lines, line);
  const field = fields.find(({ key, value }) => key === "title" && value !== "");
  const plain = (text: string): string =>
    page.document.plain(text.replace(/ ?\{ ?#[\w-]+ ?\}$/, "")).replace(/\s+/g, " ").trim();
  const written = [
    line && plain(line.text),
    field && (field.place === "front_matter" ? field.value : plain(field.value)),
  ];
  const headings = (line?.level === 1 || isEntry ? written : written.reverse()).flatMap((text) =>
    text ? splitHeading(text, name.number) : []
  );
  const fallback = isEntry
    ? plain(
      lines.slice(1).find(({ kind, text }) => kind === "heading" && !isSectionName(text))?.text ??
        lines[0].text,
    )
    : name.rest.replace(/[-_]+/g, " ").trim() || name.whole;
  const heading = headings.find(({ title }) => title !== "") ??
    { ...headings[0], prefix: "", title: fallback };
  const number = isEntry ? heading.number : name.number ?? (name.day ? undefined : heading.number);
  return {
    ...range,
    page,
    lines,
    isEntry,
    name,
    titleLine: line,
    heading,
    number,
    fields,
    stated: latestStatus(fields),
  };
}

/** Reads a page as one record. */
export function readRecord(page: Page): Reading {
  return read(page, page.lines, { start: 0, end: page.text.length });
}

/** Whether a record has a status or a section on its decision, as a guide would not. */
export function readsLikeADecision({ stated, lines }: Reading): boolean {
  return stated !== undefined ||
    lines.some(({ kind, text }) =>
      (kind === "heading" ? /^\W*decision( outcome)?\W*$/i : /^\W*decision\W{0,2}:/i).test(
        text.slice(0, 40),
      )
    );
}

/** Reads a page as a log: the entries at the first heading level that has any. */
export function readLog(page: Page): Reading[] {
  const { lines } = page;
  for (let level = 1; level <= 4; level++) {
    const bounds = lines.flatMap((line, at) =>
      line.kind === "heading" && line.level <= level ? [at] : []
    );
    const startOf = (at: number | undefined): number =>
      at === undefined ? page.text.length : wholeLines(page, lines[at]).start;
    const parts = bounds.flatMap((at, nth) =>
      lines[at].level === level && !isSectionName(lines[at].text)
        ? [
          read(page, lines.slice(at, bounds[nth + 1]), {
            start: startOf(at),
            end: startOf(bounds[nth + 1]),
          }),
        ]
        : []
    );
    const isMarked = ({ heading }: Reading): boolean =>
      (heading.number ?? heading.day) !== undefined;
    // A part that holds other entries is a group, such as a year, or the log's own title.
    const isGroup = (part: Reading): boolean =>
      part.lines.slice(1).some(({ kind, text }) =>
        kind === "heading" && !isSectionName(text) &&
        /^\W*(ADR\W*\d|\d{4}-\d\d-\d\d|\d+\.)/i.test(text)
      );
    const entries = parts.filter((part) =>
      isMarked(part) || (level > 1 && readsLikeADecision(part) && !isGroup(part))
    );
    if (entries.length > 0) return entries;
  }
  return [];
}

/** The dates in a record's date fields and changelog. */
export function datesOf({ fields }: Reading, key?: "date" | "changelog"): WrittenDate[] {
  return fields.filter((field) => key ? field.key === key : /^(date|changelog)$/.test(field.key))
    .flatMap(({ value }) => findDate(value.slice(0, 200)) ?? []);
}

/** A record's date. The dates `beside` it in its collection settle whether day or month is first. */
export function dateOf(reading: Reading, beside: WrittenDate[]): Day | undefined {
  const own = datesOf(reading);
  const settle = (date: WrittenDate): Day | undefined =>
    settleDate(date, own.some(({ order }) => order) ? own : beside);
  const [field] = datesOf(reading, "date");
  const logged = datesOf(reading, "changelog").map(settle);
  const earliest = logged.includes(undefined) ? undefined : logged.sort()[0];
  return (field ? settle(field) : earliest) ?? reading.heading.day ??
    (reading.isEntry ? undefined : reading.name.day);
}
