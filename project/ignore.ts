import { decode } from "./encoding.ts";
import { type FileSystem, tryReadText, unlessUnreadable } from "./file_system.ts";
import { compileGlob, type Glob, nameMatcher } from "./glob.ts";
import type { Launch } from "./launch.ts";
import { memo } from "./memo.ts";
import { child, dirname, resolve } from "./path.ts";
import { commonGitFolder } from "./root.ts";

/** Whether a project path is ignored, by a rule of its own or of a folder above it. */
export type Ignore = (path: string, isFolder: boolean) => boolean;

interface Rule {
  matches: Glob;
  keeps: boolean;
  foldersOnly: boolean;
}

const MAX_PATTERN_LENGTH = 4096;

function parseRules(text: string, folder: string): Rule[] {
  const depth = folder === "" ? 0 : folder.split("/").length;
  return text.split("\n").flatMap((line): Rule[] => {
    const trimmed = line.trimEnd();
    if (trimmed === "" || line[0] === "#" || line.length > MAX_PATTERN_LENGTH) return [];
    const pattern = line.slice(0, trimmed.length + (trimmed.endsWith("\\") ? 1 : 0));
    const body = pattern.replace(/^!|\/$/g, "");
    const traits = { keeps: pattern[0] === "!", foldersOnly: pattern.endsWith("/") };
    if (body.includes("/")) {
      const glob = compileGlob(body.replace(/^\//, ""));
      return [{ ...traits, matches: (names) => glob(names.slice(depth)) }];
    }
    const matchesName = nameMatcher(body);
    return [{ ...traits, matches: (names) => matchesName(names[names.length - 1]) }];
  });
}

/** Applies gitignore syntax. `textIn` gives each folder's rules; deeper and later ones win. */
export function ignoreRules(textIn: (folder: string) => string | undefined): Ignore {
  const rulesIn = memo((folder: string): Rule[] => {
    const above = folder === "" ? [] : rulesIn(dirname(folder));
    const text = textIn(folder);
    return text ? above.concat(parseRules(text, folder)) : above;
  });
  const ignoresFolder = memo((folder: string): boolean => folder !== "" && ignores(folder, true));
  const ignores: Ignore = (path, isFolder) => {
    const names = path.split("/");
    // No real path is this deep, and each level is a level of recursion.
    if (names.length > 1000) return false;
    if (ignoresFolder(dirname(path))) return true;
    const last = rulesIn(dirname(path))
      .findLast((rule) => (isFolder || !rule.foldersOnly) && rule.matches(names));
    return last?.keeps === false;
  };
  return ignores;
}

/** What git ignores: each folder's `.gitignore`, on top of the `personal` rules. */
export function gitIgnore(fs: FileSystem, personal = ""): Ignore {
  return ignoreRules((folder) => {
    const path = child(folder, ".gitignore");
    const own = fs.stat(path)?.kind === "file" ? tryReadText(fs, path) : undefined;
    return folder === "" ? `${personal}\n${own ?? ""}` : own;
  });
}

/**
 * The user's global ignore file and the clone's `info/exclude`. Without an `excludesFile` from git
 * itself, it is looked up in the usual config files, whose includes are not followed.
 */
export function personalIgnoreRules(fs: FileSystem, launch: Launch, excludesFile?: string): string {
  const text = (path: string): string => unlessUnreadable(() => decode(fs.read(path))) ?? "";
  const common = commonGitFolder(fs);
  const home = launch.home ?? fs.root;
  const gitHome = `${launch.configHome ?? `${home}/.config`}/git`;
  excludesFile ??= [`${common}/config`, `${home}/.gitconfig`, `${gitHome}/config`]
    .map((config) => /^[ \t]*excludesfile[ \t]*=[ \t]*"?([^"\n]+)/im.exec(text(config))?.[1].trim())
    .find(Boolean)?.replace(/^~/, () => home);
  const global = resolve(fs.root, excludesFile ?? `${gitHome}/ignore`);
  return `${text(global)}\n${text(`${common}/info/exclude`)}`;
}

/** Whether `path` would be ignored as a file or as a folder: the test for what does not exist. */
export function wouldIgnore(ignores: Ignore, path: string): boolean {
  return ignores(path, false) || ignores(path, true);
}
