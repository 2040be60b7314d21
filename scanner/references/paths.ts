import type { Document } from "../../markdown/document.ts";
import { locate } from "../../project/file_system.ts";
import type { History } from "../../project/git/history.ts";
import { declaredVersions } from "../../project/manifests/versions.ts";
import { lazy } from "../../project/memo.ts";
import {
  basename,
  dirname,
  extension,
  isWithin,
  join,
  leavesRoot,
  relative,
  stem,
} from "../../project/path.ts";
import { isAgentInstructions, isWorkingGuide, tellsOfThePast } from "../purpose.ts";
import type { Survey } from "../signal.ts";
import { isNoClaim, pathsToBeMade } from "./path_claims.ts";
import { findMentioned, type PathMention, type Place, placesOf } from "./path_mentions.ts";
import type { Meaning, Suspect } from "./suspect.ts";

const PLACEHOLDER =
  /(^|[/_.-])(foo|bar|baz|xxx+|nnn+|yyyy|my|your|some|path\/to)([/_.-]|$)|\b(My|Your)[A-Z]|[a-z]Name\b|\b(Foo|Xxx)|(^|[/-])([NX]|name|NAME|example)[./]|[-_]name[./]/;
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

/** In agent instructions, whether a path that git never had is still clearly one of the project's. */
function startsInProject(written: string, places: Place[], { fs }: Survey): boolean {
  const first = /^(?:\.\.?\/)*[^/]+(?=\/.)/.exec(written)?.[0];
  return first !== undefined && !/^[./]+$/.test(first) && SHAPED_LIKE_A_PATH.test(written) &&
    !written.includes(" ") && !PLACEHOLDER.test(written) && !PERSONAL_SETTINGS.test(written) &&
    places.some(({ base }) => locate(fs, join(base, first))?.kind === "folder");
}

/** The mention, rewritten to name `target` from the same base where it can. */
function respellMention(
  { written, suffix }: PathMention,
  base: string,
  document: string,
  target: string,
): string | undefined {
  let from = isWithin(base, target) && isWithin(base, document) ? base : "";
  if (base !== "" && /^\.\.?\//.test(written)) from = dirname(document);
  const way = relative(from, target);
  if (/[`|\n]/.test(way)) return undefined;
  const lead = leavesRoot(way) ? "" : /^\.?\//.exec(written)?.[0] ?? "";
  return lead + way + (written.endsWith("/") ? "/" : "") + suffix;
}

/** The paths in a document's inline code that are missing, where they surely meant this project. */
export function brokenPaths(document: Document, survey: Survey, history: History): Suspect[] {
  const forAgents = isAgentInstructions(document.path);
  if (!forAgents && (history.extent === "none" || tellsOfThePast(document.path))) return [];
  const mentions = survey.mentions(document);
  const toBeMade = lazy(() => pathsToBeMade(mentions));
  const placedNames = lazy(() =>
    new Set(mentions.flatMap(({ written }) => written.includes("/") ? [basename(written)] : []))
  );
  // A package may be named like a file, as `chart.js` is.
  const packages = lazy(() =>
    new Set(declaredVersions(survey.fs, "").map(({ subject }) => subject))
  );
  const isAccountedFor = ({ path }: Place): boolean =>
    survey.mayBeAbsent(path) || (!history.changes.has(path) && namesModule(path, survey));
  return mentions.flatMap((mention): Suspect[] => {
    const { written, block, start, end, value } = mention;
    const places = placesOf(document.path, written);
    const tracked = places.find(({ path }) => history.everHad(path));
    if (!tracked && !forAgents) return [];
    if (findMentioned(survey.fs, document.path, written) || places.some(isAccountedFor)) return [];
    if (isNoClaim(document, mention) || labelsAWorkingLink(document, mention, survey)) return [];

    // A bare name such as `setup.py` is often a kind of file, so it must have lain beside a guide.
    const isBareName = !/[^./]\/./.test(written);
    if (isBareName && (packages().has(written) || placedNames().has(written))) return [];
    const isBeside = isWorkingGuide(document.path) &&
      (tracked === places[0] || (forAgents && /(^|\/)\./.test(document.path)));
    const isOurs = tracked
      ? !isBareName || isBeside
      : startsInProject(written, places, survey) && !toBeMade().has(written);
    // Where it also fits another folder, only a move that git shows can make it a fault.
    const bases = otherBases(written, survey);
    const needsProof = bases.length > 0;
    const mayMeanAnother = isBareName || !tracked || bases.length > 1 ||
      bases.some((base) => block.text.includes(base));
    if (!isOurs || (needsProof && mayMeanAnother)) return [];

    const meanings = (from: string): Meaning[] =>
      placesOf(from, written).map(({ base, path }) => ({
        path,
        respell: (target) => respellMention(mention, base, document.path, target),
      }));
    const problem = tracked ? "no longer exists" : "does not exist";
    return [{ start, end, value, document, kind: "path", problem, meanings, needsProof }];
  });
}
