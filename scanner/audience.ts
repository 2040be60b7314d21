// Who a document is written for decides how far its mentions can be trusted.

/** CLAUDE.md, AGENTS.md and their kin. */
export function isAgentInstructions(path: string): boolean {
  return /(^|\/)((CLAUDE|AGENTS?|GEMINI|QWEN|WARP)(\.local|\.override)?|copilot-instructions|[^/]+\.instructions)\.md$/
    .test(path) ||
    /(^|\/)(\.(claude|cursor|windsurf|roo)\/rules|\.clinerules|\.kiro\/steering)\//.test(path);
}

/** Documents that tell how to work on this project: agent instructions, a README, CONTRIBUTING. */
export function isWorkingGuide(path: string): boolean {
  return isAgentInstructions(path) ||
    /(^|\/)(readme|contributing)([._-][a-z-]{2,7})?\.\w+$/i.test(path);
}
