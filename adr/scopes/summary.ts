import type { Line } from "../page.ts";
import type { DecisionRecord } from "../record.ts";
import { decisionLines, foregroundLines, sectionsNamed } from "./sections.ts";

const SUMMARY = /^[\W\d]*(summary|tl;?dr|abstract|(proposed )?solution|proposal)\W*$/i;
const LABEL = /^\W*decision[*_]*:[*_]*\s*/i;
/** A second sentence is added only to a first that is shorter than this. */
const SHORT = 120;
const MAX_SUMMARY = 240;
/** No more of the markup than this is read. */
const MAX_LENGTH = 600;

/** The lines that begin with the decision, or else with the next best thing. */
function statement(record: DecisionRecord): Line[] {
  const decision = decisionLines(record);
  if (decision.length > 0) return decision;
  const labelled = record.lines.findIndex(({ text }) => LABEL.test(text));
  if (labelled >= 0 && record.lines[labelled].kind === "text") return record.lines.slice(labelled);
  const metadata = new Set(record.fields.map(({ end }) => end));
  return sectionsNamed(record, SUMMARY)[0] ??
    foregroundLines(record).filter(({ kind, end }) => kind === "text" && !metadata.has(end));
}

/** What a record decided, as the plain text of a sentence or two. It may be empty. */
export function summaryOf(record: DecisionRecord): string {
  let written = "";
  for (const { kind, text, continues } of statement(record)) {
    if (kind !== "text" && kind !== "heading") continue;
    // A paragraph is enough, unless it only introduces a list, or is short and its section goes on.
    const isWhole = kind === "heading"
      ? /[.!。]\W*$/.test(written.slice(-9))
      : written.length >= SHORT && !written.endsWith(":");
    if (written.length > MAX_LENGTH || (isWhole && !continues)) break;
    const stop = continues || /(^|[.!?:;,。][*_]*)$/.test(written) ? "" : ";";
    written += `${stop} ${kind === "heading" ? text.replace(/^[\d.]+ /, "") : text}`;
  }
  const plain = record.page.document.plain(
    written.trim().slice(0, MAX_LENGTH).replace(LABEL, ""),
  );
  const [first, second] = plain.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|\d)\.)\s+(?![a-z])/);
  // A sentence that ends in a colon introduces code, which is not told.
  const isPair = second && first.length < SHORT && !second.endsWith(":");
  const summary = isPair ? `${first} ${second}` : first;
  return summary.length > MAX_SUMMARY
    ? `${summary.slice(0, MAX_SUMMARY).toWellFormed()}…`
    : summary;
}
