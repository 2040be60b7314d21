import type { Day } from "../../project/dates.ts";
import { findDate, settleDate } from "../../project/written_dates.ts";
import type { Line } from "../page.ts";
import { keyOf } from "./field.ts";
import { bareNumber, DIGIT_PREFIX, seriesOf, STAMP } from "./numbers.ts";
import { type RecordName } from "./record_name.ts";

/** A heading such as "ADR-007: Use queues", in its parts. */
export interface Heading {
  /** All that comes before the title. */
  prefix: string;
  number?: string;
  day?: Day;
  /** Whether `number` is a ticket's, as in "[PROJ-12] Use queues", and so not the record's own. */
  isTicket?: boolean;
  title: string;
}

const SEPARATOR = "(?:[\\])]? ?(?:[.:)|·—–]|-+) ?|[\\])]? |[\\])]?$)";
const SERIES =
  "(?:[\\w-]{1,20}[-_])?(?:M?ADR|RFC|DR|DEC|(?:Architectur(?:e|al) )?Decision(?: Record)?)";
const LABELLED = new RegExp(
  `^(?:[\\w ]{1,30} - )?[\\[(]?${SERIES}(?:[-_][A-Za-z]+)*[-_ #:]{0,3}(\\d+[a-z]?)(?!\\.?\\d)${SEPARATOR}`,
  "i",
);
const STAMPED = new RegExp(`^[\\[(]?(?:[A-Za-z][A-Za-z_-]{0,20}[ #:]{0,2})?(${STAMP})${SEPARATOR}`);
/** Any prefix and a number, which count where the file's name has that prefix too. */
const PREFIXED = new RegExp(
  `^[\\[(]?(${DIGIT_PREFIX}|[^\\d\\s]{1,30}? ?)(\\d+[a-z]?)(?!\\.?\\d)${SEPARATOR}`,
);
/** A prefix such as `[PROJ-12]`. */
const TICKET =
  /^(?:ADR:? [A-Z][A-Z\d]*-(\d+):? |\[[A-Z][A-Z\d]*-(\d+)\]:? |[A-Z][A-Z\d]*-(\d+)(?::| [-—–]) )/;
/** Names that only look like a record's or a ticket's number. */
const STANDARD = /^(RFC|ISO|SHA|UTF|AES|RSA|TLS|HTTP|PEP|CVE)[- ]?\d/;
const BARE = new RegExp(`^[\\[#]?(\\d+)(?!\\.?\\d)${SEPARATOR}`);
const UNNUMBERED = new RegExp(`^${SERIES}(?: ?:| [-—–]) `, "i");
const SECTION =
  /^\W*(\d+\W+)?(context( and problem statement)?|decisions?( outcome| drivers)?|consequences|summary|abstract|background|problem( statement)?|(table of )?contents|introduction|overview|what|why|alternatives|considered options|rationale|references|glossary|template)\W*$/i;

/** Splits a heading's plain text. The file's `name` tells "7 Use queues" from "7 replicas are enough". */
export function splitHeading(text: string, name: RecordName): Heading {
  const split = (length: number, parts: Partial<Heading>): Heading => {
    const title = text.slice(length).trimStart();
    return { prefix: text.slice(0, text.length - title.length), title, ...parts };
  };
  const isOwn = (number: string): boolean => bareNumber(number) === bareNumber(name.number ?? "");
  const date = findDate(text);
  const day = date && settleDate(date);
  const stamped = STAMPED.exec(text);
  if (stamped && (name.sequence || /^\W*(M?ADR|DEC|DR)/i.test(text) || /^\W*\d{8}/.test(text))) {
    return split(stamped[0].length, { number: stamped[1], day });
  }
  const prefixed = name.number && seriesOf(name.prefix) !== "" && PREFIXED.exec(text);
  if (prefixed && seriesOf(prefixed[1]) === seriesOf(name.prefix)) {
    return split(prefixed[0].length, { number: prefixed[2], day });
  }
  if (date && date.start <= 1) {
    return split(date.end + /^[\])]?[ :.|—–-]*/.exec(text.slice(date.end))![0].length, { day });
  }
  const labelled = STANDARD.test(text) && !isOwn(/\d+/.exec(text)![0])
    ? null
    : LABELLED.exec(text) ?? TICKET.exec(text);
  if (labelled) {
    const number = labelled.slice(1).find(Boolean)!;
    const isTicket = !LABELLED.test(text) && !isOwn(number) &&
      (name.number !== undefined || !/adr/i.test(labelled[0]));
    return split(labelled[0].length, { number, day, isTicket });
  }
  const bare = BARE.exec(text);
  const isNumber = bare &&
    (/^0|[.:)|\]—–]|- $/.test(bare[0]) || (isOwn(bare[1]) && !/\d-$/.test(bare[0])));
  if (isNumber) return split(bare[0].length, { number: bare[1], day });
  return split(UNNUMBERED.exec(text)?.[0].length ?? 0, { day });
}

/** Whether a heading names a part that every record has, rather than one decision. */
export function isSectionName(text: string): boolean {
  return text.length < 60 &&
    (SECTION.test(text) || keyOf(text) !== "other" || keyOf(text.split(":")[0]) === "status");
}

/** Whether a heading names a part that belongs to the decision above it, whatever its level. */
export function isPartOfARecord(text: string): boolean {
  return isSectionName(text) &&
    /^\W*(status|date|context|decision|consequences|alternatives|rationale)/i.test(text);
}

/** The line that holds a record's title: its first heading, unless that starts a section. */
export function titleLine(lines: Line[]): Line | undefined {
  const headings = lines.filter(({ kind }) => kind === "heading");
  const isAboveAll = headings[0]?.level === 1 && headings[1]?.level !== 1 &&
    (/\d/.test(headings[0].text) || keyOf(headings[0].text) === "title");
  return [headings[0], headings.find(({ level }) => level === 1)].find((line) =>
    line && (isAboveAll || !isSectionName(line.text))
  );
}
