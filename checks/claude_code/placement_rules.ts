import { filesBelow, SETTINGS_FILES } from "../../markdown/loaded_files.ts";
import { hasSkippedExtension } from "../../markdown/loading.ts";
import { type FileSystem, locate, tryReadText } from "../../project/file_system.ts";
import { basename, child, dirname, extension, join } from "../../project/path.ts";
import { type AgentFolder, isCompanion, readPage } from "./agent_folder.ts";
import type { Place, Rule } from "./finding.ts";
import { holdsUnreadServers, readJsonFiles } from "./json_file.ts";

const OFTEN_LINKED = [
  "CLAUDE.md",
  ".claude/CLAUDE.md",
  ".claude/skills",
  ".claude/agents",
  ".claude/rules",
];
/** A folder whose name says that what it holds is switched off on purpose. */
const SET_ASIDE =
  /\/([_.](?!claude\/)[^/]*|[^/]*(archive|disabled|deprecated|template|example)[^/]*)\//i;

const places = (files: string[]): Place[] => files.map((file) => ({ file }));

/** Where git cannot make symlinks, it writes a file that holds just the link's target. */
function flattenedLink(fs: FileSystem, file: string): Place[] {
  const target = fs.stat(file)?.kind === "file" &&
    /^[^\s@#][^\n]{0,255}(?=\n?$)/.exec(tryReadText(fs, file) ?? "")?.[0];
  return target && locate(fs, join(dirname(file), target))
    ? [{ file, line: 1, subject: target }]
    : [];
}

/** The files that seem to be skills in something that is not a skill's folder. */
function straySkills({ fs, skills }: AgentFolder, path: string): string[] {
  if (locate(fs, path)?.kind === "file") {
    return /\.md$/i.test(path) && !isCompanion(path) ? [path] : [];
  }
  // A plugin may keep its skills deeper.
  if (locate(fs, `${path}/.claude-plugin`)) return [];
  const linked = new Set(skills.map(({ file }) => locate(fs, file)!.path));
  return filesBelow(fs, path).filter((file) => {
    if (
      !/\.md$/i.test(file) || SET_ASIDE.test(file.slice(dirname(path).length)) || linked.has(file)
    ) return false;
    if (/^skill\.md$/i.test(basename(file)) || basename(file) === `${basename(path)}.md`) {
      return true;
    }
    const { keys } = readPage(fs, file);
    return dirname(file) === path && keys.has("name") && keys.has("description");
  });
}

/** The client goes by the extension of the file that a rule's symlink leads to. */
function isUnreadRule({ fs }: AgentFolder, file: string): boolean {
  if (file.endsWith(".md")) return hasSkippedExtension(locate(fs, file)?.path ?? "");
  return /\.(md[cx]?|markdown)$/i.test(file) && !isCompanion(file) &&
    !locate(fs, `${file.slice(0, -extension(file).length)}.md`);
}

/** The places in which Claude Code does not look. */
export const PLACEMENT_RULES: Rule<AgentFolder>[] = [
  {
    name: "flattened-symlink",
    fault: "is a symlink checked out as text",
    effect: "does not load %",
    remedy: "restore the link (git's core.symlinks)",
    find: ({ fs, folder, besideSkills, agents, rules }) =>
      [
        ...OFTEN_LINKED.map((name) => child(folder, name)),
        ...besideSkills,
        ...[...agents, ...rules].filter(({ keys }) => keys.size === 0).map(({ file }) => file),
      ].flatMap((file) => flattenedLink(fs, file)),
  },
  {
    name: "instructions-misnamed",
    fault: "is misnamed or misplaced",
    effect: "does not load it",
    remedy: "move it to %",
    find: ({ fs, folder }) =>
      [["claude.md", "CLAUDE.md"], ["Claude.md", "CLAUDE.md"], ["CLAUDE.MD", "CLAUDE.md"], [
        ".claude/CLAUDE.local.md",
        "CLAUDE.local.md",
      ]]
        .map((names) => names.map((name) => child(folder, name)))
        .filter(([file, right]) => locate(fs, file) && !locate(fs, right))
        .map(([file, subject]) => ({ file, subject })),
  },
  {
    name: "skill-misplaced",
    fault: "is not at .claude/skills/NAME/SKILL.md",
    effect: "does not load it as a skill",
    remedy: "move it there",
    find: (found) => places(found.besideSkills.flatMap((path) => straySkills(found, path))),
  },
  {
    name: "rule-extension",
    fault: "is not a .md file",
    effect: "does not load this rule",
    remedy: "save it as one",
    find: (found) => places(found.ruleFiles.filter((file) => isUnreadRule(found, file))),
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
