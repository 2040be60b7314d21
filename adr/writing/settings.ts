import { type Config, CONFIG_FILE } from "../../state/config.ts";
import { configEdits } from "../../state/config_edits.ts";
import { sharedNumbers } from "../shared_numbers.ts";
import type { DecisionRecord } from "../record.ts";
import type { Draft } from "./draft.ts";

/** Sets `adr.dir` to `folders`, unless they are what the project means without it: `implied`. */
export function saveFolders(
  draft: Draft,
  config: Config,
  folders: string[],
  implied: string,
): void {
  const current = config["adr.dir"].length > 0 ? config["adr.dir"] : [implied];
  if (folders.join() === current.join()) return;
  draft.editOrCreate(CONFIG_FILE, (text) => configEdits(text, { "adr.dir": folders }));
}

/** The numbers that `records` share and the settings do not yet allow. */
export function newlyShared(config: Config, records: DecisionRecord[]): string[] {
  const files = records.filter(({ isEntry }) => !isEntry).map(({ file }) => file);
  return [
    ...new Set(sharedNumbers(files, config["adr.shared_numbers"]).map(({ number }) => number)),
  ];
}

/** Adds `numbers` to `adr.shared_numbers`, which is written even if that leaves it empty. */
export function saveSharedNumbers(draft: Draft, config: Config, numbers: string[]): void {
  const all = [...config["adr.shared_numbers"], ...numbers];
  draft.editOrCreate(CONFIG_FILE, (text) => configEdits(text, { "adr.shared_numbers": all }));
}
