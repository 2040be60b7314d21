import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import type { ArchiveRatioFact } from "../facts.ts";
import type { Find, Finding } from "../signal.ts";

/** Fewer finished lines than this are not worth a word. */
const MIN_ARCHIVED = 3;
const FINISHED_HEADING =
  /^\W*(done|completed?|archived?|deprecated)( (tasks|items|work|features|milestones))?\W*(\(.*\)|\d[\d -]*)?$/i;
const TICKED = /^\[[xX]\]\s/;
const STRUCK = /^(\[.\] )?\W{0,3}(~~|<(s|del|strike)>)/;

function isFinishedHeading({ kind, text }: Block): boolean {
  return kind === "heading" && text.length < 80 && FINISHED_HEADING.test(text);
}

function isFinishedItem({ kind, text, within }: Block): boolean {
  if (kind === "code" || !"[~<*|".includes(text[0])) return false;
  return (within !== "document" && TICKED.test(text)) ||
    (STRUCK.test(text) &&
      Math.max(text.lastIndexOf("~~"), text.lastIndexOf("</")) * 2 > text.length);
}

function countLines({ blocks }: Document): ArchiveRatioFact {
  const counts = { archived_lines: 0, live_lines: 0 };
  let finishedLevel = 0;
  for (const block of blocks) {
    if (block.kind === "heading" && (finishedLevel === 0 || block.level <= finishedLevel)) {
      finishedLevel = isFinishedHeading(block) ? block.level : 0;
    }
    const lines = block.text.match(/\S.*/g)?.length ?? 0;
    counts[finishedLevel > 0 || isFinishedItem(block) ? "archived_lines" : "live_lines"] += lines;
  }
  return counts;
}

/** Most of a document is about work that is over. */
export const find: Find<ArchiveRatioFact> = (documents, { repository }) =>
  repository.flatMap(documents, (document): Finding<ArchiveRatioFact>[] => {
    const { path, blocks } = document;
    // A list of deprecations is live matter.
    if (/deprecat/i.test(path)) return [];
    if (!blocks.some((block) => isFinishedHeading(block) || isFinishedItem(block))) return [];
    const fact = countLines(document);
    const { archived_lines: archived, live_lines: live } = fact;
    if (archived < Math.max(live, MIN_ARCHIVED)) return [];
    return [{
      document,
      fact,
      message: `${archived} of its ${archived + live} lines are finished matter`,
    }];
  });
