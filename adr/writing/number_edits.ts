// The places where text repeats a record's number, and must follow when it changes.

import type { Document } from "../../markdown/document.ts";
import type { Range } from "../../markdown/link_syntax.ts";
import { editedSlice, escapeRegExp, type TextEdit } from "../../project/text.ts";
import { bareNumber, DIGIT_PREFIX, seriesOf, STAMP } from "../reading/numbers.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { CLAIM_WORD, claimsOf } from "../reading/supersession_claims.ts";
import type { DecisionRecord } from "../record.ts";
import { frontMatterLinks } from "./link_edits.ts";
import { spelledLike } from "./new_names.ts";
import { numberFields } from "./number_fields.ts";
import { adornmentEdits } from "./title_edits.ts";

/** A record's old number, and its new one. */
export interface Renumbering {
  from: string;
  to: string;
}

const FIRST_NUMBER = new RegExp(
  `^(${DIGIT_PREFIX}|\\D{0,40})(${STAMP}|\\d+(?:\\.\\d+)*(?:[a-z](?![A-Za-z]))?)`,
);

/** Changes the first number in a range, if that is the old one. */
function firstNumberEdits(
  text: string,
  { start, end }: Range,
  { from, to }: Renumbering,
): TextEdit[] {
  const [head, lead, written = ""] = FIRST_NUMBER.exec(text.slice(start, end)) ?? [];
  if (head === undefined || bareNumber(written) !== bareNumber(from)) return [];
  return [{ start: start + lead.length, end: start + head.length, text: spelledLike(written, to) }];
}

/** Changes a record's number in its own heading, title field and id. */
export function ownNumberEdits(record: ParsedRecord, { from, to }: Renumbering): TextEdit[] {
  const { page, titleLine, heading, fields } = record;
  // A heading that had fallen behind its file's name is mended too.
  const stated = heading.isTicket ? undefined : heading.number;
  const change = { from: stated ?? from, to };
  const titles = stated ? fields.filter(({ key, under }) => key === "title" && !under) : [];
  const inHeading = stated && titleLine ? firstNumberEdits(page.text, titleLine, change) : [];
  const adornments = titleLine
    ? adornmentEdits(
      page,
      titleLine,
      editedSlice(page.text, titleLine.start, titleLine.end, inHeading),
    )
    : [];
  return [
    ...inHeading,
    ...adornments,
    ...titles.filter(({ value }) => !heading.title.startsWith(value))
      .flatMap((field) => firstNumberEdits(page.text, field, change)),
    ...numberFields(record, from).flatMap((field) =>
      firstNumberEdits(page.text, field, { from, to })
    ),
  ];
}

/** The label of the link whose destination starts at each offset. */
function labelsIn(document: Document): (readonly [destination: number, label: Range])[] {
  if (/\.rst$/i.test(document.path)) {
    return [...document.text.matchAll(/`([^`<]{1,300})</g)]
      .map((
        { 0: all, index },
      ) => [index! + all.length, { start: index! + 1, end: index! + all.length - 1 }]);
  }
  const inFrontMatter = frontMatterLinks(document)
    .map(({ label, destination }) => [destination.start, label] as const);
  const inText = document.blocks.flatMap((block) =>
    document.spans(block).flatMap(({ kind, content, destination }) => {
      if (kind !== "link" || !destination) return [];
      const label = { start: block.start + content.start, end: block.start + content.end };
      if (!("label" in destination)) return [[block.start + destination.start, label] as const];
      // In `[ADR-2]` the label is also the name of its definition, so it has to stay.
      const hasOwnName = /^\]\[[^\]]/.test(document.text.slice(label.end, label.end + 3));
      return hasOwnName ? [[destination.destination.start, label] as const] : [];
    })
  );
  return [...inFrontMatter, ...inText];
}

/** Changes labels such as "2. Lead" and "ADR-0002" on the links whose destinations are `relinked`. */
export function labelEdits(
  document: Document,
  relinked: TextEdit[],
  record: DecisionRecord,
  change: Renumbering,
): TextEdit[] {
  if (relinked.length === 0) return [];
  const destinations = new Set(relinked.map(({ start }) => start));
  const series = ["", seriesOf(record.name.prefix)];
  return labelsIn(document).filter(([destination]) => destinations.has(destination))
    .filter(([, { start, end }]) => {
      const label = document.text.slice(start, end);
      // "Step 2" is not about the record's number, and neither is the title "2 replicas".
      const lead = (FIRST_NUMBER.exec(label)?.[1] ?? "").replace(/.*\//, "");
      return series.includes(seriesOf(lead)) && label !== record.title && !label.includes("](");
    })
    .flatMap(([, label]) => firstNumberEdits(document.text, label, change));
}

/** Changes the old number where `other` names the record `name` without a link, as in "Superseded by ADR-2". */
export function claimNumberEdits(
  other: DecisionRecord,
  name: string,
  change: Renumbering,
): TextEdit[] {
  const { supersedes, supersededBy } = claimsOf(other);
  const written = [...supersedes, ...supersededBy]
    // Links, and reStructuredText's roles, are followed as links.
    .filter(({ written }) => !/^[[:]|</.test(written))
    .filter(({ number, destination }) =>
      destination
        ? destination.includes(name)
        : bareNumber(number ?? "") === bareNumber(change.from)
    )
    .map(({ written }) => escapeRegExp(written));
  if (written.length === 0) return [];
  const mention = new RegExp(`(?<![\\w./[-])(${written.join("|")})(?![\\w-]|\\.\\d)`, "g");
  const { text } = other.page;
  const places: Range[] = [
    ...other.fields.filter(({ key }) => /^(status|super)/.test(key)),
    ...other.lines.filter((line) => CLAIM_WORD.test(line.text)),
  ];
  return places.flatMap(({ start, end }) =>
    [...text.slice(start, end).matchAll(mention)].flatMap(({ 0: found, index }) =>
      firstNumberEdits(text, { start: start + index!, end: start + index! + found.length }, change)
    )
  );
}
