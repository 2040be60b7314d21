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

/** Input or expected output of a test, whose faults are there on purpose. */
export function isTestData(path: string): boolean {
  return /(^|\/)(_*(fixtures?|snapshots)_*|test-?data|([\w-]+[-_])?_*tests?_*\/[^/]+\/[^/]+)\//
    .test(path) && !isWorkingGuide(path);
}

/** A dated report, a post or a finished task: it tells how things were, and is not kept current. */
export function tellsOfThePast(path: string): boolean {
  return /(19|20)\d\d-\d\d-\d\d[^/]*$|[-_](SUMMARY|REPORT)\.md$/.test(path) ||
    /(^|\/)[._]?(completed|done|archived|reports|post-?mortems?|posts|blogs?)\//i.test(path) &&
      !isWorkingGuide(path);
}

/** CHANGELOG.md and its kin. */
export function isNamedAsLog(path: string): boolean {
  return /(^|\/)(change[-_ ]?log|changes|history|news|release[-_ ]?notes|releases)\b[^/]*$/i.test(
    path,
  );
}
