import { shorten, type TextEdit } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import { type Page, wholeLines } from "../page.ts";
import type { Field } from "../reading/field.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { latestStatus } from "../reading/stated_status.ts";
import { isBareStatus } from "../status.ts";
import { addField, capitalized, setValue } from "./field_edits.ts";

const EMOJI = /^\p{Extended_Pictographic}\S* /u;

/** `status` in a field's letter case and, if the field has an emoji, with the one that `peers` give it. */
export function inMannerOf({ place, value }: Field, status: string, peers: ParsedRecord[]): string {
  const [word] = status.split(" ");
  const model = EMOJI.test(value) &&
    peers.findLast(({ stated }) => stated?.status === word && EMOJI.test(stated.field.value));
  const emoji = model ? EMOJI.exec(model.stated!.field.value)![0] : "";
  if (/^[^A-Za-z]*[a-z]/.test(value) || (place === "front_matter" && !/[A-Z]/.test(value))) {
    return emoji + status;
  }
  const isUpper = isBareStatus(value) && /[A-Z]{4}/.test(value);
  return emoji + (isUpper ? status.replace(word, word.toUpperCase()) : capitalized(status));
}

/** A field without the emphasis or the table's bars around its word. */
function withoutMarks(field: Field): Field {
  if (field.place === "front_matter") return field;
  const [, before, after] = /^([|*_ ]*).*?([|*_ ]{0,99})$/.exec(field.value) ?? ["", "", ""];
  return { ...field, start: field.start + before.length, end: field.end - after.length };
}

/** Throws where an edit could damage what is not the status. */
function assertEditable(page: Page, field: Field): void {
  const { place, start, end, under, value } = field;
  if (place === "front_matter" && /^\{[^}]*:|\n\s*[\w-]+:/.test(page.text.slice(start, end))) {
    throw new UserError(`${page.file} has a status made of several keys; edit it by hand`);
  }
  const isInHeader = under?.kind === "header" && end <= under.end;
  if (isInHeader && value !== "" && !latestStatus([field])) {
    throw new UserError(
      `${page.file} has a table in which "${
        shorten(value)
      }" may be its status or a column's name; edit it by hand`,
    );
  }
}

/** Changes the latest of `all`, which are in one place. No word but the old status is lost. */
function editsInPlace(
  page: Page,
  all: Field[],
  status: string,
  peers: ParsedRecord[],
  keepsOld: boolean,
): TextEdit[] {
  const field = latestStatus(all)?.field ?? all.at(-1)!;
  assertEditable(page, field);
  const text = inMannerOf(field, status, peers);
  const isHistory = field.place === "section" &&
    all.some((other) => other.start > field.start && !/^\W*(super|amend)/i.test(other.value));
  if (isBareStatus(field.value) && !isHistory && !keepsOld) {
    return [setValue(page, withoutMarks(field), text)];
  }
  if (field.place === "front_matter") {
    return [setValue(page, field, `${text} (was: ${field.value})`)];
  }
  const insertion = (at: number, text: string): TextEdit => ({ start: at, end: at, text });
  // The old words are not written again, since their bytes may be in another encoding.
  if (field.place !== "section") {
    return [insertion(field.start, `${text} (was: `), insertion(field.end, ")")];
  }
  const { end } = wholeLines(page, all.findLast(({ under }) => under === field.under)!);
  return [insertion(end, `\n\n${capitalized(status)}`)];
}

/** Sets a record's status to `status`, such as "superseded by [x](y)", wherever it is written. `keepsOld` keeps even a bare word. */
export function statusEdits(
  record: ParsedRecord,
  status: string,
  peers: ParsedRecord[],
  keepsOld = false,
): TextEdit[] {
  const all = record.fields.filter(({ key }) => key === "status");
  if (all.length === 0) return [addField(record, "status", status)];
  const places = [...Map.groupBy(all, ({ place }) => place === "front_matter")];
  return places.flatMap(([inFrontMatter, fields]) => {
    // Where the text says it too, the front matter gets just the word, as tools expect there.
    const value = inFrontMatter && places.length > 1 ? status.split(" ")[0] : status;
    return editsInPlace(record.page, fields, value, peers, keepsOld);
  });
}
