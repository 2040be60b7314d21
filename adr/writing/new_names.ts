// A new record's file name and heading, in the manner of a record that is already there.

import type { Day } from "../../project/dates.ts";
import { stem } from "../../project/path.ts";
import { isStamp, STAMP } from "../reading/numbers.ts";
import type { ParsedRecord } from "../reading/parse_record.ts";
import { isTemplate } from "../reading/record_name.ts";
import { type Mark, numberLike } from "./numbering.ts";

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

/** What follows the number, or the date and its sequence, in a record's name. */
export function afterMark({ name, number }: ParsedRecord): string {
  return name.rest.slice(number && name.sequence ? name.sequence.length + 1 : 0);
}

/** A new record's path from its folder, without its extension. `peers` are the newest first. */
export function nameLike(peers: ParsedRecord[], { inName }: Mark, title: string): string {
  if (inName === "") return fileSlug(title);
  if (peers.length === 0) return `${inName}-${fileSlug(title)}`;
  const [model] = peers;
  const rest = afterMark(model);
  const separator = /^[-_]{1,2}/.exec(rest)?.[0] ?? "-";
  const slug = fileSlug(title).replaceAll(
    "-",
    separator === "_" && !rest.includes("-") ? "_" : "-",
  );
  const isTitled = peers.some((peer) => !peer.number || afterMark(peer) !== "");
  const name = model.name.prefix + inName + (isTitled ? separator + slug : "");
  // Where each record has a folder of its own, so has the new one.
  const inFolder = peers.every(({ page, name }) => stem(page.file) !== name.whole);
  return inFolder ? `${name}/${stem(model.page.file)}` : name;
}

/** `number` as `written`, another record's number, is spelled: 0012 is "12" beside "7". */
export function spelledLike(written: string, number: string): string {
  return isStamp(number) ? number : numberLike(written, parseInt(number));
}

const LAST_NUMBER = new RegExp(`(?:${STAMP}|\\d+[a-z]?)(?=\\D*$)`);

/** Text such as "ADR-007: " with another number. */
export function withNumber(text: string, number: string): string {
  return text.replace(LAST_NUMBER, (written) => spelledLike(written, number));
}

const NUMBER_SLOT =
  /^(.{0,20}?)(?:[{[<]+ ?(?:[\w-]*number|n+|x+|id) ?[}\]>]+|NUMBER|\bN{1,4}\b|\bX{2,4}\b|(0{2,4}))([.:]| [-—–])? /i;

/** What goes before a new record's title: as in the `model` record, else as in the template. */
export function headingPrefix(
  model: ParsedRecord | undefined,
  templateHeading: string,
  { number }: Mark,
  day: Day,
): string {
  const [slot, before, zeros = model?.heading.number ?? "", after = ""] =
    NUMBER_SLOT.exec(templateHeading) ?? [];
  // adr-tools writes the heading that its template has, and older records give only the zeros.
  if (slot && (!model || /\bNUMBER\b.*\bTITLE\b/.test(templateHeading))) {
    return `${before}${spelledLike(zeros, number)}${after} `;
  }
  if (!model) return "";
  const { prefix, number: written, day: dated, isTicket } = model.heading;
  if (written) return isTicket ? "" : withNumber(prefix, number);
  if (dated && prefix.includes(dated)) return prefix.replace(dated, day);
  return /\d/.test(prefix) ? "" : prefix;
}
