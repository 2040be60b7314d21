// The commits at which git could show that the code had a name, for a line that mentions it.

import { commitThatBroughtIn } from "../../project/git/origin_of_text.ts";
import type { Repository } from "../../project/git/repository.ts";
import type { NameMention } from "./mentions.ts";

/** Lines are compared only so far, which bounds the work for each. */
const MAX_LINE_LENGTH = 5000;

/** The commit that last changed the mention's line, unless that change is not committed. */
export async function whenWritten(
  { document, start }: NameMention,
  repository: Repository,
): Promise<string[]> {
  const range = document.lineAt(start);
  const line = document.text.slice(range.start, range.end).slice(0, MAX_LINE_LENGTH).trim();
  const commit = await commitThatBroughtIn(
    (text) => text.includes(line),
    document.path,
    repository,
  );
  return commit === undefined ? [] : [commit];
}

/**
 * Earlier commits at which the document already had the name: the one before `written`, which last
 * changed its line, and the one that brought the name in.
 */
export async function whenFirstMentioned(
  mention: NameMention,
  written: string | undefined,
  repository: Repository,
): Promise<string[]> {
  const pattern = new RegExp(`(?<![\\w-])${mention.name}(?![\\w-])`);
  const hasName = (text: string): boolean => text.includes(mention.name) && pattern.test(text);
  const first = await commitThatBroughtIn(hasName, mention.document.path, repository);
  if (first === undefined || first === written) return [];
  return [written === undefined ? repository.log.options.starts[0] : `${written}^`, first];
}
