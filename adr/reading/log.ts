import type { Range } from "../../markdown/link_syntax.ts";
import { stem } from "../../project/path.ts";
import { type Page, wholeLines } from "../page.ts";
import { isPartOfARecord, isSectionName } from "./headings.ts";
import { type ParsedRecord, readPart, readsLikeADecision } from "./parse_record.ts";

/** Whether a file's name suggests a log of many decisions. */
export function isLogName(path: string): boolean {
  return /^((architectur(e|al)|design|tech(nical)?)[-_ ]?)?(adrs?|decisions|decision[-_ ]?(log|records))([-_ ]log)?$/i
    .test(stem(path));
}

const ANCHOR_ABOVE = /(?<=\n)(<a (id|name)=[^>]+>(<\/a>)?|\.\. _.+:)\s*$/;

/** Reads a page as a log: the entries at the first heading level that has any. */
export function readLog(page: Page): ParsedRecord[] {
  const { lines } = page;
  for (let level = 1; level <= 4; level++) {
    const bounds = lines.flatMap((line, at) =>
      line.kind === "heading" &&
        (line.level < level || (line.level === level && !isPartOfARecord(line.text)))
        ? [at]
        : []
    );
    const startOf = (at: number | undefined): number => {
      if (at === undefined) return page.text.length;
      const { start } = wholeLines(page, lines[at]);
      // An anchor just above a heading is that heading's.
      return start -
        (ANCHOR_ABOVE.exec(page.text.slice(Math.max(0, start - 200), start))?.[0].length ?? 0);
    };
    const parts = bounds.flatMap((at, nth) =>
      lines[at].level === level && !isSectionName(lines[at].text)
        ? [
          readPart(page, lines.slice(at, bounds[nth + 1]), {
            start: startOf(at),
            end: startOf(bounds[nth + 1]),
          }),
        ]
        : []
    );
    const isMarked = ({ heading }: ParsedRecord): boolean =>
      (heading.number ?? heading.day) !== undefined;
    // A part that holds other entries is a group, such as a year, or the log's own title.
    const isGroup = (part: ParsedRecord): boolean =>
      part.lines.slice(1).some(({ kind, text }) =>
        kind === "heading" && !isSectionName(text) &&
        /^\W*(ADR\W*\d|\d{4}-\d\d-\d\d|\d+\.)/i.test(text)
      );
    const holdsLabelled = ({ heading, lines }: ParsedRecord): boolean =>
      !/adr/i.test(heading.prefix) &&
      lines.slice(1).some(({ kind, text }) => kind === "heading" && /^\W*ADR\W*\d/i.test(text));
    const entries = parts.filter((part) =>
      (isMarked(part) && !holdsLabelled(part)) ||
      (level > 1 && readsLikeADecision(part) && !isGroup(part))
    );
    if (entries.length > 0) return entries;
  }
  return [];
}

/** The one of a log's `entries`, which are in order, that holds an offset. */
export function entryAt<Entry extends Range>(entries: Entry[], offset: number): Entry | undefined {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle].end <= offset) low = middle + 1;
    else high = middle;
  }
  return entries[low]?.start <= offset ? entries[low] : undefined;
}
