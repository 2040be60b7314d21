import { type Day, DAY_MS } from "../project/dates.ts";
import { disk } from "../project/disk.ts";
import { decode } from "../project/encoding.ts";
import type { FileSystem } from "../project/file_system.ts";
import { asObject, parseJson } from "../project/json.ts";
import { child } from "../project/path.ts";
import { mainCheckout } from "../project/root.ts";
import { markerFiles, snoozedThrough } from "./markers.ts";
import { readState, STATE_FOLDER, type StateWriter } from "./state_folder.ts";

const HYGIENE = `${STATE_FOLDER}/dochygiene`;
const STATE_FILE = `${HYGIENE}/state.json`;
const LEGACY_STATE_FILE = ".dochygiene/state.json";

/** The report pair's path, without the extension. */
export const REPORT = `${HYGIENE}/report`;

/** The moments that cc-os remembers. */
export type Timestamp = "last_check" | "last_clean" | "last_reminded";

/** What a project remembers between runs. A linked worktree also hears the main checkout. */
export class StateStore {
  readonly #checkouts: FileSystem[];

  constructor(readonly fs: FileSystem) {
    const main = mainCheckout(fs);
    this.#checkouts = main === undefined ? [fs] : [fs, disk(main)];
  }

  /** The latest time on record. One far after `now` came from a wrong clock, and does not count. */
  timestamp(name: Timestamp, now: Date): Date | undefined {
    const times = this.#checkouts
      .flatMap((fs) => [STATE_FILE, LEGACY_STATE_FILE].map((path) => readState(fs, path)))
      .map((text) => asObject(parseJson(text))[name])
      .map((value) => typeof value === "string" ? Date.parse(value) : NaN)
      .filter((time) => time < now.getTime() + DAY_MS);
    return times.length > 0 ? new Date(Math.max(...times)) : undefined;
  }

  /** The last day on which `check` stays quiet, if it was ever snoozed. */
  snoozedThrough(check: string): Day | undefined {
    return this.#checkouts.flatMap((fs) => snoozedThrough(fs, check) ?? []).sort().at(-1);
  }

  /** The file that silences `check`: a marker, or the check's own `legacyFile`. */
  suppressedBy(check: string, legacyFile?: string): string | undefined {
    for (const fs of this.#checkouts) {
      const legacy = legacyFile !== undefined && fs.stat(legacyFile) ? legacyFile : undefined;
      const file = markerFiles(fs, "suppress", check)[0] ?? legacy;
      if (file) return fs === this.fs ? file : `${file} in the main checkout`;
    }
  }

  /** The parsed `report.json` of the last check of the whole project. */
  lastReport(): unknown {
    return parseJson(this.#checkouts.map((fs) => readState(fs, `${REPORT}.json`)).find(Boolean));
  }
}

/** Sets one timestamp. Every other field stays, known or not. */
export function recordTimestamp(writer: StateWriter, name: Timestamp, now: Date): void {
  // A file that cannot be read throws here, rather than lose its fields.
  const isFile = writer.fs.stat(STATE_FILE)?.kind === "file";
  const stored = asObject(isFile && parseJson(decode(writer.fs.read(STATE_FILE))));
  const state = { version: 1, ...stored, [name]: now.toISOString() };
  writer.write(STATE_FILE, JSON.stringify(state, null, 2) + "\n");
}

/** Replaces every earlier report with this pair. */
export function recordReport(writer: StateWriter, json: string, markdown: string): void {
  writer.write(`${REPORT}.json`, json);
  writer.write(`${REPORT}.md`, markdown);
  for (const name of writer.fs.list(HYGIENE)?.keys() ?? []) {
    if (/^report.+\.(md|json)$/.test(name)) writer.remove(child(HYGIENE, name));
  }
}
