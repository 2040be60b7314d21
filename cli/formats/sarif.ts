import plugin from "../../.claude-plugin/plugin.json" with { type: "json" };
import { printableJson } from "../../project/text.ts";
import { SIGNALS } from "../../scanner/signals/all.ts";
import { isFault, type Report } from "./report.ts";

/** For code scanning: SARIF 2.1.0. */
export function sarif({ faults, advice }: Report): string {
  const results = [...faults, ...advice].map((finding) => ({
    ruleId: finding.signal,
    level: isFault(finding) ? "error" : "note",
    // In a SARIF message, braces mark an argument and brackets a link.
    message: { text: finding.message.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") },
    locations: [{
      physicalLocation: {
        artifactLocation: {
          uri: finding.document.path.split("/").map(encodeURIComponent).join("/"),
          uriBaseId: "%SRCROOT%",
        },
        region: { startLine: finding.fact.line ?? 1, startColumn: finding.fact.column ?? 1 },
      },
    }],
  }));
  const rules = SIGNALS.map(({ name, summary }) => ({
    id: name,
    shortDescription: { text: summary },
  }));
  return printableJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{
      tool: { driver: { name: "cc-os", version: plugin.version, rules } },
      columnKind: "utf16CodeUnits",
      results,
    }],
  });
}
