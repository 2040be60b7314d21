// Some doubts only weigh the odds. They wait, so that whoever removes a file is told all that names it.

import type { Removal } from "../../../project/git/removals.ts";
import type { Survey } from "../../survey.ts";

/** One piece of work may take this many commits. */
const COMMITS_IN_HAND = 10;

/** Whether a removal is committed, and the project has since moved on. */
export async function isSettled(
  removal: Removal | undefined,
  { repository: { log }, options }: Survey,
): Promise<boolean> {
  const commit = removal?.commit;
  if (commit === undefined || (await options.commitsInHand?.())?.includes(commit)) return false;
  return !await log.find(({ commits }) =>
    commits.slice(0, COMMITS_IN_HAND).some(({ id }) => id === commit)
  );
}
