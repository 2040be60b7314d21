// Names are judged by git alone: one that the code never had is never reported.

import type { Document } from "../../markdown/document.ts";
import type { Repository } from "../../project/git/repository.ts";
import { shorten } from "../../project/text.ts";
import type { StaleNameFact } from "../facts.ts";
import { claimOf } from "../names/claims.ts";
import { type NameMention, namesIn } from "../names/mentions.ts";
import { whenFirstMentioned, whenWritten } from "../names/moments.ts";
import { type Moments, PastNames } from "../names/past.ts";
import { missingNames } from "../names/present.ts";
import type { Find, Survey } from "../signal.ts";

/** No more names than this are looked for in one scan. */
const MAX_NAMES = 5000;

async function missingAmong(mentions: NameMention[], survey: Survey): Promise<Set<string>> {
  const { fs, repository } = survey;
  if (mentions.length === 0) return new Set();
  const names = [...new Set(mentions.map(({ name }) => name))].slice(0, MAX_NAMES);
  // A name that has just moved is in an uncommitted file, so those are read first.
  const files = new Set([...await repository.uncommitted(), ...repository.tracked.files]);
  // What is not checked out may have any name.
  const isWhole = [...files].every((path) => fs.stat(path) || !repository.isElsewhere(path));
  return isWhole ? missingNames(new Set(names), [...files], fs) : new Set();
}

/** Where the guides name something that no file has now. */
export async function mentionsOfMissingNames(
  guides: Document[],
  survey: Survey,
): Promise<NameMention[]> {
  if (survey.repository.log.extent === "none") return [];
  const named = guides.flatMap(namesIn)
    .filter(({ name, document }) => survey.options.focusName?.(name, document) !== false);
  const missing = await missingAmong(named, survey);
  return named.filter(({ name }) => missing.has(name));
}

async function momentsOf(
  mentions: NameMention[],
  when: (mention: NameMention) => Promise<string[]>,
): Promise<Moments> {
  const commits = await Promise.all(mentions.map(when));
  return new Map(mentions.map((mention, at) => [mention, commits[at]]));
}

/** Those of `mentions` whose name the code had when their line was written, or before an edit. */
async function onceInCode(mentions: NameMention[], repository: Repository): Promise<NameMention[]> {
  const past = new PastNames(repository, new Set(mentions.map(({ name }) => name)));
  const claims = new Map(mentions.map((each) => [each, claimOf(each)]));
  const written = await momentsOf(
    mentions.filter((each) => claims.get(each) !== "nothing"),
    (each) => whenWritten(each, repository),
  );
  await past.searchUncommitted(written);
  const open = mentions.filter((each) => claims.get(each) === "exists" && !past.found.has(each));
  const earlier = await momentsOf(
    open,
    (each) => whenFirstMentioned(each, written.get(each)![0], repository),
  );
  await past.searchUncommitted(earlier);
  await past.searchChanged([written, earlier]);
  return mentions.filter((each) => past.found.has(each));
}

/** A guide names something that the code had when the line was written, and has nowhere now. */
export const find: Find<StaleNameFact> = async (guides, survey) => {
  const missing = await mentionsOfMissingNames(guides, survey);
  return (await onceInCode(missing, survey.repository)).map(({ document, start, name }) => ({
    document,
    fact: { ...document.position(start), name },
    message: `name ${shorten(name, 120)} is no longer in the code`,
  }));
};
