import { filesBelow } from "../../markdown/loaded_files.ts";
import { hasSkippedExtension } from "../../markdown/loading.ts";
import { type FileSystem, locate } from "../../project/file_system.ts";
import { basename, dirname, extension } from "../../project/path.ts";
import type { Problem } from "../check.ts";
import { type AgentFolder, isCompanion, readAgentFolder, readPage } from "./agent_folder.ts";
import { applyRules, type Rule } from "./finding.ts";
import { HEADER_RULES } from "./header_rules.ts";
import { FLATTENED, flattenedLink } from "./placement_rules.ts";

/** A folder whose name says that what it holds is switched off on purpose. */
const SET_ASIDE = /\/([_.][^/]*|[^/]*(archive|disabled|deprecated|template|example)[^/]*)\//i;

/** The files that seem to be skills in `path`, which is not a skill's folder. */
function straySkills(fs: FileSystem, path: string): string[] {
  if (locate(fs, path)?.kind === "file") {
    return /\.md$/i.test(path) && !isCompanion(path) ? [path] : [];
  }
  // A plugin may keep its skills deeper.
  if (locate(fs, `${path}/.claude-plugin`)) return [];
  const isSkill = (file: string): boolean =>
    /^skill\.md$/i.test(basename(file)) || basename(file) === `${basename(path)}.md` ||
    (dirname(file) === path &&
      ["name", "description"].every((key) => readPage(fs, file)?.keys.has(key)));
  return filesBelow(fs, path).filter((file) =>
    /\.md$/i.test(file) && locate(fs, file) && !SET_ASIDE.test(file.slice(dirname(path).length)) &&
    isSkill(file)
  );
}

/** The client goes by the extension of the file that a rule's symlink leads to. */
function isUnreadRule(fs: FileSystem, file: string): boolean {
  if (file.endsWith(".md")) {
    return fs.stat(file)?.kind === "symlink" && hasSkippedExtension(fs.readLink(file));
  }
  return /\.(md[cx]?|markdown)$/i.test(file) && !isCompanion(file) &&
    !locate(fs, `${file.slice(0, -extension(file).length)}.md`);
}

/** What Claude Code does not load of the skills, subagents and rules. */
export const FOLDER_RULES: Rule<AgentFolder>[] = [
  {
    name: "flattened-entry",
    ...FLATTENED,
    find: ({ fs, besideSkills, agents, rules }) =>
      [...agents, ...rules].filter(({ keys }) => keys.size === 0).map(({ file }) => file)
        .concat(besideSkills).flatMap((file) => flattenedLink(fs, file)),
  },
  {
    name: "skill-misplaced",
    fault: "is not at .claude/skills/NAME/SKILL.md",
    effect: "does not load it as a skill",
    remedy: "move it there",
    find({ fs, skills, besideSkills }) {
      const strays = besideSkills.flatMap((path) => straySkills(fs, path));
      if (strays.length === 0) return [];
      const linkedInPlace = new Set(skills.map(({ file }) => locate(fs, file)?.path));
      return strays.filter((file) => !linkedInPlace.has(locate(fs, file)?.path)).map((file) => ({
        file,
      }));
    },
  },
  {
    name: "rule-extension",
    fault: "is not a .md file",
    effect: "does not load this rule",
    remedy: "save it as one",
    find: ({ fs, ruleFiles }) =>
      ruleFiles.filter((file) => isUnreadRule(fs, file)).map((file) => ({ file })),
  },
  ...HEADER_RULES,
];

/** What `FOLDER_RULES` find in each of `folders`. */
export function folderProblems(fs: FileSystem, folders: string[]): Problem[] {
  return applyRules(FOLDER_RULES, folders.map((folder) => readAgentFolder(fs, folder)));
}
