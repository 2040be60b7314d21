import { Document } from "../../markdown/document.ts";
import { escapeMarkdown } from "../../markdown/escapes.ts";
import { encodePath } from "../../markdown/rewrite.ts";
import { memo } from "../../project/memo.ts";
import { basename, child, dirname, relative } from "../../project/path.ts";
import { compareText, printable, type TextEdit } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import {
  blockIn,
  END,
  indexOf,
  type IndexPage,
  recordsBelow,
  START,
  unlisted,
} from "../reading/index_page.ts";
import { sortKey } from "../reading/numbers.ts";
import type { DecisionRecord } from "../record.ts";
import type { Draft } from "./draft.ts";

/** The remedy for an index whose markers are damaged. */
export const MARKER_RULE = `must hold ${START} and then ${END}, once each; restore or remove them`;

/** A hand-kept index's first few gaps are named, and `lint` names the rest. */
const MAX_GAPS = 5;

/** By number, and folder by folder where folders repeat each other's. The rest keep their order. */
function inNumberOrder(records: DecisionRecord[]): DecisionRecord[] {
  const numbers = records.flatMap(({ number }) => number ? sortKey(number) : []);
  const repeats = new Set(numbers).size < numbers.length;
  const keyOf = memo(({ name, number }: DecisionRecord) =>
    `${repeats ? name.folder : ""}\0${number ? sortKey(number) : "~"}`
  );
  return records.toSorted((a, b) => compareText(keyOf(a), keyOf(b)));
}

/** One self-contained line for each record, so that a change to one record touches one line. */
function linesFor(index: string, records: DecisionRecord[]): string[] {
  const folder = dirname(index);
  return inNumberOrder(recordsBelow(folder, records)).map((record) => {
    const { number, title, file, status, successor, date } = record;
    const label = escapeMarkdown(printable(number ? `${number}. ${title}` : title));
    const by = successor
      ? ` by ${escapeMarkdown(printable(successor.number ?? successor.title))}`
      : "";
    const facts = [status === "unknown" ? "" : status + by, date].filter(Boolean).join(", ");
    return `- [${label}](${encodePath(relative(folder, file))})${facts && `: ${facts}`}`;
  });
}

/** How a block's text differs from what it should hold. A formatter's respelling is no difference. */
export function difference(
  index: string,
  block: string,
  records: DecisionRecord[],
): "none" | "order" | "content" {
  const [old, wanted] = [block.split("\n"), linesFor(index, records)].map((lines) =>
    lines.map((line) => line.replace(/^[-*] |\\/g, "").trim()).filter(Boolean)
  );
  if (old.join("\n") === wanted.join("\n")) return "none";
  return old.sort().join("\n") === wanted.sort().join("\n") ? "order" : "content";
}

function blockEdits({ file, text, block }: IndexPage, records: DecisionRecord[]): TextEdit[] {
  if (block === "broken") throw new UserError(`${file} ${MARKER_RULE}`);
  const lines = linesFor(file, records);
  const list = lines.length > 0 ? `\n\n${lines.join("\n")}\n\n` : "\n\n";
  if (block) {
    const isFresh = difference(file, text.slice(block.start, block.end), records) === "none";
    return isFresh ? [] : [{ ...block, text: list }];
  }
  const gap = text.endsWith("\n\n") ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  const added = `${text === "" ? "# Decision records\n\n" : gap}${START}${list}${END}\n`;
  if (typeof blockIn(new Document(file, text + added)) !== "object") {
    throw new UserError(
      `${file} ends inside a code fence or a comment, which would hide the list; close it`,
    );
  }
  return [{ start: text.length, end: text.length, text: added }];
}

/** The edits to a `.gitattributes` that let two branches each add a line to `index` without a conflict. */
function unionMergeEdits(index: string, text: string): TextEdit[] {
  if (text.includes("merge=union")) return [];
  const lead = text === "" || text.endsWith("\n") ? "" : "\n";
  const at = text.length;
  return [{ start: at, end: at, text: `${lead}/${basename(index)} merge=union\n` }];
}

/** Creates or refreshes the index of `folder`. One kept by hand stays, and the result says what it lacks. */
export function updateIndex(draft: Draft, folder: string, records: DecisionRecord[]): string[] {
  const index = indexOf(draft, folder, records);
  if (index.isByHand) {
    const gaps = unlisted(draft, index, records).map(({ file }) =>
      relative(dirname(index.file), file)
    );
    const more = gaps.length > MAX_GAPS
      ? ` and ${gaps.length - MAX_GAPS} more (see cc-os adr lint)`
      : "";
    const named = gaps.slice(-MAX_GAPS).join(", ");
    return named ? [`${index.file} is kept by hand; add a link to ${named}${more}`] : [];
  }
  const edits = blockEdits(index, records);
  if (index.text === "") draft.editOrCreate(index.file, () => edits);
  else draft.edit(index.file, index.text, edits);
  if (!index.block) {
    const attributes = child(dirname(index.file), ".gitattributes");
    draft.editOrCreate(attributes, (text) => unionMergeEdits(index.file, text));
  }
  return [];
}
