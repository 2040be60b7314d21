import { type FileSystem, readText, tryReadText, Unreadable } from "../project/file_system.ts";
import { join, leavesRoot } from "../project/path.ts";

/** Where a project's settings are. */
export const CONFIG_FILE = ".cc-os/config";

/** Every key with its default. The default's type is the key's type. */
export const DEFAULTS = {
  "status.suppress": [] as string[],
  "status.budget_ms": 1000,
  "reminder.days": 14,
  "adr.dir": [] as string[],
  "adr.shared_numbers": [] as string[],
  "scan.include": [] as string[],
  "scan.excluded_dirs": ["build", "vendor", "archive", "graphify-out"],
  "scan.disabled_signals": [] as string[],
  "scan.ignored_targets": [] as string[],
  "scan.churn_commits": 10,
  "scan.history_commits": 50_000,
  "hooks.disabled": [] as string[],
  "hooks.hand_back": "attended",
};

/** What the hook does for a working agent. `hooks.disabled` turns each off. */
export const FEATURES = ["stale-docs", "decisions"] as const;

/** One of `FEATURES`. */
export type Feature = typeof FEATURES[number];

/** The keys that take only certain words. */
const CHOICES: Record<string, readonly string[]> = {
  "hooks.disabled": FEATURES,
  "hooks.hand_back": ["attended", "always", "never"],
};

/** A project's settings. */
export type Config = typeof DEFAULTS;

/** A line that was not used. The explanation quotes none of it. */
export interface ConfigProblem {
  line: number;
  explanation: string;
}

/** The settings, and the lines that fell back to their defaults. */
export interface LoadedConfig {
  config: Config;
  problems: ConfigProblem[];
}

function unquote(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/, "$2");
}

/** A folder as people write it (`./docs\adr/`), as a project path. */
function folderSetting(text: string): string {
  return join(unquote(text).replaceAll("\\", "/"));
}

/** The key that a line sets. */
export function settingKey(line: string): string {
  return line.split("=", 1)[0].trim().toLowerCase();
}

/** Splits at commas. One inside braces belongs to a glob. */
export function splitList(value: string): string[] {
  return value.split(/,(?![^{}]{0,200}\})/);
}

/** Sets one key from `line`, or says what is wrong with the line. */
function assign(config: Config, line: string): string | undefined {
  if (!line.includes("=")) return "write it as key = value";
  const key = settingKey(line) as keyof Config;
  if (!Object.hasOwn(DEFAULTS, key)) return "its key is unknown; correct or remove it";
  const value = line.slice(line.indexOf("=") + 1).replace(/\s#.*/s, "");
  let parsed: number | string | string[];
  if (typeof DEFAULTS[key] === "number") {
    const least = key === "reminder.days" ? 0 : 1;
    parsed = /^\d{1,9}$/.test(unquote(value)) ? Number(unquote(value)) : -1;
    if (parsed < least) return `give ${key} a whole number from ${least} up`;
  } else {
    parsed = splitList(value).map((item) => item.trim().replace(/^["']|["']$/g, "")).filter(
      Boolean,
    );
    if (key === "adr.dir") {
      parsed = parsed.map(folderSetting);
      if (parsed.some(leavesRoot)) return "give adr.dir folders inside the project";
    }
    if (CHOICES[key]) {
      const words = parsed.map((word) => word.toLowerCase());
      const takesOne = typeof DEFAULTS[key] === "string";
      if (words.some((word) => !CHOICES[key].includes(word)) || (takesOne && words.length !== 1)) {
        return `give ${key} ${takesOne ? "one" : "any"} of ${CHOICES[key].join(", ")}`;
      }
      parsed = takesOne ? words[0] : words;
    }
  }
  Object.assign(config, { [key]: parsed });
}

/** Reads `key = value` lines. */
export function parseConfig(text: string): LoadedConfig {
  const loaded: LoadedConfig = { config: { ...DEFAULTS }, problems: [] };
  text.split("\n").forEach((line, at) => {
    const explanation = /^\s*(#|$)/.test(line) ? undefined : assign(loaded.config, line);
    if (explanation) loaded.problems.push({ line: at + 1, explanation });
  });
  return loaded;
}

/** The project's settings. */
export function loadConfig(fs: FileSystem): LoadedConfig {
  try {
    const hasFile = fs.stat(CONFIG_FILE) !== undefined;
    return parseConfig((hasFile && readText(fs, CONFIG_FILE)) || "");
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const explanation = "it cannot be read; make it a small, readable file";
    return { config: { ...DEFAULTS }, problems: [{ line: 1, explanation }] };
  }
}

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
