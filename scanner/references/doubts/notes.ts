import { isDocument } from "../../../markdown/document.ts";
import type { History } from "../../../project/git/history.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { child, dirname } from "../../../project/path.ts";
import { isForAgents } from "../../dated_pages.ts";
import { isGuide } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import type { Doubt } from "../kind.ts";

/** A folder of notes was added to on at least this many days. */
const MIN_DAYS = 4;
const DAY = 86_400;
/** A note is not edited for longer than this. */
const WRITING_TIME = 3 * DAY;
/** The pages of one piece of work, as tools for planning name them. */
const OF_A_WORK_ITEM = ["plan.md", "tasks.md", "proposal.md"];

function areNotes(pages: string[], history: History): boolean {
  const lives = pages.map((page) => history.changesTo(page).map(({ commit }) => commit.seconds))
    .filter((times) => times.length > 0);
  const days = new Set(lives.map((times) => Math.floor(times.at(-1)! / DAY)));
  const left = lives.filter((times) => times[0] - times.at(-1)! <= WRITING_TIME);
  return days.size >= MIN_DAYS && left.length * 4 >= lives.length * 3;
}

const holdsNotesIn = weakMemo(({ fs, repository }: Survey) =>
  memo(async (folder: string) => {
    const names = [...fs.list(folder)?.keys() ?? []].filter(isDocument);
    if (folder.includes("/") && names.some((name) => OF_A_WORK_ITEM.includes(name))) return true;
    const pages = names.map((name) => child(folder, name));
    return folder !== "" && pages.length >= MIN_DAYS &&
      areNotes(pages, await repository.log.whole());
  })
);

export const amongNotes: Doubt = {
  name: "among_notes",
  why: "Its folder holds one piece of work, or pages that were each written in days and then left.",
  example: { "work/timer/plan.md": "", "work/timer/proof.md": "`src/a.ts`", "src/a.ts": null },
  despite: "existed",
  mayLapse: true,
  applies: ({ document: { path } }, survey) =>
    !isGuide(path) && !isForAgents(path) && holdsNotesIn(survey)(dirname(path)),
};
