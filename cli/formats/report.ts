import { count } from "../../project/text.ts";
import type { ScanResult, SignalFinding } from "../../scanner/scanner.ts";
import { brokenReference } from "../../scanner/signals/broken_reference.ts";
import type { Paint } from "../output.ts";

/** What `check` found, ready for any format. */
export interface Report extends ScanResult {
  faults: SignalFinding[];
  advice: SignalFinding[];
  /** The ref that the faults are new since. */
  since?: string;
}

/** How much of a report the text format shows, and in what colours. */
export interface View {
  paint: Paint;
  all: boolean;
  limit: number;
}

/** Turns a report into output. */
export type Format = (report: Report, view: View) => string;

/** Only a broken reference is a fault. */
export function isFault({ signal }: SignalFinding): boolean {
  return signal === brokenReference.name;
}

/** Sorts a scan's findings into faults and advice. */
export function toReport(result: ScanResult, since?: string): Report {
  const { findings } = result;
  return {
    ...result,
    since,
    faults: findings.filter(isFault),
    advice: findings.filter((each) => !isFault(each)),
  };
}

/** `file:line:column`. A finding about a whole document is at its start. */
export function placeOf({ document, fact }: SignalFinding): string {
  return `${document.path}:${fact.line ?? 1}:${fact.column ?? 1}`;
}

/** The report in one line. */
export function summaryOf({ faults, advice, documents, since }: Report): string {
  const noun = since === undefined ? "fault" : "new fault";
  const hurt = new Set(faults.map(({ document }) => document)).size;
  const mendable = faults.filter(({ repair }) => repair).length;
  const scope = count(documents.length, "document") +
    (since === undefined ? "" : ` since ${since}`);
  return [
    faults.length === 0
      ? `No ${noun}s in ${scope}`
      : `${count(faults.length, noun)} in ${hurt} of ${scope}`,
    ...(advice.length > 0 ? [`${count(advice.length, "piece")} of advice`] : []),
    ...(faults.length > 0
      ? [mendable > 0 ? `cc-os clean --apply mends ${mendable}` : "none that cc-os clean can mend"]
      : []),
  ].join("; ") + ".";
}
