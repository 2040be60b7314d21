import type { Document } from "../../markdown/document.ts";
import { memo } from "../../project/memo.ts";
import { isOfThePast } from "../purpose.ts";
import type { Survey } from "../survey.ts";
import { generated, livesElsewhere, notCheckedOut } from "./doubts/absent_by_design.ts";
import { cameWithASkill } from "./doubts/licensed_skills.ts";
import {
  describesThePast,
  finished,
  generatedPage,
  instructionsUnderTest,
  notOursToMend,
  spilledSample,
  testData,
} from "./doubts/purpose.ts";
import type { Doubt, Evidence, Kind } from "./kind.ts";
import type { Miss } from "./reference.ts";

/** The doubts of a kind, in the order in which they are tried. */
export const doubtsOf: (kind: Kind) => Doubt[] = memo((kind) => [
  testData,
  notOursToMend,
  ...kind.readsThePast ? [] : [describesThePast, finished],
  instructionsUnderTest,
  generatedPage,
  spilledSample,
  livesElsewhere,
  notCheckedOut,
  ...kind.doubts,
  cameWithASkill,
  // Last, since it asks git about every miss that reaches it.
  generated,
]);

/** Whether a document, for what it is, can have no fault of this kind. */
export function isExempt({ path }: Document, kind: Kind, survey: Survey): boolean {
  const purpose = survey.purposeOf(path);
  return purpose === "sample" || purpose === "borrowed" ||
    (isOfThePast(purpose) && !kind.readsThePast);
}

async function isOutranked({ despite }: Doubt, evidence: Evidence): Promise<boolean> {
  if (despite === "existed") return false;
  const verdict = await evidence.verdict();
  return verdict !== "nothing" && verdict !== despite;
}

/**
 * The first reason to leave a miss alone, or undefined if it is a fault. A document's purpose
 * outranks git's evidence, which outranks the doubts that do not say otherwise.
 */
export async function judge(
  miss: Miss,
  kind: Kind,
  evidence: Evidence,
  survey: Survey,
): Promise<Doubt | undefined> {
  for (const doubt of doubtsOf(kind)) {
    if (doubt.mayLapse && survey.options.isBaseline) continue;
    const applies = doubt.applies(miss, survey, evidence);
    if (applies !== false && await applies && !await isOutranked(doubt, evidence)) return doubt;
  }
}
