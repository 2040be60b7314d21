import type { Range } from "../../markdown/link_syntax.ts";
import type { Day } from "../../project/dates.ts";
import { findDate, settleDate, type WrittenDate } from "../../project/written_dates.ts";
import type { Line, Page } from "../page.ts";
import type { Field } from "./field.ts";
import { type Heading, isSectionName, splitHeading, titleLine } from "./headings.ts";
import { readFields } from "./metadata.ts";
import { bareNumber } from "./numbers.ts";
import { numberIn, type RecordName, recordName, stampOf } from "./record_name.ts";
import { latestStatus, type StatedStatus } from "./stated_status.ts";

/** What one record says of itself. `start` and `end` hold it in its page. */
export interface ParsedRecord extends Range {
  page: Page;
  lines: Line[];
  /** Whether it is one entry of a log. */
  isEntry: boolean;
  name: RecordName;
  titleLine: Line | undefined;
  heading: Heading;
  /** As written: `0007`, or a date and a sequence such as `20260412-02`. */
  number: string | undefined;
  fields: Field[];
  stated: StatedStatus | undefined;
}

/** A file's number. After a date, the heading tells a running count from the day's own sequence. */
function numberOf(name: RecordName, { number }: Heading): string | undefined {
  if (!name.period) return name.number ?? number;
  const stamp = stampOf(name);
  if (!number || !stamp) return numberIn(name);
  // `2021-06-05_007-queues`, headed "7. Queues", is number 7.
  if (Number(number) === Number(name.sequence)) return number;
  return bareNumber(number) === bareNumber(stamp) ? stamp : numberIn(name);
}

/** The number that people cite a record by. Beside a dated name, it may stand only in the heading. */
export function citedNumber({ number, heading }: ParsedRecord): string | undefined {
  return number ?? (heading.isTicket ? undefined : heading.number);
}

/** Reads some lines of a page as one record. */
export function readPart(
  page: Page,
  lines: Line[],
  range: Range,
  name = recordName(page.file),
): ParsedRecord {
  const isEntry = lines !== page.lines;
  const line = isEntry ? lines[0] : titleLine(lines);
  const fields = readFields(page, lines, line);
  const field = fields.find(({ key, value }) => key === "title" && value !== "");
  const plain = (text: string): string =>
    page.document.plain(text.replace(/ ?(?<!\\)\{ ?#[\w-]+ ?\}$/, "")).replace(/\s+/g, " ").trim();
  const written = [
    line && plain(line.text),
    field && (field.place === "front_matter" ? field.value : plain(field.value)),
  ];
  const headings =
    ((line?.level === 1 && !/^title$/i.test(line.text)) || isEntry ? written : written.reverse())
      .flatMap((text) => text ? splitHeading(text, name) : []);
  const fallback = isEntry
    ? plain(
      lines.slice(1).find(({ kind, text }) => kind === "heading" && !isSectionName(text))?.text ??
        lines[0].text,
    )
    : name.rest.slice(name.sequence && numberIn(name) ? name.sequence.length + 1 : 0)
      .replace(/[-_]+/g, " ").trim() || name.whole;
  const heading = headings.find(({ title }) => title !== "") ??
    { ...headings[0], prefix: "", title: fallback };
  return {
    ...range,
    page,
    lines,
    isEntry,
    name,
    titleLine: line,
    heading,
    number: isEntry ? heading.number : numberOf(name, heading),
    fields,
    stated: latestStatus(fields),
  };
}

/** Reads a page as one record. */
export function readRecord(page: Page, name?: RecordName): ParsedRecord {
  return readPart(page, page.lines, { start: 0, end: page.text.length }, name);
}

/** Whether a record has a status or a section on its decision, as a guide would not. */
export function readsLikeADecision({ stated, lines }: ParsedRecord): boolean {
  return stated !== undefined ||
    lines.some(({ kind, text }) =>
      (kind === "heading" ? /^\W*decision( outcome)?\W*$/i : /^\W*decision\W{0,2}:/i).test(
        text.slice(0, 40),
      )
    );
}

/** The dates in a record's date fields and changelog. */
export function datesOf({ fields }: ParsedRecord, key?: "date" | "changelog"): WrittenDate[] {
  return fields.filter((field) => key ? field.key === key : /^(date|changelog)$/.test(field.key))
    .flatMap(({ value }) => findDate(value.slice(0, 200)) ?? []);
}

/** A record's date. The dates `beside` it in its collection settle whether day or month is first. */
export function dateOf(reading: ParsedRecord, beside: WrittenDate[]): Day | undefined {
  const own = datesOf(reading);
  const settle = (date: WrittenDate): Day | undefined =>
    settleDate(date, own.some(({ order }) => order) ? own : beside);
  const [field] = datesOf(reading, "date");
  const logged = datesOf(reading, "changelog").map(settle);
  const earliest = logged.includes(undefined) ? undefined : logged.sort()[0];
  return (field ? settle(field) : earliest) ?? reading.heading.day ??
    (reading.isEntry ? undefined : reading.name.day);
}
