import { printableJson } from "../../project/text.ts";
import { toArtifact } from "../../scanner/artifact.ts";
import type { Report } from "./report.ts";

/** For programs: the scan's artifact, with a summary, and each signal's message and repair. */
export function json(report: Report): string {
  const { faults, warnings, advice, documents, since, staged } = report;
  const findings = report.findings.map((finding) => ({
    ...finding,
    fact: { ...finding.fact, message: finding.message, replacement: finding.repair?.text },
  }));
  const mendable = faults.filter(({ repair }) => repair).length;
  const summary = {
    documents: documents.length,
    faults: faults.length,
    mendable,
    warnings: warnings.length,
    advice: advice.length,
    since,
    staged: staged || undefined,
  };
  const left_alone = report.leftAlone?.map(({ document, ...rest }) => ({
    path: document.path,
    ...rest,
  }));
  return printableJson({ ...toArtifact({ ...report, findings }), left_alone, summary });
}
