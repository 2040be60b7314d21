import { SETTINGS_FILES } from "../../markdown/loaded_files.ts";
import { type FileSystem, locate, tryReadText } from "../../project/file_system.ts";
import { child, dirname, join } from "../../project/path.ts";
import type { Place, Rule, Wording } from "./finding.ts";
import { holdsUnreadServers, readJsonFiles } from "./json_file.ts";

/** The folders in which Claude Code looks for skills, subagents and rules. */
export const AGENT_FOLDERS = [".claude/skills", ".claude/agents", ".claude/rules"];

/** Names that Claude Code passes over, each with the one that it reads. */
const NEAR_MISSES = Object.entries({
  "claude.md": "CLAUDE.md",
  "Claude.md": "CLAUDE.md",
  ".claude/CLAUDE.local.md": "CLAUDE.local.md",
});

/** The words for a `flattenedLink`. */
export const FLATTENED: Omit<Wording, "name"> = {
  fault: "is a symlink checked out as text",
  effect: "does not load %",
  remedy: "restore the link (git's core.symlinks)",
};

/** Where git cannot make symlinks, it writes a file that holds just the link's target. */
export function flattenedLink(fs: FileSystem, file: string): Place[] {
  const target = fs.stat(file)?.kind === "file" &&
    /^[^\s@#][^\n]{0,255}(?=\n?$)/.exec(tryReadText(fs, file) ?? "")?.[0];
  return target && locate(fs, join(dirname(file), target))
    ? [{ file, line: 1, subject: target }]
    : [];
}

/** The files of a folder that are not where, or what, Claude Code takes them to be. */
export const PLACEMENT_RULES: Rule<{ fs: FileSystem; folder: string }>[] = [
  {
    name: "flattened-symlink",
    ...FLATTENED,
    find: ({ fs, folder }) =>
      ["CLAUDE.md", ".claude/CLAUDE.md", ...AGENT_FOLDERS]
        .flatMap((name) => flattenedLink(fs, child(folder, name))),
  },
  {
    name: "instructions-misnamed",
    fault: "is misnamed or misplaced",
    effect: "does not load it",
    remedy: "move it to %",
    find: ({ fs, folder }) =>
      NEAR_MISSES.flatMap((names) => {
        const [file, subject] = names.map((name) => child(folder, name));
        return !fs.stat(subject) && fs.stat(file) ? { file, subject } : [];
      }),
  },
  {
    name: "server-list-misplaced",
    fault: "lies in .claude/",
    effect: "does not start its servers",
    remedy: "move them to .mcp.json beside that folder",
    find: ({ fs, folder }) =>
      readJsonFiles(fs, folder, [".claude/.mcp.json", ".claude/mcp.json"])
        .filter(holdsUnreadServers).map((list) => list.at("mcpServers")),
  },
  {
    name: "hooks-file",
    fault: "is not a settings file",
    effect: "never runs its hooks",
    remedy: "move them to .claude/settings.json",
    find({ fs, folder }) {
      const withHooks = (names: string[]): Place[] =>
        readJsonFiles(fs, folder, names).filter(({ value }) => value.hooks).map((file) =>
          file.at("hooks")
        );
      const stray = withHooks([".claude/hooks.json"]);
      // It may be the source that the settings were made from, or a plugin's.
      return stray.length > 0 && withHooks(SETTINGS_FILES).length === 0 &&
          !fs.stat(child(folder, ".claude-plugin"))
        ? stray
        : [];
    },
  },
];
