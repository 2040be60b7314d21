import { DAY_MS } from "../project/dates.ts";
import { disk } from "../project/disk.ts";
import { decode } from "../project/encoding.ts";
import { type FileSystem, unlessUnreadable } from "../project/file_system.ts";
import { asObject, type JsonObject, parseJson } from "../project/json.ts";
import { child } from "../project/path.ts";
import { mainCheckout } from "../project/root.ts";
import { STATE_FOLDER } from "./folder.ts";
import type { StateWriter } from "./state_writer.ts";

const HYGIENE = `${STATE_FOLDER}/dochygiene`;
const STATE_FILE = `${HYGIENE}/state.json`;
const LEGACY_STATE_FILE = ".dochygiene/state.json";

/** The report pair's path, without the extension. */
export const REPORT = `${HYGIENE}/report`;

/** The moments that cc-os remembers. */
export type Timestamp = "last_check" | "last_clean" | "last_reminded";

/** The text of a regular file. A symlink or a pipe holds no state. */
export function readState(fs: FileSystem, path: string): string | undefined {
  return fs.stat(path)?.kind === "file" ? unlessUnreadable(() => decode(fs.read(path))) : undefined;
}

/** What a project remembers between runs. A linked worktree also hears the main checkout. */
export class StateStore {
  /** This checkout, then the main one if that is another. */
  readonly checkouts: FileSystem[];

  constructor(readonly fs: FileSystem) {
    const main = mainCheckout(fs);
    this.checkouts = main === undefined ? [fs] : [fs, disk(main)];
  }

  /** The latest times on record. One far after `now` came from a wrong clock, and does not count. */
  timestamps(now: Date): Partial<Record<Timestamp, Date>> {
    const stored = this.checkouts
      .flatMap((fs) =>
        [STATE_FILE, LEGACY_STATE_FILE].map((path) => asObject(parseJson(readState(fs, path))))
      );
    const latest = (name: Timestamp): Date | undefined => {
      const times = stored.map((state) =>
        typeof state[name] === "string" ? Date.parse(state[name] as string) : NaN
      )
        .filter((time) => time < now.getTime() + DAY_MS);
      return times.length > 0 ? new Date(Math.max(...times)) : undefined;
    };
    return {
      last_check: latest("last_check"),
      last_clean: latest("last_clean"),
      last_reminded: latest("last_reminded"),
    };
  }

  /** The parsed `report.json` of the last check of the whole project. */
  lastReport(): unknown {
    return parseJson(this.checkouts.map((fs) => readState(fs, `${REPORT}.json`)).find(Boolean));
  }
}

/** Sets some fields of a JSON file. Every other field stays, known or not. */
export function updateFields(
  writer: StateWriter,
  path: string,
  fieldsFor: (stored: JsonObject) => JsonObject,
): void {
  // A file that cannot be read throws here, rather than lose its fields.
  const isFile = writer.fs.stat(path)?.kind === "file";
  const stored = asObject(isFile && parseJson(decode(writer.fs.read(path))));
  writer.write(
    path,
    JSON.stringify({ version: 1, ...stored, ...fieldsFor(stored) }, null, 2) + "\n",
  );
}

/** Sets one timestamp. */
export function recordTimestamp(writer: StateWriter, name: Timestamp, now: Date): void {
  updateFields(writer, STATE_FILE, () => ({ [name]: now.toISOString() }));
}

/** Replaces every earlier report with this pair. */
export function recordReport(writer: StateWriter, json: string, markdown: string): void {
  writer.write(`${REPORT}.json`, json);
  writer.write(`${REPORT}.md`, markdown);
  for (const name of writer.fs.list(HYGIENE)?.keys() ?? []) {
    if (/^report.+\.(md|json)$/.test(name)) writer.remove(child(HYGIENE, name));
  }
}
