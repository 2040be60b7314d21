// Edits that change a record's metadata in its own dialect.

import { escapeMarkdown } from "../../markdown/escapes.ts";
import { encodePath } from "../../markdown/rewrite.ts";
import { dirname, relative } from "../../project/path.ts";
import { applyEdits, type TextEdit } from "../../project/text.ts";
import { type Line, type Page, readPage, wholeLines } from "../page.ts";
import type { Field, Key } from "../reading/field.ts";
import { type ParsedRecord, readRecord } from "../reading/parse_record.ts";

/** `text` with a capital first letter. */
export function capitalized(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** Plain text as one line of a page's markup. */
export function escapeFor({ isRst }: Pick<Page, "isRst">, text: string): string {
  return isRst ? text.replace(/[\\*`|]|_(?!\w)/g, "\\$&") : escapeMarkdown(text);
}

/** A link from `page` to a record. */
export function linkTo(
  page: Pick<Page, "file" | "isRst">,
  record: { file: string; title: string; number?: string },
  anchor?: string,
): string {
  const way = anchor && page.file === record.file ? "" : relative(dirname(page.file), record.file);
  const path = encodePath(way) + (anchor ? `#${anchor}` : "");
  const label = escapeFor(page, record.number ? `${record.number}. ${record.title}` : record.title);
  return page.isRst
    ? `\`${label.replaceAll("<", "\\<").replaceAll("\\`", "'")} <${path}>\`_`
    : `[${label}](${path})`;
}

/** A value as front matter spells it. A list is written on one line, which TOML allows too. */
function literal({ text }: Page, value: string | string[]): string {
  if (typeof value !== "string") return `[${value.map((item) => JSON.stringify(item)).join(", ")}]`;
  return text.startsWith("---") && /^\w[\w-]*$/.test(value) ? value : JSON.stringify(value);
}

/** Keeps a row as wide as its table's header, if it was, and if the new text leaves room. */
function aligned(page: Page, edit: TextEdit, header: Line): TextEdit {
  const [row, top] = [edit, header].map((range) =>
    wholeLines(page, { start: range.start, end: range.end })
  );
  const padding = /^ +(?=\|)/.exec(page.text.slice(edit.end, row.end))?.[0].length;
  if (!padding || row.start === top.start || row.end - row.start !== top.end - top.start) {
    return edit;
  }
  const end = edit.end + padding;
  return { ...edit, end, text: `${edit.text} `.padEnd(end - edit.start) };
}

/** Gives a field a new value, or several. */
export function setValue(
  page: Page,
  { start, end, place, under }: Pick<Field, "start" | "end" | "place" | "under">,
  value: string | string[],
): TextEdit {
  const inFrontMatter = place === "front_matter";
  const isCrowded = start === end || (inFrontMatter && page.text[start - 1] === ":");
  const gap = isCrowded && page.text[start - 1] !== " " ? " " : "";
  const text = gap + (inFrontMatter ? literal(page, value) : [value].flat().join(", "));
  return under?.kind === "header"
    ? aligned(page, { start, end, text }, under)
    : { start, end, text };
}

/** Adds a paragraph below a record's title. */
function addParagraph({ page, titleLine }: ParsedRecord, paragraph: string): TextEdit {
  if (!titleLine) {
    const at = page.document.frontMatter.end;
    const below = page.text[at] === "\n" ? "\n" : "\n\n";
    return { start: at, end: at, text: (at > 0 ? "\n" : "") + paragraph + below };
  }
  const { end } = wholeLines(page, titleLine);
  return {
    start: end,
    end,
    text: `\n\n${paragraph}${/^\n[^\n]/.test(page.text.slice(end, end + 2)) ? "\n" : ""}`,
  };
}

/** A line that is only a status or a date: the markup around its label, and the break that ends it. */
const LONE_LABEL = /^([^\w#]*_*)(?:status|date)([*_ ]*:[*_ ]*)[\w-]+(?: <!--.*-->)?([ \\]*)$/i;

/** Adds a labelled line: below the status or date and in its markup, or else below the title. */
export function addLabel(record: ParsedRecord, label: string, value: string): TextEdit {
  const { page, fields, lines, titleLine } = record;
  // Below the first section's heading, most labels are not read.
  const section = lines.find((line) => line.kind === "heading" && line !== titleLine);
  const model = fields
    .filter(({ place, start }) => place === "label" && start < (section?.start ?? Infinity))
    .map((field) => wholeLines(page, field))
    .findLast(({ start, end }) => LONE_LABEL.test(page.text.slice(start, end)));
  if (!model) return addParagraph(record, `${label}: ${value}`);
  const { start, end } = model;
  const [, opening, closing, lineBreak] = LONE_LABEL.exec(page.text.slice(start, end))!;
  const isTight = /^\s*([-*+] |:)/.test(opening) || /^\n[^\n]/.test(page.text.slice(end, end + 2));
  const line = opening + label + closing + value + lineBreak;
  return { start: end, end, text: (isTight ? "\n" : "\n\n") + line };
}

/** Whether a record starts with YAML front matter of its own. */
export function hasYaml({ page, isEntry }: ParsedRecord): boolean {
  return !isEntry && page.text.startsWith("---") && page.document.frontMatter.end > 0;
}

/** Adds a key to a record's YAML front matter: at its end, or else at its start. */
export function addKey(page: Page, key: string, value: string | string[], first = false): TextEdit {
  const last = wholeLines(page, { start: page.document.frontMatter.end - 1, end: 0 }).start;
  const at = first ? page.text.indexOf("\n") + 1 : last;
  return { start: at, end: at, text: `${key}: ${literal(page, value)}\n` };
}

/** Adds a field that a record lacks: to its empty section, else to its front matter, else as a line. */
export function addField(record: ParsedRecord, key: Key, value: string): TextEdit {
  const section = record.lines.find(({ kind, text }) =>
    kind === "heading" && text.toLowerCase() === key
  );
  if (section) return addParagraph({ ...record, titleLine: section }, capitalized(value));
  return hasYaml(record)
    ? addKey(record.page, key, value)
    : addLabel(record, capitalized(key), capitalized(value));
}

/** A field that waits for its value, such as "Superseded by: N/A" or "Supersedes: ADR-XXXX". */
export function blankField({ fields }: ParsedRecord, key: Key): Field | undefined {
  return fields.find((field) =>
    field.key === key &&
    /^\W*(n\/?a|none|null|tbd|(adr\W?)?(x{3,}|n{3,}))?\W*$/i.test(field.value)
  );
}

/** A record that is being composed, as it reads after some edits. */
export function revised({ page, name }: ParsedRecord, edits: TextEdit[]): ParsedRecord {
  return readRecord(readPage(page.file, applyEdits(page.text, edits)), name);
}
