import type { Document } from "../../markdown/document.ts";
import type { Finding, Signal } from "../signal.ts";

/** Fewer finished lines than this are not worth a word. */
const MIN_ARCHIVED = 3;
const FINISHED_HEADING =
  /^\W*(done|completed?|archived?|deprecated)( (tasks|items|work|features|milestones))?\W*(\(.*\)|\d[\d -]*)?$/i;
const TICKED = /^\[[xX]\]\s/;
const STRUCK = /^(\[.\] )?\W{0,3}(~~|<(s|del|strike)>)/;

function isStruck(text: string): boolean {
  return STRUCK.test(text) &&
    Math.max(text.lastIndexOf("~~"), text.lastIndexOf("</")) * 2 > text.length;
}

function countLines({ blocks }: Document): { archived_lines: number; live_lines: number } {
  const counts = { archived_lines: 0, live_lines: 0 };
  let finishedLevel = 0;
  for (const { kind, text, level, within } of blocks) {
    if (kind === "heading" && (finishedLevel === 0 || level <= finishedLevel)) {
      finishedLevel = text.length < 80 && FINISHED_HEADING.test(text) ? level : 0;
    }
    const isFinished = finishedLevel > 0 ||
      (kind !== "code" && ((within !== "document" && TICKED.test(text)) || isStruck(text)));
    counts[isFinished ? "archived_lines" : "live_lines"] += text.split("\n").filter((line) =>
      line.trim() !== ""
    ).length;
  }
  return counts;
}

/** Most of a document is about work that is over. */
export const archiveRatio: Signal = {
  name: "archive_ratio",
  summary: "Half or more of it is finished matter",
  find: (documents) =>
    documents.flatMap((document): Finding[] => {
      const mayHaveSome = document.blocks.some(({ kind, text }) =>
        kind === "heading"
          ? /done|complete|archive|deprecated/i.test(text)
          : TICKED.test(text) || STRUCK.test(text)
      );
      if (!mayHaveSome) return [];
      const fact = countLines(document);
      const { archived_lines: archived, live_lines: live } = fact;
      if (archived < Math.max(live, MIN_ARCHIVED)) return [];
      return [{
        document,
        fact,
        message: `${archived} of its ${archived + live} lines are finished matter`,
      }];
    }),
};
