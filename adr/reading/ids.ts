import { slugOf } from "../../markdown/anchors.ts";
import { ancestors, isWithin, join, relative } from "../../project/path.ts";
import type { ParsedRecord } from "./parse_record.ts";

/** Each record takes the shortest of its names that no other has. */
export function assignIds(readings: ParsedRecord[]): string[] {
  const top =
    ancestors(readings[0]?.name.folder ?? "").find((folder) =>
      readings.every(({ name }) => isWithin(folder, name.folder))
    ) ?? "";
  const choices = readings.map(({ name, number, heading, isEntry, page }, at) => {
    const folder = relative(top, name.folder);
    const whole = isEntry
      ? [number ?? heading.day, slugOf(heading.title)].filter(Boolean).join("-")
      : name.whole;
    const short = number ?? whole;
    return [
      short,
      join(folder, short),
      join(folder, whole),
      isEntry ? `${whole}-${at + 1}` : page.file,
    ];
  });
  const keyOf = (id: string): string => id.replace(/(^|\/)0+(?=\d+$)/, "$1");
  const holders = Map.groupBy(
    choices.flatMap((names) => [...new Set(names.map(keyOf))]),
    (key) => key,
  );
  return choices.map((names) =>
    names.find((name) => holders.get(keyOf(name))!.length === 1) ?? names[3]
  );
}
