import type { Document } from "../../markdown/document.ts";
import { parseRange } from "../../project/manifests/version_range.ts";
import {
  type Declared,
  declaredVersions,
  VERSION_MANIFESTS,
} from "../../project/manifests/versions.ts";
import { lazy, memo } from "../../project/memo.ts";
import { ancestors, dirname } from "../../project/path.ts";
import { tellsOfThePast } from "../purpose.ts";
import { type Pin, pinsIn } from "../references/version_pins.ts";
import type { Finding, Signal } from "../signal.ts";

/** Documents that are about other versions by their nature. */
const OF_OTHER_VERSIONS =
  /migrat|upgrad|change-?log|release|history|news|versioned|rfc|proposal|meeting|tutorial|benchmark|licen[cs]e|third.?party|\d{4}-\d\d|(^|\/)(v\d+|\d+\.[\dx]+)[./-]/i;

function contradicts(declared: Declared, pin: Pin): boolean | undefined {
  const [actual, stated] = [
    parseRange(declared.version, declared.implied),
    parseRange(pin.version, pin.implied),
  ];
  if (!actual || !stated) return undefined;
  if (stated.high <= actual.low || actual.high <= stated.low) return true;
  // "18 or later" no longer holds once the manifest's own minimum has passed every 18.
  const floor = stated.high === Infinity ? parseRange(pin.version.replace(/^\D+/, "")) : undefined;
  return declared.role === "runtime" && actual.high === Infinity && floor !== undefined &&
    floor.high <= actual.low;
}

/** A document pins a version that a manifest contradicts. */
export const versionSkew: Signal = {
  name: "version_skew",
  summary: "A pinned version disagrees with a manifest",
  severity: "advice",
  find(documents, survey) {
    const keyOf = (name: string): string => name.toLowerCase().replaceAll("_", "-");
    const bySubject = (all: Declared[]): Map<string, Declared[]> =>
      Map.groupBy(all, ({ subject }) => keyOf(subject));
    const declaredIn = memo((folder: string) => bySubject(declaredVersions(survey.fs, folder)));
    const folders = new Set(VERSION_MANIFESTS.flatMap(survey.filesNamed).map(dirname));
    const packages = lazy(() =>
      bySubject(
        [...folders].filter((folder) => !/test|fixture|example|template/.test(folder))
          .flatMap((folder) => [...declaredIn(folder).values()].flat()).filter(({ role }) =>
            role === "project"
          ),
      )
    );
    const skewIn = (document: Document): Finding[] => {
      const above = ancestors(dirname(document.path)).filter((folder) => folders.has(folder)).map(
        declaredIn,
      );
      const lookUp = (name: string): Declared[] | undefined =>
        name === ""
          ? [...above[0]?.values() ?? []].find(([{ role }]) => role === "project")
          : above.find((declared) => declared.has(keyOf(name)))?.get(keyOf(name)) ??
            packages().get(keyOf(name));
      return pinsIn(document, lookUp).flatMap((pin) => {
        const known = pin.declared.filter((each) => contradicts(each, pin) !== undefined);
        const against = known.filter((each) => contradicts(each, pin));
        // A minimum that is too low is wrong whatever else agrees with it.
        if (
          against.length === 0 ||
          (against.length < known.length && !/^>/.test(pin.implied + pin.version))
        ) return [];
        const { subject, version: actual, source } = against[0];
        const fact = {
          ...document.position(pin.start),
          subject,
          stated: pin.version,
          actual,
          source,
        };
        return [{
          document,
          fact,
          message: `says ${subject} ${
            pin.implied === ">=" ? ">=" : ""
          }${pin.version}, but ${source} has ${actual}`,
        }];
      });
    };
    return folders.size === 0
      ? []
      : documents.filter(({ path }) => !OF_OTHER_VERSIONS.test(path) && !tellsOfThePast(path))
        .flatMap(skewIn);
  },
};
