import type { ScanResult } from "./scanner.ts";

/** What `cc-os scan` prints: facts, and no verdict. */
export interface Artifact {
  version: 1;
  history: ScanResult["history"];
  shortlist: string[];
  signals: Record<string, object[]>;
  skipped: ScanResult["skipped"];
}

/** The artifact of a scan. */
export function toArtifact({ history, documents, findings, skipped }: ScanResult): Artifact {
  const signals: Artifact["signals"] = {};
  for (const { document, signal, fact } of findings) {
    (signals[document.path] ??= []).push({ signal, ...fact });
  }
  return { version: 1, history, shortlist: documents.map(({ path }) => path), signals, skipped };
}
