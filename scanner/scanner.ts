import { type Document, isDocument } from "../markdown/document.ts";
import type { Extent } from "../project/git/log.ts";
import { pathMatcher } from "../project/glob.ts";
import { memo } from "../project/memo.ts";
import { compareText } from "../project/text.ts";
import { documentAdmitter, type SkipReason } from "./exclusions.ts";
import { silencedLines } from "./inline_ignore.ts";
import { isGuide } from "./purpose.ts";
import type { LeftAlone } from "./references/reference.ts";
import type { Finding, Signal } from "./signal.ts";
import { SIGNALS } from "./signals/all.ts";
import { type ScanOptions, Survey } from "./survey.ts";

export type { LeftAlone, ScanOptions };

/** A finding, with the signal that made it. */
export interface SignalFinding extends Finding {
  signal: string;
}

/** What a scan found. Findings are in the order of their documents, then of the signals. */
export interface ScanResult {
  history: Extent;
  documents: Document[];
  findings: SignalFinding[];
  skipped: { path: string; reason: SkipReason }[];
  /** The missing targets that were not reported, if `explain` asked for them. */
  leftAlone?: LeftAlone[];
}

/** The documents outside the folders that are never scanned, sorted. */
function candidates(survey: Survey): string[] {
  const { fs, options: { paths } } = survey;
  return (paths ? [...new Set(paths)].sort() : survey.files).filter((path) =>
    isDocument(path) && survey.isSeen(path) && /file|other/.test(fs.stat(path)?.kind ?? "")
  );
}

async function findAll(documents: Document[], survey: Survey): Promise<SignalFinding[]> {
  const disabled = survey.config["scan.disabled_signals"];
  const own = documents.filter(({ path }) => /current|past/.test(survey.purposeOf(path)));
  const guides = own.filter(({ path }) => isGuide(path) && survey.purposeOf(path) === "current");
  const given = ({ readsAll, readsOnlyGuides }: Signal): Document[] =>
    readsAll ? documents : readsOnlyGuides ? guides : own;
  const signals = SIGNALS.filter((each) => !disabled.includes(each.name) && given(each).length > 0);
  // They then start in order, so that git gathers evidence on references while advice is worked out.
  await Promise.all(signals.map(({ load }) => load()));
  const found = await Promise.all(signals.map(async (signal) => {
    const findings = await signal.find(given(signal), survey);
    return findings.map((finding) => ({ ...finding, signal: signal.name }));
  }));
  const silenced = memo(silencedLines);
  return found.flat()
    .filter(({ document, fact }) => fact.line === undefined || !silenced(document).has(fact.line))
    .sort((a, b) => compareText(a.document.path, b.document.path));
}

/** Finds the facts that show documents to be stale. It only reads. */
export class Scanner {
  constructor(readonly options: ScanOptions) {}

  async scan(): Promise<ScanResult> {
    const { scope, config, repository, paths, onProgress } = this.options;
    const survey = new Survey(this.options);
    const filters = [scope, config["scan.include"]].filter((globs) => globs.length > 0)
      .map(pathMatcher);
    const isInScope = (path: string): boolean => filters.every((matches) => matches(path));
    const admit = documentAdmitter(survey.fs, survey.resolver.library);
    const skipped: ScanResult["skipped"] = (paths ? [] : survey.tree().unreadableFolders)
      .filter(isInScope).map((path) => ({ path, reason: "unreadable" }));
    const inScope = candidates(survey).filter(isInScope);
    const documents = await repository.flatMap(inScope, (path, done) => {
      onProgress?.(done, inScope.length);
      const admitted = admit(path);
      if (typeof admitted !== "string") return [admitted];
      skipped.push({ path, reason: admitted });
      return [];
    });
    const findings = await findAll(documents, survey);
    skipped.sort((a, b) => compareText(a.path, b.path));
    // Only a log that has been read knows whether it is whole.
    if (!repository.log.options.isLazy) await repository.log.whole();
    return {
      history: repository.log.extent,
      documents,
      findings,
      skipped,
      leftAlone: survey.leftAlone,
    };
  }
}
