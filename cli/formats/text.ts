import { printable, shorten } from "../../project/text.ts";
import { isWorkingGuide } from "../../scanner/purpose.ts";
import type { SignalFinding } from "../../scanner/scanner.ts";
import { type Format, isFault, placeOf, summaryOf } from "./report.ts";

/** With more advice than this, each signal shows only a few. */
const MAX_ADVICE = 12;
const ADVICE_PER_SIGNAL = 3;
const MAX_MESSAGE_LENGTH = 300;

/** For people: one line for each finding, faults first, then a summary. */
export const text: Format = (report, { paint, all, limit }) => {
  const { faults, advice } = report;
  const line = (finding: SignalFinding): string => {
    const level = isFault(finding) ? paint("red", "error:") : paint("yellow", "advice:");
    const tag = isFault(finding) ? finding.repair && "mendable" : finding.signal;
    const place = paint("bold", `${printable(placeOf(finding))}:`);
    return `${place} ${level} ${shorten(finding.message, MAX_MESSAGE_LENGTH)}${
      tag ? paint("dim", ` [${tag}]`) : ""
    }`;
  };
  // When not all fit, the documents that people and agents act on come first.
  const first = (findings: SignalFinding[], most: number, noun: string): string[] => {
    if (findings.length <= most) return findings.map(line);
    const ranked = findings.toSorted((a, b) =>
      +isWorkingGuide(b.document.path) - +isWorkingGuide(a.document.path)
    );
    return [
      ...ranked.slice(0, most).map(line),
      paint("dim", `… and ${findings.length - most} more ${noun}; see cc-os check --all`),
    ];
  };
  const adviceLines = [...Map.groupBy(advice, ({ signal }) => signal)].flatMap((
    [signal, findings],
  ) => first(findings, all || advice.length <= MAX_ADVICE ? Infinity : ADVICE_PER_SIGNAL, signal));
  const summary = paint(faults.length > 0 ? "bold" : "green", printable(summaryOf(report)));
  return [first(faults, all ? Infinity : limit, "faults"), adviceLines, [summary]]
    .filter((lines) => lines.length > 0).map((lines) => lines.join("\n") + "\n").join("\n");
};
