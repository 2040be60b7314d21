// What a document is for decides how far its mentions can be trusted.

import type { Block } from "../markdown/blocks.ts";
import type { Document } from "../markdown/document.ts";
import { isAgentInstructions } from "../markdown/instruction_files.ts";
import type { Library } from "../markdown/library.ts";
import { tryReadText } from "../project/file_system.ts";
import { pathMatcher } from "../project/glob.ts";
import { memo } from "../project/memo.ts";
import { basename, child, dirname, isWithin, nearAncestors } from "../project/path.ts";
import { ADR_FOLDER_NAME, adrFolders, type Config } from "../state/config.ts";

export { isAgentInstructions };

/**
 * - "current": it describes the project as it is;
 * - "record": it is a decision record;
 * - "past": it is a plan, report, post or release note, which tells of one moment;
 * - "sample": it is a test's input, or a generator's output;
 * - "borrowed": it is a copy, or part of a skill that was installed from elsewhere.
 */
export type Purpose = "current" | "record" | "past" | "sample" | "borrowed";

/** Whether documents of this purpose describe the project as it was. */
export function isOfThePast(purpose: Purpose): boolean {
  return purpose === "record" || purpose === "past";
}

/** Agent instructions, a README, CONTRIBUTING or ARCHITECTURE, in any folder or translation. */
export function isGuide(path: string): boolean {
  return isWorkingGuide(path) ||
    /(^|\/)architecture([._-][a-z]{2}([-_][a-z]{2,4})?)?\.\w+$/i.test(path);
}

/** The guides that tell how to work on this project: all but ARCHITECTURE. */
export function isWorkingGuide(path: string): boolean {
  return isAgentInstructions(path) ||
    /(^|\/)(readme|contributing)([._-][a-z-]{2,7})?\.\w+$/i.test(path);
}

/** A page to be copied and filled in, whose links are blanks or count from where the copy lies. */
export function isTemplate(path: string): boolean {
  return /(^|[/_-])templates?(\/(?!readme\.)[^/]+|\.\w+)$/i.test(path);
}

/** CHANGELOG.md and its kin. */
export function isNamedAsLog(path: string): boolean {
  return /(^|\/)(change[-_ ]?log|changes|history|news|release[-_ ]?notes|releases)([-_. ]v?\d[^/]*|[-_.][a-z]{2})?\.\w+$/i
    .test(path);
}

const CODE =
  /\.([cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|swift|[ch](pp|c)?|cs|php|exs?|erl|hs|clj[sc]?|lua|dart|zig|sh|bash|ps1|sql|proto|graphql|tf|vue|svelte|s?css|mk|sol)$|(^|\/)(Makefile|Dockerfile)$/;

/** The files that count as source code. */
export function isCode(path: string): boolean {
  return CODE.test(path);
}

const SAMPLE_FOLDER =
  /(^|\/)(_*(fixtures?|snapshots)_*|test-?data|archetypes|_media|([\w-]+[-_])?_*tests\/[^/]+|test\/[^/]+\/[^/]+)\//;

const NAMED_FOR_A_MOMENT = [
  /(19|20)\d\d-?[01]\d-?[0-3]\d[^/]*$/,
  /[-_](SUMMARY|REPORT|PROGRESS|COMPLETE)\.md$/,
  /(^|\/)(rfc|prd)[-_][^/]*$/i,
  /(?<!\.\w+\/(commands|prompts|workflows|agents)\/[^/]*)[-_](plan|findings)\.md$/i,
  /\/(v|\d+\.)\d+\.\d+[^/]*\.\w+$/,
  /(^|\/)(keps|rfcs?|proposals|enhancements)\/([^/]+\/)?\d[^/]*\//,
  /(^|\/)(docs|content)\/([^/]+\/)?(v\d|\d+\.)[\d.x]*\//,
  /(^|\/)(deprecations|breaking.changes|(migrat|upgrad)[^/]*\d[^/]*|[^/]*migration.guide|migration|upgrading)\.\w+$/i,
];
const FOLDER_OF_MOMENTS = new RegExp(
  "^design/|(^|/)[._]?(designs|history|wip|scratch|drafts|audits?|(\\d+-)?migrations|completed|done|archived|reports|post-?mortems?|posts|blogs?|versioned_docs|" +
    "plans|planning|analysis|backlog|proposals|rfcs?|change-?logs?|changesets?|release.?notes|released|" +
    "(design-)?specs/\\d[^/]*|design-specs)/",
  "i",
);

/** Whether a path is that of a report, post, plan, proposal or release note. */
export function tellsOfThePast(path: string): boolean {
  return !isAgentInstructions(path) &&
    (isNamedAsLog(path) || NAMED_FOR_A_MOMENT.some((name) => name.test(path)) ||
      FOLDER_OF_MOMENTS.test(isWorkingGuide(path) ? dirname(path) : path));
}

/** The title of a plan or a report. */
const TITLE_OF_A_MOMENT =
  /^\W*(phase \d|(plan|proposal|rfc|prd)\b ?[:\d])|\w (plan|report|summary|proposal)\s*($|[:(—–-])/i;
/** A line that dates a page, or says how far its work has come. */
const STAMP_OF_A_MOMENT =
  /^\W{0,5}(date\W{1,6}(\w+ (\d+, )?)?20\d\d|status\W{1,9}(done|complete|implemented|shipped|proposed|planned|approved|accepted|superseded))/im;

function isTask({ within, text }: Block): boolean {
  return within === "list" && /^\[[ xX]\] /.test(text);
}

/** A page with this many tasks to tick is a plan. */
const TASKS_OF_A_PLAN = 20;

/** Whether a page that is no guide is written as a plan or a report is. */
function readsAsAMoment({ path, text, blocks, frontMatter }: Document): boolean {
  const title = blocks[0]?.kind === "heading" ? blocks[0].text.slice(0, 200) : "";
  return !isGuide(path) && !/(^|\/)(skills|agents|commands|prompts)\//.test(path) &&
    (TITLE_OF_A_MOMENT.test(title) || blocks.filter(isTask).length >= TASKS_OF_A_PLAN ||
      STAMP_OF_A_MOMENT.test(text.slice(frontMatter.end, frontMatter.end + 400)));
}

/** The folder that holds a client's skills, and the name of one. */
const IN_A_SKILL = /^(?:(.*)\/)?\.[\w-]+\/skills\/([^/]+)\//;

/** The names of the skills that a skills-lock.json says were installed from elsewhere. */
function installedSkills(lockFile = "{}"): string[] {
  try {
    const skills: Record<string, { sourceType?: string }> = JSON.parse(lockFile).skills;
    return Object.keys(skills).filter((name) => skills[name].sourceType !== "local");
  } catch {
    return [];
  }
}

/** Tells what each document is for. Test data that `scope` names is taken for what it says. */
export function purposeFinder(
  library: Library,
  config: Config,
  scope: string[],
): (path: string) => Purpose {
  const { fs } = library;
  const installedIn = memo((folder: string) =>
    installedSkills(tryReadText(fs, child(folder, "skills-lock.json")))
  );
  const isVendored = (path: string): boolean => {
    const [, folder = "", skill] = IN_A_SKILL.exec(path) ?? [];
    return skill !== undefined && installedIn(folder).includes(skill);
  };
  const textOf = (path: string): string | undefined =>
    fs.stat(path)?.kind === "file" ? library.tryRead(path)?.text : undefined;
  const isCopy = (path: string): boolean => {
    const text = textOf(path);
    return text !== undefined &&
      nearAncestors(dirname(path)).slice(1).some((folder) =>
        textOf(child(folder, basename(path))) === text
      );
  };
  const hasLaterVersion = (path: string): boolean => {
    const later = path.replace(/(?<=[-_]v)\d+(?=\.\w+$)/i, (version) => `${Number(version) + 1}`);
    return later !== path && fs.stat(later) !== undefined;
  };
  const isAskedFor = pathMatcher(scope.filter((path) => SAMPLE_FOLDER.test(`${path}/`)));
  const isSample = (path: string): boolean =>
    SAMPLE_FOLDER.test(path) && !/(^|\/)readme\.\w+$/i.test(path) && !isAskedFor(path);
  const recordFolders = adrFolders(fs, config).filter((folder) => folder !== "");
  const isRecord = (path: string): boolean =>
    recordFolders.some((folder) => isWithin(folder, path)) ||
    /(^|[-_])adr[-_ ]?\d/i.test(basename(path)) ||
    path.replace(/\.\w+$/, "").split("/").some((name) => ADR_FOLDER_NAME.test(name));
  return memo((path) => {
    if (isVendored(path) || isCopy(path)) return "borrowed";
    if (isAgentInstructions(path)) return "current";
    if (isSample(path)) return "sample";
    if (isRecord(path)) return "record";
    const document = library.tryRead(path);
    return tellsOfThePast(path) || hasLaterVersion(path) || (document && readsAsAMoment(document))
      ? "past"
      : "current";
  });
}
