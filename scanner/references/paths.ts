import type { Document } from "../../markdown/document.ts";
import { locate } from "../../project/file_system.ts";
import type { History } from "../../project/git/history.ts";
import { lazy } from "../../project/memo.ts";
import {
  basename,
  dirname,
  extension,
  isWithin,
  join,
  relative,
  stem,
} from "../../project/path.ts";
import { isAgentInstructions, isWorkingGuide, tellsOfThePast } from "../purpose.ts";
import type { Survey } from "../signal.ts";
import { isSaidToBeAbsent, sectionsOf, sentenceAround } from "./context.ts";
import { findMentioned, type PathMention, type Place, placesOf } from "./path_mentions.ts";
import type { Meaning, Suspect } from "./suspect.ts";

const PLACEHOLDER =
  /(^|[/_.-])(foo|bar|baz|xxx+|nnn+|yyyy|my|your|some|path\/to)([/_.-]|$)|\b(My|Your)[A-Z]|[a-z]Name\b|\b(Foo|Xxx)|(^|[/-])([NX]|name|NAME|example)[./]|[-_]name[./]/;
/** Words that introduce an example, or a file that the reader is to make. */
const NOT_YET =
  /\b(e\.?g|example|such as|like|say|creat\w+|add(ing)?|new|generat\w+|writ(es?|ten|ing)|sav\w+|output\w*|emit\w*|produc\w+|cop(y|ied|ies)|will|would|planned|future|optional\w*)\b/i;
/** Except that what something is added to must exist. */
const ADDED_TO = /\badd(ing)?\b.* to $/i;

const MADE_LATER =
  /\b(created|generated|written|optional|if needed|as needed|git-?ignored|not committed)\b/i;
/** Settings that a tool reads if a user has made them: `.claude/settings.json`, `app.local.json`. */
const PERSONAL_SETTINGS = /^(\.\/)?\.[\w-]+\/[\w.-]+\.(json|ya?ml|toml)$|\.local\b|(^|\/)\.env\b/;
const SHAPED_LIKE_A_PATH = /\/$|\.[a-z]\w*$|\/.+\/|file$/;

/** The other folders from which the mention would name something. */
function otherBases(written: string, survey: Survey): string[] {
  const tail = `/${join(".", written)}`;
  const isFolder = written.endsWith("/") || extension(written) === "";
  const folders = isFolder ? survey.foldersNamed(basename(tail)) : [];
  return [...survey.filesNamed(basename(tail)), ...folders].filter((path) =>
    `/${path}`.endsWith(tail)
  )
    .map((path) => path.slice(0, -tail.length));
}

/** Whether the path names a module or symbol, as `src/util` or `pkg/store.Open` do. */
function namesModule(path: string, { fs }: Survey): boolean {
  const folder = locate(fs, dirname(path));
  const names = folder?.kind === "folder" ? [...fs.list(folder.path)?.keys() ?? []] : [];
  return names.some((name) => stem(name) === basename(path) || name === stem(path));
}

/** Whether the mention only labels a link that works, or that leads to another repository. */
function labelsAWorkingLink(
  document: Document,
  { block, start }: PathMention,
  { resolver }: Survey,
): boolean {
  const at = start - block.start;
  const link = document.spans(block).find(({ kind, start, end }) =>
    kind === "link" && start < at && at < end
  )?.destination;
  if (!link) return false;
  const { value } = "label" in link
    ? document.excerpt(link.destination.start, link.destination.end)
    : document.excerpt(block.start + link.start, block.start + link.end);
  const target = resolver.resolve(document.path, value);
  return !target || target.found !== undefined;
}

/** Whether the words around a mention show a file that the reader is to make, or an example. */
function isToBeMade({ block, start, end }: PathMention, heading: string): boolean {
  const [before, after] = sentenceAround(block, start, end);
  // A path that is only a caption, before a colon, names the file to be written with what follows.
  return (NOT_YET.test(before) && !ADDED_TO.test(before)) || MADE_LATER.test(after) ||
    (before === "" && after === ":") ||
    /\b(examples?|naming|outputs?|templates?)\b/i.test(heading);
}

/** In agent instructions, whether a path that git never had is still clearly one of the project's. */
function startsInProject(written: string, places: Place[], { fs }: Survey): boolean {
  const first = /^(?:\.\.?\/)*[^/]+(?=\/.)/.exec(written)?.[0];
  return first !== undefined && !/^[./]+$/.test(first) && SHAPED_LIKE_A_PATH.test(written) &&
    !written.includes(" ") && !PLACEHOLDER.test(written) && !PERSONAL_SETTINGS.test(written) &&
    places.some(({ base }) => locate(fs, join(base, first))?.kind === "folder");
}

function meaningOf(
  { written, suffix }: PathMention,
  base: string,
  path: string,
  document: string,
): Meaning {
  const respell = (target: string): string | undefined => {
    const isRelative = /^\.\.?\//.test(written) && base !== "";
    const way = relative(
      isRelative
        ? dirname(document)
        : isWithin(base, target) && isWithin(base, document)
        ? base
        : "",
      target,
    );
    const lead = way.startsWith("../") ? "" : /^\.?\//.exec(written)?.[0] ?? "";
    return /[`|\n]/.test(way)
      ? undefined
      : lead + way + (written.endsWith("/") ? "/" : "") + suffix;
  };
  return { path, respell };
}

/** The paths in a document's inline code that are missing, where they surely meant this project. */
export function brokenPaths(document: Document, survey: Survey, history: History): Suspect[] {
  const forAgents = isAgentInstructions(document.path);
  if (!forAgents && (history.extent === "none" || tellsOfThePast(document.path))) return [];
  const mentions = survey.mentions(document);
  const toBeMade = lazy(() => {
    const headings = new Map(
      sectionsOf(document).flatMap((blocks) => blocks.map((block) => [block, blocks[0]])),
    );
    const headingOf = ({ block }: PathMention): string =>
      headings.get(block)!.level > 0 ? headings.get(block)!.text.slice(0, 200) : "";
    return new Set(
      mentions.filter((each) => isToBeMade(each, headingOf(each))).map(({ written }) => written),
    );
  });
  return mentions.flatMap((mention): Suspect[] => {
    const { written, block, start, end, value } = mention;
    const places = placesOf(document.path, written);
    const tracked = places.filter(({ path }) => history.everHad(path));
    if (tracked.length === 0 && !forAgents) return [];
    if (findMentioned(survey.fs, document.path, written)) return [];
    if (
      places.some(({ path }) =>
        survey.mayBeAbsent(path) || (!history.changes.has(path) && namesModule(path, survey))
      )
    ) return [];
    const sentence = sentenceAround(block, start, end);
    if (isSaidToBeAbsent(sentence) || /^\[[xX]\]/.test(block.text)) return [];
    if (
      !forAgents &&
      (/\b(your|might|such as)\b/i.test(sentence[0]) || /(^|\/)tutorials?\//.test(document.path))
    ) return [];
    // A bare name such as `setup.py` is often a kind of file, so it must have lain beside a guide.
    const isBareName = !/[^./]\/./.test(written);
    const isOurs = tracked.length === 0
      ? startsInProject(written, places, survey) && !toBeMade().has(written)
      : !isBareName || forAgents || (isWorkingGuide(document.path) && tracked[0] === places[0]);
    if (!isOurs || labelsAWorkingLink(document, mention, survey)) return [];
    const bases = otherBases(written, survey);
    const isAmbiguous = bases.length > 0;
    if (
      isAmbiguous &&
      (isBareName || tracked.length === 0 || bases.some((base) => block.text.includes(base)))
    ) return [];
    const meanings = (from: string): Meaning[] =>
      placesOf(from, written).map(({ base, path }) =>
        meaningOf(mention, base, path, document.path)
      );
    const problem = tracked.length > 0 ? "no longer exists" : "does not exist";
    return [{
      start,
      end,
      value,
      document,
      kind: "path",
      problem,
      search: { meanings },
      needsProof: isAmbiguous,
    }];
  });
}
