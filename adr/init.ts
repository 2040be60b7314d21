import { type FileSystem, locate, tryReadText } from "../project/file_system.ts";
import { isWithin } from "../project/path.ts";
import {
  adrFolders,
  adrToolsFolder,
  type Config,
  CONFIG_FILE,
  DEFAULT_ADR_FOLDER,
  settingKey,
} from "../state/config.ts";
import { readCollection } from "./collection.ts";
import { discover } from "./discover.ts";
import { indexIn } from "./file_names.ts";
import { indexOf, recordsBelow } from "./reading/index_page.ts";
import type { DecisionRecord } from "./record.ts";
import { Draft } from "./writing/draft.ts";
import { updateIndex } from "./writing/index_edits.ts";
import type { Outcome } from "./writing/outcome.ts";
import { newlyShared, saveFolders, saveSharedNumbers } from "./writing/settings.ts";

/** What `init` does and finds. */
export interface Adoption extends Outcome {
  folders: string[];
  records: DecisionRecord[];
  /** Folders and logs of records that stay as they are. */
  others: string[];
}

/**
 * Allows the numbers that records share when their folder is adopted; later duplicates are mistakes.
 * A marked block shows that a folder was adopted. An index kept by hand gets none, so there the
 * setting itself shows it, and is written even when it is empty.
 */
function allowOldDuplicates(
  draft: Draft,
  config: Config,
  folders: string[],
  records: DecisionRecord[],
): void {
  const hasSetting = !!tryReadText(draft, CONFIG_FILE)?.split("\n")
    .some((line) => settingKey(line) === "adr.shared_numbers");
  const fresh = folders.map((folder) => ({ folder, ...indexOf(draft, folder, records) }))
    .filter(({ block, isByHand }) => !block && !(isByHand && hasSetting));
  const shared = newlyShared(config, fresh.flatMap(({ folder }) => recordsBelow(folder, records)));
  if (shared.length > 0 || fresh.some(({ isByHand }) => isByHand)) {
    saveSharedNumbers(draft, config, shared);
  }
}

/** Plans to adopt records where they lie, or to start the default folder. */
export function planInit(fs: FileSystem, config: Config): Adoption {
  const named = adrFolders(fs, config);
  const isNamed = config["adr.dir"].length > 0 || adrToolsFolder(fs) !== undefined;
  const found = discover(fs);
  const isSetUp = named.some((folder) => indexIn(fs, folder)) &&
    readCollection(fs, named).length > 0;
  const folders = isNamed || isSetUp || found.folders.length === 0 ? named : found.folders;
  const records = readCollection(fs, folders);
  const indexed = folders.filter((folder) => locate(fs, folder)?.kind !== "file");

  const draft = new Draft(fs);
  saveFolders(draft, config, folders, isNamed ? named[0] : DEFAULT_ADR_FOLDER);
  allowOldDuplicates(draft, config, indexed, records);
  const notices = indexed.flatMap((folder) => updateIndex(draft, folder, records));
  const others = [...found.folders, ...found.logs]
    .filter((place) => !folders.some((folder) => isWithin(folder, place)));
  return { plan: draft.toPlan(), notices, folders, records, others };
}
