import { count } from "../../project/text.ts";
import type { ScanResult, SignalFinding } from "../../scanner/scanner.ts";
import type { Signal } from "../../scanner/signal.ts";
import { SIGNALS } from "../../scanner/signals/all.ts";
import type { Paint } from "../output.ts";

/** What `check` found, ready for any format. */
export interface Report extends ScanResult {
  faults: SignalFinding[];
  warnings: SignalFinding[];
  advice: SignalFinding[];
  /** The ref that the findings are new since. */
  since?: string;
  /** Whether the findings are those that the next commit would add. */
  staged?: boolean;
}

/** How much of a report the text format shows, and in what colours. */
export interface View {
  paint: Paint;
  all: boolean;
  limit: number;
  /** What to do next, said after the summary. */
  hint?: string;
}

/** Turns a report into output. */
export type Format = (report: Report, view: View) => string;

/** How serious a finding is, which its signal decides. */
export function severityOf({ signal }: SignalFinding): Signal["severity"] {
  return SIGNALS.find(({ name }) => name === signal)!.severity;
}

/** Sorts a scan's findings by severity. `since` or `staged` says what they were compared with. */
export function toReport(result: ScanResult, since?: string, staged?: boolean): Report {
  const { fault = [], warning = [], advice = [] } = Object.groupBy(result.findings, severityOf);
  return { ...result, since, staged, faults: fault, warnings: warning, advice };
}

/** Every finding, the most serious first. */
export function bySeverity({ faults, warnings, advice }: Report): SignalFinding[] {
  return [...faults, ...warnings, ...advice];
}

/** `file:line:column`. A finding about a whole document is at its start. */
export function placeOf({ document, fact }: SignalFinding): string {
  return `${document.path}:${fact.line ?? 1}:${fact.column ?? 1}`;
}

/** The report in one line. */
export function summaryOf({ faults, warnings, advice, documents, since, staged }: Report): string {
  const isComparison = staged || since !== undefined;
  const [fault, warning] = isComparison ? ["new fault", "new warning"] : ["fault", "warning"];
  const hurt = new Set(faults.map(({ document }) => document.path)).size;
  const mendable = faults.filter(({ repair }) => repair).length;
  // A comparison reads only the documents that the change could affect, so their number says nothing.
  const scope = staged ? "in the staged changes" : `since ${since}`;
  const all = count(documents.length, "document");
  return [
    faults.length === 0
      ? `No ${fault}s ${isComparison ? scope : `in ${all}`}`
      : `${count(faults.length, fault)} ${isComparison ? scope : `in ${hurt} of ${all}`}`,
    ...(warnings.length > 0 ? [count(warnings.length, warning)] : []),
    ...(advice.length > 0 ? [`${count(advice.length, "piece")} of advice`] : []),
    ...(faults.length > 0
      ? [mendable > 0 ? `cc-os clean --apply mends ${mendable}` : "none that cc-os clean can mend"]
      : []),
  ].join("; ") + ".";
}
