// Which instruction files Claude Code starts from. loading.ts follows their imports.

import { type FileSystem, locate, tryReadText } from "../project/file_system.ts";
import { pathMatcher } from "../project/glob.ts";
import { asObject, parseJson } from "../project/json.ts";
import { ancestors, child, join } from "../project/path.ts";

/** The files in which a project configures Claude Code. */
export const SETTINGS_FILES = [".claude/settings.json", ".claude/settings.local.json"];

const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
const AGENTS_FILES = ["AGENTS.md", ".claude/AGENTS.md"];

/** Each of `names` in `folder` and in the folders above it, the root's first. */
function inAndAbove(folder: string, names: string[]): string[] {
  return ancestors(folder).reverse().flatMap((each) => names.map((name) => child(each, name)));
}

/** The files below `top`, by their paths through any symlinks, which the client follows. */
export function filesBelow(fs: FileSystem, top: string, seen = new Set<string>()): string[] {
  const found = locate(fs, top);
  if (found?.kind !== "folder" || seen.has(found.path)) return [];
  seen.add(found.path);
  return [...fs.list(found.path) ?? []].flatMap(([name, kind]) => {
    const path = child(top, name);
    if (name === ".git" || name === "node_modules") return [];
    const isFolder = (kind === "symlink" ? locate(fs, path)?.kind : kind) === "folder";
    return isFolder ? filesBelow(fs, path, seen) : path;
  }).sort();
}

/**
 * A test for the files that `claudeMdExcludes` lists. The client matches absolute paths alone. A
 * relative pattern counts here too, since its author has no use for news of those files either.
 */
export function excludedFrom(fs: FileSystem, folder: string): (path: string) => boolean {
  const patterns = inAndAbove(folder, SETTINGS_FILES)
    .flatMap((file) => asObject(parseJson(tryReadText(fs, file))).claudeMdExcludes)
    .filter((pattern): pattern is string => typeof pattern === "string");
  if (patterns.length === 0) return () => false;
  const matches = pathMatcher(patterns);
  return (path) => matches(path) || matches(join(".", fs.root, path));
}

/** The files that a session in `folder` starts from. AGENTS.md counts only without a CLAUDE.md. */
export function entryFiles(
  fs: FileSystem,
  folder: string,
  isExcluded: (path: string) => boolean,
): string[] {
  const present = (names: string[]): string[] =>
    inAndAbove(folder, names).filter((path) => locate(fs, path) && !isExcluded(path));
  const [own, fallback] = [present(CLAUDE_FILES), present(AGENTS_FILES)];
  const fallsBack = fallback.length > 0 &&
    own.every((path) => tryReadText(fs, path)?.trim() === "");
  const rules = inAndAbove(folder, [".claude/rules"]).flatMap((top) => filesBelow(fs, top));
  return [
    ...(fallsBack ? fallback : own),
    ...rules.filter((path) => path.endsWith(".md") && !isExcluded(path)),
  ];
}

const ENTRY_FILE = /(^|\/)((\.claude\/)?(CLAUDE(\.local)?|AGENTS)\.md|\.claude\/rules(\/.*)?)$/s;

/** The folders in which a session would find instructions of their own among `files`. */
export function foldersWithInstructions(files: string[]): string[] {
  const entries = files.filter((path) =>
    /CLAUDE|AGENTS|\.claude/.test(path) && ENTRY_FILE.test(path)
  );
  return [...new Set(entries.map((path) => path.replace(ENTRY_FILE, "")))];
}
