// Names are judged by git alone: one that the code never had is never reported.

import { shorten } from "../../project/text.ts";
import type { StaleNameFact } from "../facts.ts";
import { claimOf } from "../names/claims.ts";
import { type NameMention, namesIn } from "../names/mentions.ts";
import { whenFirstMentioned, whenWritten } from "../names/moments.ts";
import { PastNames } from "../names/past.ts";
import { missingNames } from "../names/present.ts";
import { isGuide } from "../purpose.ts";
import type { Signal, Survey } from "../signal.ts";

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

/** Those of `mentions` whose name the code had at any of their moments. */
async function onceInCode(
  mentions: NameMention[],
  momentsOf: (mention: NameMention) => Promise<string[]>,
  past: PastNames,
): Promise<NameMention[]> {
  const moments = await Promise.all(mentions.map(momentsOf));
  const asked = new Map(moments.flat().map((commit) => [commit, new Set<string>()]));
  mentions.forEach(({ name }, at) => moments[at].forEach((commit) => asked.get(commit)!.add(name)));
  const had = await past.at(asked);
  return mentions.filter(({ name }, at) =>
    moments[at].some((commit) => had.get(commit)!.has(name))
  );
}

/** A guide names something that the code had when the line was written, and has nowhere now. */
export const staleName: Signal<StaleNameFact> = {
  name: "stale_name",
  summary: "It names a function, flag, variable or skill that the code no longer has",
  severity: "warning",
  async find(documents, survey) {
    if (survey.repository.log.extent === "none") return [];
    const named = documents.filter(({ path }) =>
      isGuide(path) && survey.purposeOf(path) === "current"
    )
      .flatMap(namesIn)
      .filter(({ name, document }) => survey.options.focusName?.(name, document) !== false);
    const missing = await missingAmong(named, survey);
    const mentions = named.filter((each) => missing.has(each.name) && claimOf(each) !== "nothing");
    const past = new PastNames(survey.repository, missing);
    const stale = new Set(
      await onceInCode(mentions, (each) => whenWritten(each, survey.repository), past),
    );
    const edited = mentions.filter((each) => !stale.has(each) && claimOf(each) === "exists");
    for (
      const each of await onceInCode(
        edited,
        (each) => whenFirstMentioned(each, survey.repository),
        past,
      )
    ) {
      stale.add(each);
    }
    return mentions.filter((each) => stale.has(each)).map(({ document, start, name }) => ({
      document,
      fact: { ...document.position(start), name },
      message: `name ${shorten(name, 120)} is no longer in the code`,
    }));
  },
};
