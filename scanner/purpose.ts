// What a file is for decides how far its mentions can be trusted, and its path tells that.

const SAMPLE_FOLDER =
  /(^|\/)(_*(fixtures?|snapshots)_*|test-?data|archetypes|_media|([\w-]+[-_])?_*tests\/[^/]+|test\/[^/]+\/[^/]+)\//;
const CODE =
  /\.([cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|swift|[ch](pp|c)?|cs|php|exs?|erl|hs|clj[sc]?|lua|dart|zig|sh|bash|ps1|sql|proto|graphql|tf|vue|svelte|s?css|mk|sol)$|(^|\/)(Makefile|Dockerfile)$/;

/** CLAUDE.md, AGENTS.md and their kin. */
export function isAgentInstructions(path: string): boolean {
  // These are shipped for other projects.
  if (/(^|\/)(assets|templates?|examples?)\//.test(path)) return false;
  return /(^|\/)((CLAUDE|AGENTS?|GEMINI|QWEN|WARP)(\.local|\.override)?|copilot-instructions|[^/]+\.instructions)\.md$/
    .test(path) ||
    /(^|\/)(\.(claude|cursor|windsurf|roo)\/rules|\.clinerules(?!\/workflows)|\.kiro\/steering)\//
      .test(path);
}

/** Documents that tell how to work on this project: agent instructions, a README, CONTRIBUTING. */
export function isWorkingGuide(path: string): boolean {
  return isAgentInstructions(path) ||
    /(^|\/)(readme|contributing)([._-][a-z-]{2,7})?\.\w+$/i.test(path);
}

/** A test's input, whose faults are there on purpose, or a generator's copy of another file. */
export function isSample(path: string): boolean {
  return SAMPLE_FOLDER.test(path) && !/(^|\/)readme\.\w+$/i.test(path);
}

/** A page to be copied and filled in, whose links are blanks or count from where the copy lies. */
export function isTemplate(path: string): boolean {
  return /(^|[/_-])templates?(\/(?!readme\.)[^/]+|\.\w+)$/i.test(path);
}

/** The files that count as source code. */
export function isCode(path: string): boolean {
  return CODE.test(path);
}

const NAMED_FOR_A_MOMENT = [
  /(19|20)\d\d-?[01]\d-?[0-3]\d[^/]*$/,
  /[-_](SUMMARY|REPORT)\.md$/,
  /(?<!\.\w+\/(commands|prompts|workflows)\/[^/]*)[-_](plan|findings|analysis|audit|investigation|exploration|v\d+)\.md$/i,
  /\/(v|\d+\.)\d+\.\d+[^/]*\.\w+$/,
  /(^|\/)(keps|rfcs?|proposals|enhancements)\/([^/]+\/)?\d[^/]*\//,
  /(^|\/)(docs|content)\/([^/]+\/)?v\d[\d.x]*\//,
  /(^|\/)(deprecations|breaking.changes|(migrat|upgrad)[^/]*\d[^/]*)\.\w+$/i,
];
const FOLDER_OF_MOMENTS = new RegExp(
  "^designs?/|(^|/)[._]?(completed|done|archived|reports|post-?mortems?|posts|blogs?|versioned_docs|" +
    "plans|planning|analysis|backlog|proposals|rfcs?|change-?logs?|changesets?|release.?notes|released|" +
    "(design-)?specs/\\d[^/]*|design-specs)/",
  "i",
);

/** A report, post, plan, proposal or release note: it tells of one moment, and is not kept current. */
export function tellsOfThePast(path: string): boolean {
  return isNamedAsLog(path) || NAMED_FOR_A_MOMENT.some((name) => name.test(path)) ||
    (FOLDER_OF_MOMENTS.test(path) && !isWorkingGuide(path));
}

/** CHANGELOG.md and its kin. */
export function isNamedAsLog(path: string): boolean {
  return /(^|\/)(change[-_ ]?log|changes|history|news|release[-_ ]?notes|releases)([-_. ]v?\d[^/]*|[-_.][a-z]{2})?\.\w+$/i
    .test(
      path,
    );
}
