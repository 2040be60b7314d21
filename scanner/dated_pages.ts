// Plans, reports, posts and release notes tell of one moment, and nobody keeps them current.

import type { Document } from "../markdown/document.ts";
import { basename, dirname } from "../project/path.ts";
import { isAboutOnePieceOfWork } from "./work_pages.ts";

/** CHANGELOG.md and its kin. */
export function isNamedAsLog(path: string): boolean {
  return /(^|\/)(change[-_ ]?log|changes|history|news|release[-_ ]?notes|releases)([-_. ]v?\d[^/]*|[-_.][a-z]{2})?\.\w+$/i
    .test(path);
}

const NAMED_FOR_A_MOMENT = [
  /(19|20)\d\d[-_]?[01]\d[-_]?[0-3]\d[^/]*$/,
  /(^|\/)(19|20)\d\d-[01]\d-[0-3]\d[^/]*\//,
  /[-_](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[-_]?[0-3]?\d([-_]20\d\d)?\.\w+$/i,
  /[-_](SUMMARY|REPORT|PROGRESS|COMPLETE|ARCHIVE|FIX|HANDOFF)\.md$/,
  /(^|\/)_?deprecated\//,
  /(^|\/)((rfc|prd)[-_]|(issue|pr|phase|sprint)[-_]?\d)[^/]*$/i,
  /(?<!\.\w+\/(commands|prompts|workflows|agents)\/)(?<=^|\/)(plan|tasks|todo|roadmap|post-?mortem|retrospective|handoff)\.md$/i,
  /(?<!\.\w+\/(commands|prompts|workflows|agents)\/[^/]*)[-_](plan|findings)\.md$/i,
  /\/(v|\d+\.)\d+\.\d+[^/]*\.\w+$/,
  /(^|\/)(keps|rfcs?|proposals|enhancements)\/([^/]+\/)?\d[^/]*\//,
  /(^|\/)(docs|content)\/([^/]+\/)?(v\d|\d+\.)[\d.x]*\//,
  /(^|\/)(deprecations|breaking.changes|(migrat|upgrad)[^/]*\d[^/]*|v\d+.upgrade|[^/]*migration.guide|migrati(on|ng)|upgrad(e|ing))\.\w+$/i,
];
const FOLDER_OF_MOMENTS = new RegExp(
  "^design/|(^|/)[._]?((\\w+-)?plans|incidents|retrospectives|planning|backlog|proposals|rfcs?|designs|" +
    "prds?|design-specs|specs/\\d[^/]*|kiro/specs|" +
    "research|([\\w.]+-)?notes|investigations|reviews|sessions|runs|thoughts|work-items|" +
    "wip|scratch|drafts|completed|done|archive[ds]?|history|reports|analysis|audits?|post-?mortems?|" +
    "posts|blogs?|versioned_docs|version-v?\\d[^/]*|(\\d+-)?migrations|change-?logs?|changesets?|release.?notes|released)/",
  "i",
);

/** Whether a folder is named for plans, reports or notes. */
export function isFolderOfMoments(folder: string): boolean {
  return FOLDER_OF_MOMENTS.test(`/${basename(folder)}/`);
}

/** The title of a plan or a report. */
const TITLE_OF_A_MOMENT =
  /^\W*(phase \d|(plan|proposal|rfc|prd)\b ?[:\d])|\w (plan|report|summary|proposal)\s*($|[:(—–-])/i;
/** A line that dates a page, or says how far its work has come. */
const STAMP_OF_A_MOMENT =
  /^\W{0,5}(date\W{1,6}(\w+ (\d+, )?)?20\d\d|status\W{1,9}(done|complete|implemented|shipped|proposed|planned|approved|accepted|superseded))/im;

/** A notice, at the top of a page, that the page itself is no longer kept current. */
const NOTICE_OF_RETIREMENT = new RegExp(
  "\\bthis (page|document|guide) ([^.\\n]{1,80} and )?is (now )?" +
    "(archived|(an? )?historical|no longer maintained|" +
    "(kept|retained|preserved) (only )?for (historical|reference only))\\b|" +
    "\\bthis is an? (dated|historical) (\\w+ )?(record|document|snapshot)\\b",
  "i",
);

/** Whether a page belongs to a skill, a subagent, a command or a prompt. */
export function isForAgents(path: string): boolean {
  return /(^|\/)(skills|agents|commands?|prompts)\//.test(path);
}

function isWrittenForAMoment(document: Document): boolean {
  const { path, text, blocks, frontMatter: { end } } = document;
  // A skill or a prompt may show how to write a plan.
  if (isForAgents(path)) return false;
  const title = blocks[0]?.kind === "heading" ? blocks[0].text.slice(0, 200) : "";
  return TITLE_OF_A_MOMENT.test(title) || STAMP_OF_A_MOMENT.test(text.slice(end, end + 400)) ||
    isAboutOnePieceOfWork(document);
}

/** Whether a document tells of one moment, by its path or by how it is written. */
export function tellsOfOneMoment(document: Document, isGuide: boolean): boolean {
  const { path, text, frontMatter: { end } } = document;
  if (isNamedAsLog(path) || NAMED_FOR_A_MOMENT.some((name) => name.test(path))) return true;
  if (NOTICE_OF_RETIREMENT.test(text.slice(end, end + 400))) return true;
  // Among source code, `reports` is what a module makes.
  if (isGuide && /(^|\/)(src|lib)\//.test(path)) return false;
  // `plans/README.md` is the guide to the plans, but `plans/timer/README.md` is one of them.
  return isGuide
    ? isFolderOfMoments(dirname(dirname(path)))
    : FOLDER_OF_MOMENTS.test(path) || isWrittenForAMoment(document);
}
