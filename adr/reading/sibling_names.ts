// What one name leaves open, the names beside it settle.

import { lazy, memo } from "../../project/memo.ts";
import { dirname, stem } from "../../project/path.ts";
import { mayBeRecord, NUMBERED, type RecordName, recordName } from "./record_name.ts";

/**
 * The prefixes that `siblings` are numbered behind. `K-10-lead` is numbered beside `K-09-zinc`, or
 * where most names are like it. Tickets such as `PROJ-4711` are not: a series starts low or counts on.
 */
function seriesAmong(siblings: string[]): Set<string> {
  const found = siblings.map((file) => NUMBERED.exec(stem(file))).filter((match) => !!match);
  const series = [...Map.groupBy(found, (match) => match![1])].filter(([prefix, members]) => {
    if (members.some((match) => /^0\d/.test(match![2]))) return true;
    const numbers = new Set(members.map((match) => Number(match![2])));
    const isUsual = members.length * 2 > siblings.length &&
      (members.length > 1 || /^[A-Z]+-$/.test(prefix));
    const followed = [...numbers].filter((number) => numbers.has(number + 1));
    return isUsual &&
      (followed.length * 2 >= numbers.size || members.some((match) => match![2].length < 3));
  });
  return new Set(series.map(([prefix]) => prefix));
}

/** Whether the digits after a date are a sequence in `siblings`: in several, and in most dated ones. */
function haveSequences(siblings: string[]): boolean {
  const dated = siblings.map((file) => recordName(file)).filter(({ day }) => day);
  const counted = dated.filter(({ sequence }) => sequence).length;
  return counted > 1 && counted * 2 > dated.length;
}

/** As `recordName`, for a path among `files`. */
export function namesAmong(files: string[]): (path: string) => RecordName {
  const byFolder = lazy(() => Map.groupBy(files.filter(mayBeRecord), dirname));
  const seriesIn = memo((folder: string) => seriesAmong(byFolder().get(folder) ?? []));
  const hasSequences = memo((folder: string) => haveSequences(byFolder().get(folder) ?? []));
  return (path) => {
    const name = recordName(path, (folder, prefix) => seriesIn(folder).has(prefix));
    return name.mayBeTitle && hasSequences(name.folder) ? { ...name, mayBeTitle: false } : name;
  };
}
