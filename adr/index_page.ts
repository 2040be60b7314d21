import { Document } from "../markdown/document.ts";
import { escapeMarkdown } from "../markdown/escapes.ts";
import { encodePath } from "../markdown/rewrite.ts";
import { editOrCreateFile, type EditPlan } from "../project/edit_plan.ts";
import type { FileSystem } from "../project/file_system.ts";
import { basename, child, dirname, isWithin, relative } from "../project/path.ts";
import { printable, type TextEdit } from "../project/text.ts";
import { UserError } from "../project/user_error.ts";
import { indexIn } from "./file_names.ts";
import type { DecisionRecord } from "./record.ts";

const START = "<!-- cc-os:adr-index:start -->";
const END = "<!-- cc-os:adr-index:end -->";

/** What a new index starts with. */
const INDEX_HEADING = "# Decision records\n";

/** One self-contained line for each record, so that a change to one record touches one line. */
function linesFor(index: string, records: DecisionRecord[]): string[] {
  return records.filter(({ file }) => isWithin(dirname(index), file)).map(
    ({ number, title, file, status, successor, date }) => {
      const label = escapeMarkdown(printable(number ? `${number}. ${title}` : title));
      const by = successor &&
        ` by ${escapeMarkdown(printable(successor.number ?? successor.title))}`;
      const facts = [status === "unknown" ? "" : status + (by ?? ""), date].filter(Boolean).join(
        ", ",
      );
      return `- [${label}](${encodePath(relative(dirname(index), file))})${facts && `: ${facts}`}`;
    },
  );
}

/** The edits that bring the marked block of an index up to date. None when only order differs. */
export function indexEdits(index: string, text: string, records: DecisionRecord[]): TextEdit[] {
  const document = new Document(index, text);
  const [starts, ends] = [START, END].map((marker) =>
    document.blocks.filter((block) => block.kind === "html" && block.text.trim() === marker)
  );
  const lines = linesFor(index, records);
  const list = lines.length > 0 ? `\n\n${lines.join("\n")}\n\n` : "\n\n";
  if (starts.length + ends.length === 0) {
    const gap = text === ""
      ? `${INDEX_HEADING}\n`
      : text.endsWith("\n\n")
      ? ""
      : text.endsWith("\n")
      ? "\n"
      : "\n\n";
    return [{ start: text.length, end: text.length, text: `${gap}${START}${list}${END}\n` }];
  }
  if (starts.length !== 1 || ends.length !== 1 || ends[0].start < starts[0].start) {
    throw new UserError(
      `${index} must hold ${START} and then ${END}, once each; restore or remove them`,
    );
  }
  const range = { start: starts[0].start + START.length, end: ends[0].start };
  // A merge may reorder the lines, and a formatter may respell them.
  const content = (each: string[]): string =>
    each.map((line) => line.replace(/^[-*] |\\/g, "").trim()).filter(Boolean).sort().join("\n");
  return content(text.slice(range.start, range.end).split("\n")) === content(lines)
    ? []
    : [{ ...range, text: list }];
}

/** Whether an index has the marked block. */
export function hasIndexBlock(text: string): boolean {
  return text.includes(START);
}

/** The edits to a `.gitattributes` that let two branches each add a line to `index` without a conflict. */
export function unionMergeEdits(index: string, text: string): TextEdit[] {
  if (text.includes("merge=union")) return [];
  const lead = text === "" || text.endsWith("\n") ? "" : "\n";
  return [{
    start: text.length,
    end: text.length,
    text: `${lead}/${basename(index)} merge=union\n`,
  }];
}

/** Creates or refreshes the index of `folder`. */
export function planIndex(fs: FileSystem, folder: string, records: DecisionRecord[]): EditPlan {
  const index = indexIn(fs, folder) ?? child(folder, "README.md");
  let isNew = false;
  const plan = editOrCreateFile(fs, index, (text) => {
    isNew = !hasIndexBlock(text);
    return indexEdits(index, text, records);
  });
  const attributes = child(dirname(index), ".gitattributes");
  return isNew
    ? [...plan, ...editOrCreateFile(fs, attributes, (text) => unionMergeEdits(index, text))]
    : plan;
}
