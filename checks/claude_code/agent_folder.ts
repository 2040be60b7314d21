import { excludedFrom, filesBelow } from "../../markdown/loaded_files.ts";
import { decode } from "../../project/encoding.ts";
import { type FileSystem, locate, unlessUnreadable } from "../../project/file_system.ts";
import { basename, child } from "../../project/path.ts";
import { type Header, readHeader } from "./header.ts";

/** A Markdown file with its front matter. */
export interface Page extends Header {
  file: string;
}

/** The skills, subagents and rules in one folder's `.claude`. */
export interface AgentFolder {
  fs: FileSystem;
  /** The folder that holds `.claude`. */
  folder: string;
  /** Each `NAME/SKILL.md`. */
  skills: Page[];
  /** What else lies directly in `.claude/skills`. */
  besideSkills: string[];
  /** The `.md` files at any depth in `.claude/agents`, but for those that explain the others. */
  agents: Page[];
  rules: Page[];
  /** Every file in `.claude/rules` that is not excluded. */
  ruleFiles: string[];
}

/** A README, an index, a template or the like, which lies beside the files that it is about. */
export function isCompanion(path: string): boolean {
  const name = basename(path);
  return /^[_.]|^(readme|index)\b|template|example/i.test(name) ||
    /^(?!SKILL\.|AGENT\.)[A-Z\d_-]+\.\w+$/.test(name);
}

/** A file with its front matter. Of a link that leads nowhere on this machine, nothing is known. */
export function readPage(fs: FileSystem, file: string): Page | undefined {
  return unlessUnreadable(() => ({ file, ...readHeader(decode(fs.read(file))) }));
}

/** Reads what `folder` holds for Claude Code. */
export function readAgentFolder(fs: FileSystem, folder: string): AgentFolder {
  const top = child(folder, ".claude/skills");
  const found = locate(fs, top);
  const entries = found?.kind === "folder" ? fs.list(found.path) : undefined;
  const skills: Page[] = [];
  const besideSkills: string[] = [];
  for (const name of [...entries?.keys() ?? []].sort()) {
    const skill = readPage(fs, `${top}/${name}/SKILL.md`);
    if (skill) skills.push(skill);
    else if (!locate(fs, `${top}/${name}/SKILL.md`)) besideSkills.push(`${top}/${name}`);
  }
  const pages = (files: string[]): Page[] =>
    files.filter((file) => file.endsWith(".md")).flatMap((file) => readPage(fs, file) ?? []);
  const agentFiles = filesBelow(fs, child(folder, ".claude/agents"));
  const allRules = filesBelow(fs, child(folder, ".claude/rules"));
  const isExcluded = allRules.length > 0 ? excludedFrom(fs, folder) : undefined;
  const ruleFiles = allRules.filter((file) => !isExcluded?.(file));
  return {
    fs,
    folder,
    skills,
    besideSkills,
    agents: pages(agentFiles.filter((file) => !isCompanion(file))),
    rules: pages(ruleFiles),
    ruleFiles,
  };
}
