import { type FileSystem, tryReadText } from "../project/file_system.ts";
import { leavesRoot } from "../project/path.ts";
import { type Config, folderSetting } from "./config.ts";

/** Where records go when a project names no folder. */
export const DEFAULT_ADR_FOLDER = "docs/adr";

/** The file in which adr-tools keeps the folder's name. */
export const ADR_DIR_FILE = ".adr-dir";

/** The names that projects give to a folder of decision records. */
export const ADR_FOLDER_NAME =
  /^\.?(m?adrs?|((architectur(e|al)|arch|design|tech(nical)?)[-_ ]?)?decisions?([-_ ]?(records?|logs?))?)$/i;

/** The folder that `.adr-dir` names, if any. It may lead out of the project. */
export function adrToolsFolder(fs: FileSystem): string | undefined {
  const line = tryReadText(fs, ADR_DIR_FILE)?.trim().split("\n", 1)[0];
  return line ? folderSetting(line) : undefined;
}

/** The project's folders of decision records: `adr.dir`, else `.adr-dir`, else the default. */
export function adrFolders(fs: FileSystem, config: Config): string[] {
  if (config["adr.dir"].length > 0) return [...new Set(config["adr.dir"])];
  const named = adrToolsFolder(fs);
  return [named === undefined || leavesRoot(named) ? DEFAULT_ADR_FOLDER : named];
}
