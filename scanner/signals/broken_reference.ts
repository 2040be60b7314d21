// References pass four steps: each kind extracts and resolves its own, `judge` decides on those
// that are missing, and `toFinding` words the faults.

import type { Document } from "../../markdown/document.ts";
import type { BrokenReferenceFact } from "../facts.ts";
import { evidenceFor } from "../references/evidence.ts";
import { toFinding } from "../references/findings.ts";
import { isExempt, judge } from "../references/judge.ts";
import type { Doubt, Kind } from "../references/kind.ts";
import { kindsFor } from "../references/kinds/needed.ts";
import type { LeftAlone, Miss } from "../references/reference.ts";
import type { Find, Finding } from "../signal.ts";
import type { Survey } from "../survey.ts";

/** No more missing targets of one kind than this are judged in one document. */
const MAX_MISSES = 10_000;

function missesIn(document: Document, kind: Kind, survey: Survey): Miss[] {
  const { focus, explain } = survey.options;
  if (!explain && isExempt(document, kind, survey)) return [];
  const misses: Miss[] = [];
  for (const reference of kind.extract(document, survey)) {
    const miss = focus?.(reference, document) !== false &&
      kind.resolve(reference, document, survey);
    if (miss && misses.push(miss) === MAX_MISSES) break;
  }
  return misses;
}

/** The references that lead nowhere in today's tree, in the order in which they are written. */
export function missingReferences(
  documents: Document[],
  survey: Survey,
): Promise<{ miss: Miss; kind: Kind; isLast: boolean }[]> {
  const work = kindsFor(documents, survey)
    .then((kinds) => documents.map((document) => ({ document, kinds })));
  return survey.repository.flatMap(work, ({ document, kinds }) =>
    kinds.flatMap((kind) => {
      const misses = missesIn(document, kind, survey);
      return misses.map((miss, at) => ({ miss, kind, isLast: at === MAX_MISSES - 1 }));
    }).sort((a, b) => a.miss.reference.start - b.miss.reference.start));
}

function toLeftAlone({ document, reference }: Miss, { name, why }: Doubt): LeftAlone {
  const { kind, value: target, start } = reference;
  return { document, ...document.position(start), kind, target, doubt: name, why };
}

/** The one signal that is a fault: a reference that surely leads nowhere. */
export const find: Find<BrokenReferenceFact> = async (documents, survey) => {
  const misses = await missingReferences(documents, survey);
  const outcomes = await Promise.all(misses.map(async ({ miss, kind, isLast }) => {
    const evidence = evidenceFor(miss, kind, survey);
    const doubt = await judge(miss, kind, evidence, survey);
    if (doubt) return { miss, doubt };
    const finding = await toFinding(miss, kind, evidence, survey);
    if (isLast) finding.message += `; after ${MAX_MISSES} of its kind, the rest are not listed`;
    return { miss, finding };
  }));
  const findings: Finding<BrokenReferenceFact>[] = [];
  for (const { miss, doubt, finding } of outcomes) {
    if (finding) findings.push(finding);
    else survey.leftAlone?.push(toLeftAlone(miss, doubt!));
  }
  return findings;
};
