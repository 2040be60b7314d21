import type { Day } from "../../project/dates.ts";
import { extension } from "../../project/path.ts";
import { isPage, isTemplate, recordName } from "../file_names.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import type { DecisionRecord } from "../record.ts";
import { TICKET } from "../reading/headings.ts";

const MAX_SLUG_LENGTH = 60;

/** A title as part of a file name: letters, digits and hyphens. */
export function fileSlug(title: string): string {
  const words = title.normalize("NFKD").replace(/(?<=[A-Za-z])\p{M}+|['’]/gu, "").normalize("NFC")
    .toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const whole = [...words?.join("-") ?? "record"];
  const cut = whole.slice(0, MAX_SLUG_LENGTH).join("");
  const slug = whole.length > MAX_SLUG_LENGTH ? cut.replace(/-[^-]*$/, "") : cut;
  return isTemplate(`1-${slug}.md`) ? `${slug}-record` : slug;
}

/** The number after the highest that any of `files` has. */
export function nextNumber(files: string[]): number {
  return files.filter((file) => !isTemplate(file))
    .reduce((highest, file) => Math.max(highest, parseInt(recordName(file).number ?? "0")), 0) + 1;
}

function numberLike(model: string, number: number): string {
  return String(number).padStart(model.startsWith("0") ? model.length : 0, "0");
}

/** A new record's name without its extension, in the manner of `model`'s. */
export function nameLike(
  model: ParsedRecord | undefined,
  number: number,
  day: Day,
  title: string,
): string {
  const { whole = "", prefix = "", rest = "-", number: digits = "0001", day: named } =
    model?.name ?? {};
  const separator = /^[-_]{1,2}/.exec(rest)?.[0] ?? "-";
  const slug = separator === "_" && !rest.includes("-")
    ? fileSlug(title).replaceAll("-", "_")
    : fileSlug(title);
  if (model && !named && model.name.number === undefined) return fileSlug(title);
  const mark = named
    ? day.replaceAll("-", /^[-_.]/.exec(whole.slice(prefix.length + 4))?.[0] ?? "")
    : numberLike(digits, number);
  // As in `2021-06-05_001-queues`.
  const [, counted, gap] = (named && model?.number && /^.(\d+)(.)/.exec(rest)) || [];
  const counter = counted ? numberLike(counted, number) + gap : "";
  return prefix + mark + separator + counter + slug;
}

const NUMBER_SLOT =
  /^(.{0,20}?)(?:[{[<](?:[\w-]*number|n+|x+|id)[}\]>]|NUMBER|\bN{1,4}\b|\bX{2,4}\b|(0{2,4}))([.:]| [-—–])? /i;

/** What goes before a new record's title: as in the `model` record, else as in the template. */
export function headingPrefix(
  model: ParsedRecord | undefined,
  templateHeading: string,
  number: number,
  day: Day,
): string {
  if (model) {
    const { prefix, number: written, day: dated } = model.heading;
    // A ticket's number is not the record's, and is not handed on.
    if (written && TICKET.test(prefix) && !/adr/i.test(prefix) && written !== model.name.number) {
      return "";
    }
    if (written) return prefix.replace(/\d+[a-z]?(?=\D*$)/, numberLike(written, number));
    return dated && prefix.includes(dated)
      ? prefix.replace(dated, day)
      : /\d/.test(prefix)
      ? ""
      : prefix;
  }
  const [slot, before, zeros = "", after = ""] = NUMBER_SLOT.exec(templateHeading) ?? [];
  return slot === undefined ? "" : `${before}${numberLike(zeros, number)}${after} `;
}

/** Numbers run through all subfolders, unless the subfolders already repeat each other's. */
export function numberFor(
  folder: string,
  namesElsewhere: string[],
  records: DecisionRecord[],
): number {
  const numbered = records.filter(({ name, isEntry, number }) =>
    isEntry || name.day ? number : name.number
  );
  const holders = Map.groupBy(numbered, ({ number }) => parseInt(number!));
  const isPerFolder = [...holders.values()].some((group) =>
    group.some(({ name }) => name.folder !== group[0].name.folder)
  );
  const own = numbered.filter(({ name }) => !isPerFolder || name.folder === folder).map((
    { number },
  ) => parseInt(number!));
  const highest = own.reduce((most, number) => Math.max(most, number), 0);
  // Only the names of the others are known, and one that is far ahead is likelier a year than a record.
  const others = namesElsewhere.filter((name) =>
    (extension(name) === "" || isPage(name)) &&
    !(/^20\d\d\D/.test(name) && highest < 1000)
  );
  return Math.max(highest + 1, nextNumber(others));
}
