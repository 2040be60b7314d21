// What a document is for decides how far its mentions can be trusted.

import { isAgentInstructions } from "../markdown/instruction_files.ts";
import type { Library } from "../markdown/library.ts";
import { tryReadText } from "../project/file_system.ts";
import { pathMatcher } from "../project/glob.ts";
import { memo } from "../project/memo.ts";
import { basename, child, dirname, isWithin, nearAncestors } from "../project/path.ts";
import { ADR_FOLDER_NAME, adrFolders, type Config } from "../state/config.ts";
import { tellsOfOneMoment } from "./dated_pages.ts";

/**
 * - "current": it describes the project as it is;
 * - "record": it is a decision record;
 * - "past": it is a plan, report, post or release note, which tells of one moment;
 * - "sample": it is a test's input, or a generator's output;
 * - "borrowed": it is a copy, or part of a generated client or of a skill from elsewhere.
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
  return /(^|[/_-])template(s?\/(?!readme\.)[^/]+|\.\w+)$/i.test(path);
}

const CODE =
  /\.([cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|swift|[ch](pp|c)?|cs|php|exs?|erl|hs|clj[sc]?|lua|dart|zig|sh|bash|ps1|sql|proto|graphql|tf|vue|svelte|s?css|mk|sol)$|(^|\/)(Makefile|Dockerfile)$/;

/** The files that count as source code. */
export function isCode(path: string): boolean {
  return CODE.test(path);
}

const SAMPLE_FOLDER =
  /(^|\/)(_*(fixtures?|snapshots)_*|test-?data|archetypes|_media|([\w-]+[-_])?_*tests\/[^/]+|test\/[^/]+\/[^/]+)\//;

/** OpenAPI Generator leaves this file in a client that it makes, beside a README and `docs/`. */
export const MARK_OF_A_CLIENT = ".openapi-generator-ignore";
/** Its pages there are named for classes, such as `docs/Model/Pet.md`. */
const PAGE_OF_A_CLIENT = /^(?:(.+)\/)?docs?\/(?:\w+\/)?[A-Z][a-z\d]\w*\.md$|^(.+)\/README\.md$/;

/** The folder that holds a client's skills, and the name of one. */
const IN_A_SKILL = /^(?:(.*)\/)?\.[\w-]+\/skills\/([^/]+)\//;

/** The folder of the skill that a file belongs to, if a client loads that skill from this project. */
export function folderOfSkill(path: string): string | undefined {
  return IN_A_SKILL.exec(path)?.[0].slice(0, -1);
}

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
  const isAskedFor = pathMatcher(scope.filter((path) => SAMPLE_FOLDER.test(`${path}/`)));
  const isOfAClient = (path: string): boolean => {
    const found = PAGE_OF_A_CLIENT.exec(path);
    return !!found && !!fs.stat(child(found[1] ?? found[2] ?? "", MARK_OF_A_CLIENT));
  };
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
    if (isOfAClient(path)) return "borrowed";
    if (isSample(path)) return "sample";
    if (isRecord(path)) return "record";
    const document = library.tryRead(path);
    return document && tellsOfOneMoment(document, isGuide(path)) ? "past" : "current";
  });
}
