import { lazy } from "../project/memo.ts";
import { dirname } from "../project/path.ts";
import { withAlikeDigits } from "./file_names.ts";
import { bareNumber, seriesOf } from "./reading/numbers.ts";
import { COMPANION, mayBeRecord, numberIn } from "./reading/record_name.ts";
import { namesAmong } from "./reading/sibling_names.ts";

/** Records in one folder that have the same number. */
export interface SharedNumber {
  number: string;
  files: string[];
}

/** The numbers that several of `files` have, apart from the `allowed` ones. */
export function sharedNumbers(files: string[], allowed: string[] = []): SharedNumber[] {
  const nameOf = namesAmong(files);
  const excused = new Set(allowed.map(bareNumber));
  const names = withAlikeDigits(files).filter(mayBeRecord)
    .map((file) => ({ file, name: nameOf(file) }))
    .map(({ file, name }) => ({ ...name, file, number: numberIn(name) }))
    .filter(({ number }) => number && !excused.has(bareNumber(number)));
  const groups = Map.groupBy(
    names,
    ({ folder, prefix, number }) => `${folder}/${seriesOf(prefix)}/${bareNumber(number!)}`,
  );
  // `0007-queues/01-context.md` is a chapter of the record in that folder's README.
  const recordFolders = lazy(() =>
    new Set(files.filter((file) => nameOf(file).folder !== dirname(file)).map(dirname))
  );
  return [...groups.values()]
    .filter((group) => new Set(group.map(({ whole }) => whole.replace(COMPANION, ""))).size > 1)
    .filter(([{ folder, number }]) => number!.length > 2 || !recordFolders().has(folder))
    .map((group) => ({ number: group[0].number!, files: group.map(({ file }) => file) }));
}
