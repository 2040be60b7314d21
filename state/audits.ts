import { DAY_MS } from "../project/dates.ts";
import { asObject, parseJson } from "../project/json.ts";
import { STATE_FOLDER } from "./folder.ts";
import { readState, type StateStore, updateFields } from "./state_store.ts";
import type { StateWriter } from "./state_writer.ts";

/** It holds `{"version": 1, "guides": {PATH: ISO}}`. */
const AUDITS_FILE = `${STATE_FOLDER}/dochygiene/audits.json`;

/**
 * When each guide was last read against the code, in this checkout or the main one. A damaged file
 * holds no times, and a time far after `now` came from a wrong clock.
 */
export function lastAudits({ checkouts }: StateStore, now: Date): Map<string, Date> {
  const stored = checkouts.flatMap((fs) =>
    Object.entries(asObject(asObject(parseJson(readState(fs, AUDITS_FILE))).guides))
  );
  return new Map(
    stored.map(([path, time]) => [path, new Date(typeof time === "string" ? time : NaN)] as const)
      .filter(([, time]) => time.getTime() < now.getTime() + DAY_MS)
      .sort(([, a], [, b]) => a.getTime() - b.getTime()),
  );
}

/** Records that the guides at `paths` were read. */
export function recordAudits(writer: StateWriter, paths: string[], now: Date): void {
  const read = Object.fromEntries(paths.map((path) => [path, now.toISOString()]));
  updateFields(writer, AUDITS_FILE, ({ guides }) => ({ guides: { ...asObject(guides), ...read } }));
}
