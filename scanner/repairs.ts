import { editFile, type EditPlan } from "../project/edit_plan.ts";
import type { FileSystem } from "../project/file_system.ts";
import type { Finding } from "./signal.ts";

/** The plan that mends every finding that has one right answer. */
export function planRepairs(fs: FileSystem, findings: Finding[]): EditPlan {
  const byDocument = Map.groupBy(
    findings.filter(({ repair }) => repair),
    ({ document }) => document,
  );
  return [...byDocument].flatMap(([{ path, text }, repairable]) =>
    editFile(
      fs,
      path,
      text,
      repairable.flatMap(({ repair, relabels = [] }) => [repair!, ...relabels]),
    )
  );
}
