// Notes are told from a manual by how they are treated: nobody points to them or returns to them.

import type { Document } from "../../../markdown/document.ts";
import type { Repository } from "../../../project/git/repository.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { basename, child, dirname, nearAncestors } from "../../../project/path.ts";
import { isForAgents } from "../../dated_pages.ts";
import { isGuide } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";
import { isSettled } from "./settled.ts";

/** A page that more commits than this have edited is being kept up. */
const MAX_EDITS = 4;
/** A page has been left once the project has had this many commits without it. */
const COMMITS_SINCE = 30;
/** The pages from which readers and agents find the others. */
const ENTRANCES = ["README.md", "index.md", "CLAUDE.md", "AGENTS.md", "CONTRIBUTING.md"];

/** What the pages of a manual are called. A test holds a page for each. */
const NAMES_OF_A_MANUAL = [
  "guide",
  "readme",
  "reference",
  "architecture",
  "setup",
  "install",
  "develop",
  "troubleshoot",
];
const OF_A_MANUAL = new RegExp(NAMES_OF_A_MANUAL.join("|"), "i");

function callsItselfAManual({ path, blocks: [first] }: Document): boolean {
  return OF_A_MANUAL.test(`${basename(path)} ${first.kind === "heading" ? first.text : ""}`);
}

const textsIn = weakMemo(({ objects }: Repository) => memo(objects.text));

/** Whether an entrance beside or above a page named it at a revision. */
async function wasPointedTo(path: string, at: string, repository: Repository): Promise<boolean> {
  const texts = nearAncestors(dirname(path))
    .flatMap((folder) =>
      ENTRANCES.map((name) => textsIn(repository)(`${at}:${child(folder, name)}`))
    );
  return (await Promise.all(texts)).some((text) => text?.includes(basename(path)));
}

export const leftBehind: Doubt = {
  name: "left_behind",
  why: "No guide points to the page and nobody keeps it up, so it is taken for notes.",
  example: { "docs/timer.md": "The timer is in `src/timer.ts`.", "src/timer.ts": null },
  despite: "existed",
  mayLapse: true,
  async applies({ document }, survey, evidence) {
    const { repository, resolver } = survey;
    const { path } = document;
    const isInUse = isGuide(path) || isForAgents(path) || path.startsWith(".github/") ||
      callsItselfAManual(document) || resolver.sites.of(path)?.pages !== undefined;
    const removal = !isInUse && await evidence.removal();
    if (!removal || !await isSettled(removal, survey)) return false;
    const edits = (await repository.log.whole()).editsOf(path);
    return edits.length <= MAX_EDITS && edits[0]?.commit.age >= COMMITS_SINCE &&
      !await wasPointedTo(path, removal.before, repository);
  },
};
