import type { Document } from "../markdown/document.ts";
import type { Library } from "../markdown/library.ts";
import { type FileSystem, tryReadText, Unreadable } from "../project/file_system.ts";
import { type Ignore, ignoreRules } from "../project/ignore.ts";
import type { Config } from "../state/config.ts";
import { isAppendOnlyLog } from "./append_only_log.ts";

/** Folders that hold no project's documents, whatever the config says. */
const ALWAYS_PRUNED = [".dochygiene", ".cc-os", ".git", "node_modules"];

/** Why a document in scope was not scanned. */
export type SkipReason = "ignored" | "frozen" | "append_only_log" | Unreadable["reason"];

/** The first exclusion: folders that are never opened. */
export function prunedFolders(config: Config): Ignore {
  const patterns = [...config["scan.excluded_dirs"], ...ALWAYS_PRUNED];
  const rules = patterns.map((pattern) => `${pattern.replace(/^\.\//, "/").replace(/\/$/, "")}/`)
    .join("\n");
  return ignoreRules((folder) => folder === "" ? rules : undefined);
}

/** The other exclusions, in order: a function that gives a document, or why it is skipped. */
export function documentAdmitter(
  fs: FileSystem,
  library: Library,
): (path: string) => Document | SkipReason {
  const ignores = ignoreRules((folder) =>
    folder === "" ? tryReadText(fs, ".dochygiene-ignore") : undefined
  );
  return (path) => {
    if (ignores(path, false)) return "ignored";
    try {
      const document = library.read(path);
      if (document.field("hygiene")[0]?.toLowerCase() === "frozen") return "frozen";
      return isAppendOnlyLog(document) ? "append_only_log" : document;
    } catch (error) {
      if (error instanceof Unreadable) return error.reason;
      throw error;
    }
  };
}
