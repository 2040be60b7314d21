import type { Block } from "../../../markdown/blocks.ts";
import type { Document } from "../../../markdown/document.ts";
import { weakMemo } from "../../../project/memo.ts";
import { isGuide } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";
import { blockAt } from "../surroundings.ts";

const HEADING_OF_A_LOG =
  /(^|\()\W*(done|completed( tasks| work)?|change ?log|history|recent changes|(new|modified) files|files (changed|modified)|(progress|session) log)\W*(\(.*\))?$/i;
const HEADING_OF_A_RELEASE = /^\W{0,6}v\d+\.\d+\.\d+\b/i;
const STARTS_WITH_A_DATE = /^\W{0,6}20\d\d-\d\d-\d\d/;
/** As in "Restore drill (2026-07-10)". In a guide, such a date tells since when a rule has held. */
const ENDS_WITH_A_DATE = /(?<!\b(updated|as of|since)\W{1,3})20\d\d-\d\d-\d\d\W{0,3}$/i;

/** The blocks that start with a date, and those of a section that is headed as a log or an entry of one. */
const entriesOf = weakMemo(({ path, blocks }: Document) => {
  const entries = new Set<Block>();
  let levelOfLog = 0;
  for (const block of blocks) {
    const opening = block.text.slice(0, 100);
    const isDated = block.kind !== "code" && STARTS_WITH_A_DATE.test(opening);
    if (block.kind === "heading" && (levelOfLog === 0 || block.level <= levelOfLog)) {
      const opensLog = isDated || HEADING_OF_A_LOG.test(opening) ||
        HEADING_OF_A_RELEASE.test(opening) || (ENDS_WITH_A_DATE.test(opening) && !isGuide(path));
      levelOfLog = opensLog ? block.level : 0;
    }
    if (isDated || levelOfLog > 0) entries.add(block);
  }
  return entries;
});

export const logEntry: Doubt = {
  name: "log_entry",
  why: "It is in a dated entry, or in a section that logs finished work.",
  example: { "README.md": "# Kettle\n\n## Done\n\n- Split `src/a.ts`", "src/a.ts": null },
  despite: "existed",
  applies: ({ document, reference }) => entriesOf(document).has(blockAt(document, reference.start)),
};
