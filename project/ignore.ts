// git's ignore rules, for where git cannot be asked: without git, at the start of a session, in a
// past commit, and for `.dochygiene-ignore`. Tests compare them with the real git.

import { decode } from "./encoding.ts";
import { type FileSystem, tryReadText, unlessUnreadable } from "./file_system.ts";
import { parseRuleFile, type RuleFile } from "./ignore/rule_file.ts";
import { asGitReads } from "./ignore/wildmatch.ts";
import type { Launch } from "./launch.ts";
import { memo } from "./memo.ts";
import { child, dirname, extension, resolve } from "./path.ts";
import { commonGitFolder } from "./root.ts";

/** Whether a project path is ignored, by a rule of its own or of a folder above it. */
export type Ignore = (path: string, isFolder: boolean) => boolean;

/** What a user's git adds to the project's own rules. */
export interface PersonalRules {
  text: string;
  /** `core.ignorecase`, which git turns on where the file system ignores case. */
  ignoresCase: boolean;
}

/** The rules of one folder, and those of the folders above it. */
interface Layer {
  rules: RuleFile;
  /** How much of a path names the folder. */
  prefix: number;
  above?: Layer;
}

/** No real path is this deep, and each level is a level of recursion. */
const MAX_DEPTH = 1000;
/** A name that only a wildcard would match. */
const ANY_NAME = "cc-os-any-name";

/** Applies gitignore syntax. `textIn` gives each folder's rules; deeper and later ones win. */
export function ignoreRules(
  textIn: (folder: string) => string | undefined,
  ignoresCase = false,
): Ignore {
  const layerOf = memo((folder: string): Layer | undefined => {
    const above = folder === "" ? undefined : layerOf(dirname(folder));
    const text = textIn(folder);
    if (!text) return above;
    const prefix = asGitReads(child(folder, ""), false).length;
    return { rules: parseRuleFile(text, ignoresCase), prefix, above };
  });
  const ignoresFolder = memo((folder: string): boolean => folder !== "" && ignores(folder, true));
  const ignores: Ignore = (path, isFolder) => {
    if (path[0] === "/" || (path.length > MAX_DEPTH && path.split("/").length > MAX_DEPTH)) {
      return false;
    }
    if (ignoresFolder(dirname(path))) return true;
    const bytes = asGitReads(path, ignoresCase);
    for (let layer = layerOf(dirname(path)); layer; layer = layer.above) {
      const verdict = layer.rules(bytes.slice(layer.prefix), isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  };
  return ignores;
}

/** The text of a folder's `.gitignore`. Like git, it follows no symlink. */
export function ignoreFileIn(fs: FileSystem, folder: string): string | undefined {
  const path = child(folder, ".gitignore");
  return fs.stat(path)?.kind === "file" ? tryReadText(fs, path) : undefined;
}

/** What git ignores: each folder's `.gitignore`, on top of the `personal` rules. */
export function gitIgnore(fs: FileSystem, personal: string | PersonalRules = ""): Ignore {
  if (typeof personal === "string") return gitIgnore(fs, { text: personal, ignoresCase: false });
  return ignoreRules((folder) => {
    const own = ignoreFileIn(fs, folder);
    return folder === "" ? `${personal.text}\n${own ?? ""}` : own;
  }, personal.ignoresCase);
}

/**
 * The user's global ignore file, the clone's `info/exclude` and `core.ignorecase`. Settings are
 * looked up in the usual config files, whose includes are not followed, unless git gave them.
 */
export function readPersonalRules(
  fs: FileSystem,
  launch: Launch,
  excludesFile?: string,
): PersonalRules {
  const text = (path: string): string => unlessUnreadable(() => decode(fs.read(path))) ?? "";
  const common = commonGitFolder(fs);
  const home = launch.home ?? fs.root;
  const gitHome = `${launch.configHome ?? `${home}/.config`}/git`;
  const config = [`${gitHome}/config`, `${home}/.gitconfig`, `${common}/config`].map(text)
    .join("\n");
  const setting = (pattern: RegExp): string | undefined =>
    [...config.matchAll(pattern)].at(-1)?.[1].trim();
  excludesFile ??= setting(/^[ \t]*excludesfile[ \t]*=[ \t]*"?([^"\n]+)/gim)
    ?.replace(/^~/, () => home);
  const global = resolve(fs.root, excludesFile ?? `${gitHome}/ignore`);
  const ignoreCase = setting(/^[ \t]*ignorecase\b([^#;\n]*)/gim) ?? "= false";
  return {
    text: `${text(global)}\n${text(`${common}/info/exclude`)}`,
    ignoresCase: /^$|\b(true|yes|on|1)\b/i.test(ignoreCase),
  };
}

/** The files about which `wouldIgnore` asks: the path, one inside it, and one in a folder beside it. */
export function probesFor(path: string): string[] {
  return [path, child(path, ANY_NAME), child(dirname(path), `${ANY_NAME}/${ANY_NAME}`)];
}

/** The test for what does not exist: it is ignored as a file, or as a folder all its contents are. */
export function wouldIgnore(ignores: Ignore, path: string): boolean {
  const [itself, inside, beside] = probesFor(path);
  if (ignores(itself, false)) return true;
  // Rules that shut out every folder but a few say nothing about what is plainly a file.
  return path !== "" && ignores(inside, false) && !(extension(path) && ignores(beside, false));
}
