import { count, printable, shorten } from "../../project/text.ts";
import { isGuide } from "../../scanner/purpose.ts";
import type { SignalFinding } from "../../scanner/scanner.ts";
import type { Paint } from "../output.ts";
import { leftAloneLines } from "./left_alone.ts";
import { type Format, placeOf, severityOf, summaryOf, type View } from "./report.ts";
import { bySharedTarget } from "./shared_targets.ts";

/** With more advice than this, each signal shows only a few. */
const MAX_ADVICE = 12;
const ADVICE_PER_SIGNAL = 3;
/** Advice that a maintainer seldom acts on, the least useful last. It follows all other advice. */
const WEAK_ADVICE = ["churn", "append_only_growth"];
const MAX_MESSAGE_LENGTH = 300;

const LABELS = {
  fault: ["red", "error:"],
  warning: ["yellow", "warning:"],
  advice: ["dim", "advice:"],
} as const;

function lineOf(finding: SignalFinding, paint: Paint): string {
  const severity = severityOf(finding);
  const [style, label] = LABELS[severity];
  const tag = severity === "fault" ? finding.repair && "mendable" : finding.signal;
  return [
    paint("bold", `${printable(placeOf(finding))}:`),
    paint(style, label),
    shorten(finding.message, MAX_MESSAGE_LENGTH),
    ...(tag ? [paint("dim", `[${tag}]`)] : []),
  ].join(" ");
}

function linesOfGroup([first, ...others]: SignalFinding[], paint: Paint): string[] {
  if (others.length === 0) return [lineOf(first, paint)];
  return [
    lineOf(first, paint),
    paint("dim", `  The same target is named in ${count(others.length, "more place")}:`),
    ...others.map((finding) => `  ${printable(placeOf(finding))}`),
  ];
}

/** At most `limit` findings. When not all fit, the documents that people act on come first. */
function section(findings: SignalFinding[], noun: string, { paint, all, limit }: View): string[] {
  if (all) return findings.map((finding) => lineOf(finding, paint));
  const rank = ({ document }: SignalFinding): number => isGuide(document.path) ? 0 : 1;
  const hidden = findings.length - limit;
  const shown = hidden > 0
    ? findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, limit)
    : findings;
  return [
    ...bySharedTarget(shown).flatMap((group) => linesOfGroup(group, paint)),
    ...(hidden > 0 ? [paint("dim", `… and ${hidden} more ${noun}; see cc-os check --all`)] : []),
  ];
}

function adviceSection(advice: SignalFinding[], view: View): string[] {
  const limit = advice.length <= MAX_ADVICE ? Infinity : ADVICE_PER_SIGNAL;
  return [...Map.groupBy(advice, ({ signal }) => signal)]
    .sort(([a], [b]) => WEAK_ADVICE.indexOf(a) - WEAK_ADVICE.indexOf(b))
    .flatMap(([signal, findings]) => section(findings, signal, { ...view, limit }));
}

/** For people: the faults, the warnings and the advice, then a summary. */
export const text: Format = (report, view) => {
  const { faults, warnings, advice } = report;
  const isClean = faults.length + warnings.length === 0;
  return [
    section(faults, "faults", view),
    section(warnings, "warnings", view),
    adviceSection(advice, view),
    report.leftAlone ? leftAloneLines(report.leftAlone, view.paint) : [],
    [view.paint(isClean ? "green" : "bold", printable(summaryOf(report)))],
    view.hint ? [printable(view.hint)] : [],
  ].filter((lines) => lines.length > 0).map((lines) => lines.join("\n") + "\n").join("\n");
};
