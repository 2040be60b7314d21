import { editOrCreateFile, type EditPlan } from "../project/edit_plan.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
import { isWithin } from "../project/path.ts";
import {
  adrFolders,
  adrToolsFolder,
  type Config,
  CONFIG_FILE,
  DEFAULT_ADR_FOLDER,
} from "../state/config.ts";
import { configEdits } from "../state/config_edits.ts";
import { readCollection } from "./collection.ts";
import { discover } from "./discover.ts";
import { planIndex } from "./index_page.ts";
import { indexIn, sharedNumbers } from "./file_names.ts";
import type { DecisionRecord } from "./record.ts";

/** Records the folders where they differ from `implied`, and the numbers that `adopted` already share. */
export function planSettings(
  fs: FileSystem,
  config: Config,
  folders: string[],
  implied: string,
  adopted: DecisionRecord[],
): EditPlan {
  const values: Partial<Config> = {};
  const current = config["adr.dir"].length > 0 ? config["adr.dir"] : [implied];
  if (folders.join() !== current.join()) values["adr.dir"] = folders;
  const shared = sharedNumbers(adopted.map(({ file }) => file), config["adr.shared_numbers"]).map((
    { number },
  ) => number);
  if (shared.length > 0) {
    values["adr.shared_numbers"] = [...new Set([...config["adr.shared_numbers"], ...shared])];
  }
  return Object.keys(values).length > 0
    ? editOrCreateFile(fs, CONFIG_FILE, (text) => configEdits(text, values))
    : [];
}

/** What `init` does and finds. */
export interface Adoption {
  plan: EditPlan;
  folders: string[];
  records: DecisionRecord[];
  /** Folders and logs of records that stay as they are. */
  others: string[];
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
  // Numbers that came to be shared after a folder was adopted are mistakes, not history.
  const adopted = folders.filter((folder) => locate(fs, folder)?.kind !== "file").map((folder) =>
    planIndex(fs, folder, records)
  );
  const isFirstTime = adopted.flat().some(({ path }) => path.endsWith(".gitattributes"));
  const settings = planSettings(
    fs,
    config,
    folders,
    isNamed ? named[0] : DEFAULT_ADR_FOLDER,
    isFirstTime ? records : [],
  );
  return {
    plan: [...adopted.flat(), ...settings],
    folders,
    records,
    others: [...found.folders, ...found.logs].filter((place) =>
      !folders.some((folder) => isWithin(folder, place))
    ),
  };
}
