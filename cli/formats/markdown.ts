import { escapeMarkdown } from "../../markdown/escapes.ts";
import { printable } from "../../project/text.ts";
import type { SignalFinding } from "../../scanner/scanner.ts";
import { placeOf, type Report, summaryOf } from "./report.ts";

/** For report.md: the whole report, to read. */
export function markdown(report: Report): string {
  const plain = (text: string): string => escapeMarkdown(printable(text));
  const item = (finding: SignalFinding): string =>
    `- ${plain(`At ${placeOf(finding)}: ${finding.message}`)}\n`;
  const { faults, warnings, advice } = report;
  const sections = Object.entries({ Faults: faults, Warnings: warnings, Advice: advice })
    .filter(([, findings]) => findings.length > 0)
    .map(([title, findings]) => `\n## ${title}\n\n${findings.map(item).join("")}`);
  return `# Documentation check\n\n${plain(summaryOf(report))}\n${sections.join("")}`;
}
