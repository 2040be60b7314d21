import { printable } from "../../project/text.ts";
import { bySeverity, type Report, severityOf, summaryOf } from "./report.ts";

const COMMANDS = { fault: "error", warning: "warning", advice: "notice" };

function data(text: string): string {
  return printable(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function property(text: string): string {
  return data(text).replace(/[:,]/g, encodeURIComponent);
}

/** For GitHub Actions: workflow commands that annotate a pull request. */
export function github(report: Report): string {
  const lines = bySeverity(report).map((finding) => {
    const { document, fact, signal, message } = finding;
    const place = `file=${property(document.path)},line=${fact.line ?? 1},col=${fact.column ?? 1}`;
    return `::${COMMANDS[severityOf(finding)]} ${place},title=${signal}::${data(message)}\n`;
  });
  return `${lines.join("")}${printable(summaryOf(report))}\n`;
}
