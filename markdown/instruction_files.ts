// The one list of the files that a coding agent's client loads by itself. Skills, subagents,
// commands and workflows are not among them, since those load only when they are called.

/** Each is a pattern for the path from the folder that the file gives instructions for. */
const INSTRUCTION_FILES = [
  /(\.claude\/)?(CLAUDE|AGENTS?|GEMINI|QWEN|WARP)(\.local|\.override)?\.md/,
  /\.github\/copilot-instructions\.md/,
  /\.junie\/guidelines\.md/,
  /\.(cursor|windsurf|cline)rules/,
  /\.github\/instructions\/.+\.instructions\.md/,
  /\.(claude|cursor|windsurf|roo|continue|amazonq|augment)\/rules\/.+/,
  /\.clinerules\/(?!workflows\/).+/,
  /\.kiro\/steering\/.+/,
].map(({ source }) => source).join("|");

const IN_ANY_FOLDER = new RegExp(`(^|/)(${INSTRUCTION_FILES})$`, "s");
const AT_THE_ROOT = new RegExp(`^(${INSTRUCTION_FILES})$`, "s");

/** Whether `path` is a CLAUDE.md, an AGENTS.md, a rule or one of their kin, in any folder. */
export function isAgentInstructions(path: string): boolean {
  return IN_ANY_FOLDER.test(path);
}

/**
 * Whether a client that starts in the project's root loads `path` at once. Instructions in a
 * subfolder wait until the agent works there. So does a rule whose front matter gives it a scope,
 * which a caller that has read the file can tell with `isScoped`.
 */
export function loadsAtLaunch(path: string, isScoped = false): boolean {
  return !isScoped && AT_THE_ROOT.test(path);
}
