import { type Day, localDay } from "../project/dates.ts";
import type { FileSystem } from "../project/file_system.ts";
import { child } from "../project/path.ts";
import { STATE_FOLDER } from "./folder.ts";
import { readState } from "./state_store.ts";
import type { StateWriter } from "./state_writer.ts";

const MARKERS = `${STATE_FOLDER}/status`;

/** A marker either quiets a check until a day or silences it for good. */
export type MarkerKind = "snooze" | "suppress";

/** The marker files that one checkout has for a check, in today's layout and the older one. */
function markerFiles(fs: FileSystem, kind: MarkerKind, check: string): string[] {
  return [MARKERS, STATE_FOLDER].map((folder) => `${folder}/${kind}-${check}`)
    .filter((path) => fs.stat(path)?.kind === "file");
}

/** The last day on which the check stays quiet. A marker in another format counts by its age. */
export function snoozeMarker(checkouts: FileSystem[], check: string): Day | undefined {
  return checkouts.flatMap((fs) =>
    markerFiles(fs, "snooze", check).map((path) => {
      const text = readState(fs, path)?.trim() ?? "";
      if (/^\d{4}-\d\d-\d\d$/.test(text)) return text;
      return localDay(fs.stat(path)?.modified ?? new Date(0));
    })
  ).sort().at(-1);
}

/** The file that silences a check: a marker, or the check's own `legacyFile`. */
export function suppressMarker(
  checkouts: FileSystem[],
  check: string,
  legacyFile?: string,
): string | undefined {
  for (const fs of checkouts) {
    const legacy = legacyFile !== undefined && fs.stat(legacyFile) ? legacyFile : undefined;
    const file = markerFiles(fs, "suppress", check)[0] ?? legacy;
    if (file) return fs === checkouts[0] ? file : `${file} in the main checkout`;
  }
}

/** Quiets a check through `day`. */
export function snooze(writer: StateWriter, check: string, day: Day): void {
  migrate(writer);
  writer.write(`${MARKERS}/snooze-${check}`, `${day}\n`);
}

/** Silences a check. */
export function suppress(writer: StateWriter, check: string): void {
  migrate(writer);
  writer.write(`${MARKERS}/suppress-${check}`, "");
}

/** Lets a check speak again, whether it was suppressed or snoozed. */
export function unsuppress(writer: StateWriter, check: string): void {
  migrate(writer);
  writer.remove(`${MARKERS}/suppress-${check}`);
  writer.remove(`${MARKERS}/snooze-${check}`);
}

/** Moves markers that lie directly in `.cc-os/` into `status/`. */
function migrate(writer: StateWriter): void {
  for (const [name, kind] of writer.fs.list(STATE_FOLDER) ?? []) {
    const [, marker, check] = /^(snooze|suppress)-(.+)$/.exec(name) ?? [];
    if (kind !== "file" || !marker) continue;
    const text = marker === "snooze" ? `${snoozeMarker([writer.fs], check)}\n` : "";
    writer.write(child(MARKERS, name), text);
    writer.remove(child(STATE_FOLDER, name));
  }
}
