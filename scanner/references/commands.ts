import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import type { Tasks } from "../../project/manifests/tasks.ts";
import { lazy } from "../../project/memo.ts";
import { ancestors, basename, dirname } from "../../project/path.ts";
import { parseShell } from "../../project/shell.ts";
import { isAgentInstructions, isWorkingGuide } from "../purpose.ts";
import { isSaidToBeAbsent, sectionsOf, sentenceAround } from "./context.ts";
import { type Invocation, parseInvocation, SCRIPT_LIKE } from "./invocations.ts";
import type { ManifestFinder } from "./manifest_finder.ts";
import { type Snippet, snippetsIn } from "./shell_snippets.ts";
import type { Suspect } from "./suspect.ts";

const MAY_RUN = /\b(p?npm|npx|yarn|bunx?|deno|make|just|cd|pushd) /;
const NOUNS = { package: "script", deno: "task", make: "target", just: "recipe" };
/** After one of these, the reader is in a project of their own. */
const LEAVES_PROJECT =
  /^\s*((npm|pnpm|yarn|bun|deno) (create|init)\b|(npx|bunx|pnpm dlx) (\S*create|degit))/;
const OTHER_PROJECT =
  /\b(your (own |new )?(project|app|application|issue|repo|repository|package)|(each|any|every|individual) (package|workspace)|package (dir|folder))/i;

/** A command, and the folders in which the reader may be when running it. */
interface Run {
  invocation: Invocation;
  snippet: Snippet;
  start: number;
  folders: string[];
  /** Whether the command line itself says where it runs. */
  isPlaced: boolean;
}

/** Follows `cd` through a section. Where it leads to an unknown folder, the section is given up. */
function runsIn(document: Document, section: Block[], manifests: ManifestFinder): Run[] {
  const runs: Run[] = [];
  // Readers go back between blocks, so every folder seen so far stays possible.
  let seen = ancestors(dirname(document.path));
  for (const block of section) {
    if (!MAY_RUN.test(block.text)) continue;
    let entered: string[] | undefined;
    for (const snippet of snippetsIn(document, block)) {
      if (LEAVES_PROJECT.test(snippet.text)) return runs;
      const commands = parseShell(snippet.text);
      for (const { words, then } of commands) {
        if (words[0]?.text === "popd") entered = undefined;
        if (/^(cd|pushd)$/.test(words[0]?.text)) {
          entered = manifests.enter(seen, words[1]?.text ?? "~");
          if (entered.length === 0) return runs;
          seen = [...new Set([...entered, ...seen])];
        }
        const invocation = parseInvocation(words);
        const isPlaced =
          (entered ?? invocation?.folder ?? invocation?.file ?? invocation?.workspace) !==
            undefined;
        if (invocation) {
          runs.push({
            invocation,
            snippet,
            start: words[0].start,
            folders: entered ?? seen,
            isPlaced,
          });
        }
        if (then === ")") entered = undefined;
      }
      if (block.kind !== "code" || commands.length > 1 || snippet.text.trim() === "") {
        entered = undefined;
      }
    }
  }
  return runs;
}

/** A program's name need not be its package's, so any dependency may install one that no script is called. */
function mayInstall({ dependencies = [] }: Tasks, program: string): boolean {
  const isScriptLike = SCRIPT_LIKE.test(program) ||
    /^(deploy|check|docs|setup|publish)$/.test(program);
  return dependencies.some((name) => !isScriptLike || name.split(/[@/]/).includes(program));
}

/** The commands in a working guide that run a task which their manifest lacks. */
export function brokenCommands(document: Document, manifests: ManifestFinder): Suspect[] {
  if (!isWorkingGuide(document.path) || !MAY_RUN.test(document.text)) {
    return [];
  }
  // A README far below any manifest is as likely to be about a template or another repository.
  const nearby = ancestors(dirname(document.path)).slice(
    0,
    isAgentInstructions(document.path) ? undefined : 2,
  );
  const isNear = ({ file }: Tasks): boolean =>
    nearby.includes(dirname(file)) || /contributing/i.test(document.path);
  // A guide that shows a task's definition tells the reader to add it.
  const defined = lazy(() =>
    new Set(
      document.blocks.filter(({ info }) => /^(json|make|just)/i.test(info ?? ""))
        .flatMap(({ text }) =>
          [...text.matchAll(/"([^"\s]+)" *:|^([\w-]+):/gm)].map((found) => found[1] ?? found[2])
        ),
    )
  );
  return sectionsOf(document).flatMap((section) => {
    const prose = lazy(() =>
      section.map(({ kind, text }) =>
        kind === "code" ? text.match(/#.*/g)?.join("\n") : text.replace(/`[^`]* [^`]*`/g, "")
      ).join("\n")
    );
    const words = lazy(() => new Set(prose().toLowerCase().match(/[\w-]+/g)));
    const isNamed = ({ file }: Tasks): boolean =>
      words().has(basename(dirname(file)).toLowerCase()) ||
      (file.includes("/") && document.text.includes(`cd ${dirname(file)}`));
    const isAboutOthers = lazy(() => OTHER_PROJECT.test(prose()));
    return runsIn(document, section, manifests).flatMap(
      ({ invocation, snippet, start, folders, isPlaced }): Suspect[] => {
        const used = manifests.usedBy(invocation, folders);
        const task = invocation.tasks.map(({ text }) => text).find((name) => {
          const has = (tasks: Tasks): boolean =>
            tasks.mayHave(name) || !!(invocation.mayBeProgram && mayInstall(tasks, name));
          if (used.length === 0 || used.some(has) || defined().has(name)) return false;
          return isPlaced || !(!used.some(isNear) || isAboutOthers() ||
            manifests.all(invocation.kind).some((tasks) => isNamed(tasks) && has(tasks)));
        });
        const range = { start: snippet.start + start, end: snippet.start + invocation.end };
        const { block } = snippet;
        if (task === undefined) return [];
        if (
          block.kind !== "code" &&
          isSaidToBeAbsent(
            sentenceAround(block, snippet.start, snippet.start + snippet.text.length),
          )
        ) return [];
        const value = snippet.text.slice(start, invocation.end).replace(/(\\\n|\s)+/g, " ");
        const problem = `cannot run: ${
          invocation.anyPackage ? "no package has a" : `${used[0].file} has no`
        } ${NOUNS[invocation.kind]} "${task}"`;
        return [{ ...range, value, document, kind: "command", problem }];
      },
    );
  });
}
