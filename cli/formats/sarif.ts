import plugin from "../../.claude-plugin/plugin.json" with { type: "json" };
import { printableJson } from "../../project/text.ts";
import type { SignalFinding } from "../../scanner/scanner.ts";
import type { Signal } from "../../scanner/signal.ts";
import { SIGNALS } from "../../scanner/signals/all.ts";
import { bySeverity, type Report, severityOf } from "./report.ts";
import { RULE_HELP } from "./rule_help.ts";

const LEVELS = { fault: "error", warning: "warning", advice: "note" };
/** GitHub rejects a run with more results than this. */
const MAX_RESULTS = 25_000;

function toRule({ name, summary, severity }: Signal): object {
  const { description, remedy } = RULE_HELP[name];
  const help = `${remedy}\n\nTo turn this rule off, add \`${name}\` to \`scan.disabled_signals\` ` +
    "in `.cc-os/config`.";
  return {
    id: name,
    shortDescription: { text: summary },
    fullDescription: { text: description },
    help: { text: help, markdown: help },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: ["documentation"] },
  };
}

function toResult(finding: SignalFinding): object {
  const { document, fact, signal, message } = finding;
  return {
    ruleId: signal,
    level: LEVELS[severityOf(finding)],
    // In a SARIF message, braces mark an argument and brackets a link.
    message: { text: message.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") },
    locations: [{
      physicalLocation: {
        artifactLocation: {
          uri: document.path.split("/").map(encodeURIComponent).join("/"),
          uriBaseId: "%SRCROOT%",
        },
        region: { startLine: fact.line ?? 1, startColumn: fact.column ?? 1 },
      },
    }],
  };
}

/** For code scanning: SARIF 2.1.0. Past GitHub's limit, the least serious results are left out. */
export function sarif(report: Report): string {
  const findings = bySeverity(report);
  const notice = `Only the first ${MAX_RESULTS} of ${findings.length} results are listed.`;
  const invocation = {
    executionSuccessful: true,
    toolExecutionNotifications: [{ level: "warning", message: { text: notice } }],
  };
  return printableJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{
      tool: { driver: { name: "cc-os", version: plugin.version, rules: SIGNALS.map(toRule) } },
      invocations: findings.length > MAX_RESULTS ? [invocation] : undefined,
      columnKind: "utf16CodeUnits",
      results: findings.slice(0, MAX_RESULTS).map(toResult),
    }],
  });
}
