// The commits at which git could show that the code had a name, for a line that mentions it.

import { literal } from "../../project/git/log.ts";
import type { Survey } from "../survey.ts";
import type { NameMention } from "./mentions.ts";

/** No more of a document's versions than this are searched for its first mention of a name. */
const MAX_VERSIONS = 300;

/** The commit that last changed the mention's line, unless that change is not committed. */
export async function whenWritten(
  { document, start }: NameMention,
  { blame }: Survey,
): Promise<string[]> {
  const commit = await blame.commitOf(document, document.position(start).line);
  return commit === undefined ? [] : [commit];
}

/**
 * Earlier commits at which the document already had the name: the one before its line was last
 * changed, and the one that brought the name in.
 */
export async function whenFirstMentioned(mention: NameMention, survey: Survey): Promise<string[]> {
  const { document: { path }, name } = mention;
  const { log, objects } = survey.repository;
  const pattern = new RegExp(`(?<![\\w-])${name}(?![\\w-])`);
  const has = async (object: string): Promise<boolean> =>
    pattern.test(await objects.text(object) ?? "");
  const [written] = await whenWritten(mention, survey);
  const before = written === undefined ? log.options.starts[0] : `${written}^`;
  if (!await has(`${before}:${path}`)) return [];
  const first = await log.find([literal(path)], async (history) => {
    const changes = history.changesTo(path).slice(0, MAX_VERSIONS);
    const hadIt = await Promise.all(changes.map(({ oldBlob }) => has(oldBlob)));
    return changes[hadIt.indexOf(false)]?.commit.id;
  });
  return first === undefined ? [before] : [before, first];
}
