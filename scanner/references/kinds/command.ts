import type { Block } from "../../../markdown/blocks.ts";
import type { Document } from "../../../markdown/document.ts";
import type { Tasks } from "../../../project/manifests/tasks.ts";
import { lazy, weakMemo } from "../../../project/memo.ts";
import { ancestors, basename, dirname } from "../../../project/path.ts";
import { isAgentInstructions, isWorkingGuide } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import { givenAsExample, inAnotherRepository, saidToBeGone } from "../doubts/wording.ts";
import type { Kind } from "../kind.ts";
import type { Miss, Reference } from "../reference.ts";
import { sectionsOf } from "../surroundings.ts";
import { type Invocation, SCRIPT_LIKE } from "../invocations.ts";
import { ManifestFinder } from "../manifest_finder.ts";
import { LEAVES_PROJECT, MAY_RUN, type Run, runsIn } from "../runs.ts";

interface Command extends Reference {
  problem: string;
}

const NOUNS = { package: "script", deno: "task", make: "target", just: "recipe" };
const OTHER_PROJECT =
  /\b(your (own |new )?(project|app|application|issue|repo|repository|package)|(each|any|every|individual) (package|workspace)|package (dir|folder)|go to the (?!root|repo|project)[\w ]{0,30}(directory|folder))/i;

/** Any dependency may install a program of any name, except names that only scripts have. */
function mayRun(tasks: Tasks, name: string, { mayBeProgram }: Invocation): boolean {
  const isScriptLike = SCRIPT_LIKE.test(name) || /^(deploy|check|docs|setup|publish)$/.test(name);
  const installs = (dependency: string): boolean =>
    !isScriptLike || dependency.split(/[@/]/).includes(name);
  return tasks.mayHave(name) || !!(mayBeProgram && tasks.dependencies?.some(installs));
}

/** The tasks whose definitions a guide shows, and so tells the reader to add. */
function tasksShownIn({ blocks }: Document): Set<string> {
  const manifests = blocks.filter(({ info }) => /^(json|make|just)/i.test(info ?? ""));
  const keys = manifests.flatMap(({ text }) => [...text.matchAll(/"([^"\s]+)" *:|^([\w-]+):/gm)]);
  return new Set(keys.map((found) => found[1] ?? found[2]));
}

/** What a section says in words, the comments in its code included. */
function wordsOf(section: Block[]): { words: Set<string>; isAboutOthers: boolean } {
  const prose = section
    .map(({ kind, text }) =>
      kind === "code" ? text.match(/#.*/g)?.join("\n") : text.replace(/`[^`]* [^`]*`/g, "")
    ).join("\n");
  return {
    words: new Set(prose.toLowerCase().match(/[\w-]+/g)),
    isAboutOthers: OTHER_PROJECT.test(prose),
  };
}

/** A README far below any manifest is as likely to be about a template or another repository. */
function isGuideTo({ path }: Document, { file }: Tasks): boolean {
  const reach = isAgentInstructions(path) ? Infinity : 2;
  return /contributing/i.test(path) ||
    ancestors(dirname(path)).slice(0, reach).includes(dirname(file));
}

function toCommand(
  document: Document,
  { invocation, snippet, start }: Run,
  task: string,
  manifest: Tasks,
): Command {
  const lack = invocation.anyPackage ? "no package has a" : `${manifest.file} has no`;
  return {
    file: document.path,
    kind: "command",
    start: snippet.start + start,
    end: snippet.start + invocation.end,
    value: snippet.text.slice(start, invocation.end).replace(/(\\\n|\s)+/g, " "),
    problem: `cannot run: ${lack} ${NOUNS[invocation.kind]} "${task}"`,
  };
}

/** The commands in a working guide that run a task which their manifest lacks. */
function brokenCommands(document: Document, manifests: ManifestFinder): Command[] {
  const { path, text } = document;
  if (!isWorkingGuide(path) || !MAY_RUN.test(text)) return [];
  const shown = lazy(() => tasksShownIn(document));
  const entered = lazy(() =>
    new Set(document.text.match(/\bcd [\w@./-]+/g)?.flatMap((line) => line.split(/[ /]/)))
  );
  const leftAt = isAgentInstructions(path) ? -1 : text.search(LEAVES_PROJECT);
  return sectionsOf(document).flatMap((section) => {
    // Once a guide has had the reader make a project, it is about that one, but for contributors.
    const isPastLeaving = leftAt >= 0 && section[0]?.start > leftAt;
    if (isPastLeaving && !/contribut/i.test(path + section[0].text)) return [];
    const prose = lazy(() => wordsOf(section));
    const isNamed = ({ file }: Tasks): boolean =>
      file.includes("/") &&
      (prose().words.has(basename(dirname(file)).toLowerCase()) ||
        entered().has(basename(dirname(file))));
    return runsIn(document, section, manifests).flatMap((run) => {
      const { invocation } = run;
      const used = manifests.usedBy(invocation, run.folders);
      const isMissing = (name: string): boolean => {
        const has = (tasks: Tasks): boolean => mayRun(tasks, name, invocation);
        if (used.length === 0 || used.some(has) || shown().has(name)) return false;
        if (run.isPlaced) return true;
        // The prose may have sent the reader to another folder, or another project.
        const isElsewhere = prose().isAboutOthers ||
          manifests.all(invocation.kind).filter(isNamed).some(has);
        return !isElsewhere && used.some((tasks) => isGuideTo(document, tasks));
      };
      const task = invocation.tasks.map((word) => word.text).find(isMissing);
      if (task === undefined) return [];
      return [toCommand(document, run, task, used[0])];
    });
  });
}

const manifestsOf = weakMemo((survey: Survey) => new ManifestFinder(survey));

/** A script, task or target that its manifest lacks. */
export const command: Kind<Miss<Command>> = {
  name: "command",
  extract: (document, survey) => brokenCommands(document, manifestsOf(survey)),
  resolve: (reference, document) => ({ reference, document, places: [] }),
  doubts: [saidToBeGone, inAnotherRepository, givenAsExample],
  describe: ({ reference }) => reference.problem,
};
