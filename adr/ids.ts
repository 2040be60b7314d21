import { slugOf } from "../markdown/anchors.ts";
import { ancestors, isWithin, join, relative } from "../project/path.ts";
import { UserError } from "../project/user_error.ts";
import { bareNumber } from "./names.ts";
import type { Reading } from "./record.ts";
import type { DecisionRecord } from "./relations.ts";

/** Each record takes the shortest of its names that no other has. */
export function assignIds(readings: Reading[]): string[] {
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

/** The one record that `id` means: its id, its number however padded, or its file. */
export function recordById(records: DecisionRecord[], id: string): DecisionRecord {
  const number = /^(?:[a-z-]*adr[-_ ]?|#)?(\d+)$/i.exec(id)?.[1];
  const found = [
    records.filter((record) => record.id === id),
    records.filter((record) =>
      number && record.number && bareNumber(record.number) === bareNumber(number)
    ),
    records.filter(({ file, name }) =>
      name.whole === id || `/${file}`.endsWith(`/${id}`) || name.whole.startsWith(`${id}-`)
    ),
  ].find((matches) => matches.length > 0) ?? [];
  if (found.length === 0) throw new UserError(`no record has the id "${id}"; see cc-os adr list`);
  if (found.length === 1) return found[0];
  const candidates = found.slice(0, 20).map((record) => `${record.id} (${record.file})`).join(", ");
  throw new UserError(`the id "${id}" is ambiguous; use one of: ${candidates}`);
}
