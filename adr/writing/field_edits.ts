// Edits that change a record's metadata in its own dialect.

import { escapeMarkdown } from "../../markdown/escapes.ts";
import { encodePath } from "../../markdown/rewrite.ts";
import { dirname, relative } from "../../project/path.ts";
import type { TextEdit } from "../../project/text.ts";
import type { Field, Key } from "../reading/fields.ts";
import { type Page, wholeLines } from "../page.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { isBareStatus, latestStatus } from "../status.ts";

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
): string {
  const path = encodePath(relative(dirname(page.file), record.file));
  const label = escapeFor(page, record.number ? `${record.number}. ${record.title}` : record.title);
  return page.isRst
    ? `\`${label.replaceAll("<", "\\<").replaceAll("\\`", "'")} <${path}>\`_`
    : `[${label}](${path})`;
}

/** Gives a field a new value. */
export function setValue({ text }: Page, { start, end, place }: Field, value: string): TextEdit {
  const isToml = text.startsWith("+++");
  const needsQuotes = place === "front_matter" && (isToml || !/^[\w-]*$/.test(value));
  const gap = start === end && text[start - 1] !== " " ? " " : "";
  return { start, end, text: gap + (needsQuotes ? JSON.stringify(value) : value) };
}

/** Adds a paragraph below a record's title. */
export function addParagraph({ page, titleLine }: ParsedRecord, paragraph: string): TextEdit {
  if (!titleLine) {
    const at = page.document.frontMatter.end;
    return { start: at, end: at, text: `${at > 0 ? "\n" : ""}${paragraph}\n\n` };
  }
  const { end } = wholeLines(page, titleLine);
  return {
    start: end,
    end,
    text: `\n\n${paragraph}${/^\n[^\n]/.test(page.text.slice(end, end + 2)) ? "\n" : ""}`,
  };
}

/** Adds a field that a record lacks: to its front matter if it has any, else below its title. */
export function addField(record: ParsedRecord, key: Key, value: string): TextEdit {
  const { page } = record;
  if (record.isEntry || !page.text.startsWith("---") || page.document.frontMatter.end === 0) {
    return addParagraph(record, `${capitalized(key)}: ${capitalized(value)}`);
  }
  const at = wholeLines(page, { start: page.document.frontMatter.end - 1, end: 0 }).start;
  return {
    start: at,
    end: at,
    text: `${key}: ${/^[\w-]*$/.test(value) ? value : JSON.stringify(value)}\n`,
  };
}

/** `status` in the letter case that a field uses. */
export function inCaseOf({ place, value }: Field, status: string): string {
  return /^[^A-Za-z]*[a-z]/.test(value) || (place === "front_matter" && !/[A-Z]/.test(value))
    ? status
    : capitalized(status);
}

/** Sets a record's status to `status`, such as "superseded by [x](y)", wherever it is written. */
export function statusEdits(record: ParsedRecord, status: string): TextEdit[] {
  const all = record.fields.filter(({ key }) => key === "status");
  if (all.length === 0) return [addField(record, "status", status)];
  const places = [...Map.groupBy(all, ({ place }) => place === "front_matter").values()];
  // Where the text says it too, the front matter gets just the word, as tools expect there.
  return places.map((fields) =>
    statusEdit(
      record.page,
      fields,
      places.length > 1 && fields[0].place === "front_matter" ? status.split(" ")[0] : status,
    )
  );
}

/** No word but the old status is lost. */
function statusEdit(page: Page, all: Field[], status: string): TextEdit {
  const field = latestStatus(all)?.field ?? all.at(-1)!;
  const text = inCaseOf(field, status);
  const isHistory = field.place === "section" &&
    all.some((other) =>
      other !== field && other.start > field.start && !/^\W*(super|amend)/i.test(other.value)
    );
  if (isBareStatus(field.value) && !isHistory && !/\d/.test(field.value)) {
    return setValue(page, field, text);
  }
  if (field.place !== "section") return setValue(page, field, `${text} (was: ${field.value})`);
  const { end } = wholeLines(page, all.findLast(({ under }) => under === field.under)!);
  return { start: end, end, text: `\n\n${capitalized(status)}` };
}

/** Fills a row such as "Superseded by: N/A", where the dialect has one. */
export function fillBlank(record: ParsedRecord, key: Key, value: string): TextEdit | undefined {
  const field = record.fields.find((each) =>
    each.key === key && /^\W*(n\/?a|none|null|tbd)?\W*$/i.test(each.value)
  );
  return field && setValue(record.page, field, value);
}
