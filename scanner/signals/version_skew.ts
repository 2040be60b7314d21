import type { Document } from "../../markdown/document.ts";
import { parseRange } from "../../project/manifests/version_range.ts";
import type { Declared } from "../../project/manifests/versions.ts";
import { dirname } from "../../project/path.ts";
import type { VersionSkewFact } from "../facts.ts";
import type { Find, Finding } from "../signal.ts";
import { Declarations } from "../versions/declarations.ts";
import { EXCEPTIONS } from "../versions/exceptions.ts";
import { type Pin, pinsIn } from "../versions/pins.ts";

/** How a pin stands to one declaration. "too_low" is a minimum that the manifest's own has passed. */
function compare(pin: Pin, declared: Declared): "agrees" | "differs" | "too_low" | "unknown" {
  const actual = parseRange(declared.version, declared.implied);
  const stated = parseRange(pin.version, pin.implied);
  if (!actual || !stated) return "unknown";
  if (stated.high <= actual.low || actual.high <= stated.low) return "differs";
  const areMinimums = declared.role === "runtime" && actual.high === Infinity &&
    stated.high === Infinity;
  // "18 or later" no longer holds once the manifest asks for more than every 18.
  return areMinimums && parseRange(pin.version)!.high <= actual.low ? "too_low" : "agrees";
}

/** The declaration that contradicts a pin, unless another bears it out. */
function contradiction(pin: Pin, declarations: Declarations): Declared | undefined {
  const having = (verdict: string, among: Declared[]): Declared | undefined =>
    among.find((declared) => compare(pin, declared) === verdict);
  // A minimum that is too low is wrong whatever else agrees with it.
  const found = having("too_low", pin.declared) ??
    (having("agrees", pin.declared) ? undefined : having("differs", pin.declared));
  if (found?.role !== "dependency") return found;
  // A guide to several packages may mean any of them.
  const below = declarations.within(dirname(pin.document.path), found.subject);
  return having("agrees", below) ? undefined : found;
}

function toFinding(pin: Pin, { subject, version, source }: Declared): Finding<VersionSkewFact> {
  const { document, start, implied, version: stated } = pin;
  const operator = implied === ">=" || implied === "~=" ? implied : "";
  return {
    document,
    fact: { ...document.position(start), subject, stated, actual: version, source },
    message: `says ${subject} ${operator}${stated}, but ${source} has ${version}`,
  };
}

/** The skew in one document, with one finding for each subject on a line. */
function skewIn(document: Document, declarations: Declarations): Finding<VersionSkewFact>[] {
  const findings = pinsIn(document, declarations.lookUpFrom(dirname(document.path)))
    .flatMap((pin) => {
      const isClaim = !EXCEPTIONS.some(({ applies }) => applies(pin));
      const declared = isClaim && contradiction(pin, declarations);
      return declared ? [toFinding(pin, declared)] : [];
    });
  const byLine = Map.groupBy(findings, ({ fact }) => `${fact.line} ${fact.subject}`);
  return [...byLine.values()].map(([first]) => first);
}

/** A document pins a version that a manifest contradicts. */
export const find: Find<VersionSkewFact> = (documents, survey) => {
  const declarations = new Declarations(survey);
  if (declarations.folders.size === 0) return [];
  return survey.repository.flatMap(
    documents.filter(({ path }) => survey.purposeOf(path) === "current"),
    (document) => skewIn(document, declarations),
  );
};
