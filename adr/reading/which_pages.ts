// Which pages are records, as opposed to templates, indexes, guides and a record's chapters.

import { ancestors, basename, child, dirname } from "../../project/path.ts";
import { ADR_FOLDER_NAME } from "../../state/config.ts";
import type { Page } from "../page.ts";
import { isLogName, readLog } from "./log.ts";
import { datesOf, type ParsedRecord, readRecord, readsLikeADecision } from "./parse_record.ts";
import { isTemplate, mayBeRecord, type RecordName, recordName } from "./record_name.ts";
import { namesAmong } from "./sibling_names.ts";

const PLACEHOLDER_TITLE =
  /\btitle\b|^[{[<]|\b(N{3,}|X{3,})\b|^template\b|\b(m?adr|record|decision)s?\W+template\W*$/i;

/** A file with its own title, status and date is no template, whatever its name. */
function isFilledIn(record: ParsedRecord): boolean {
  const hasTitle = record.titleLine ?? record.fields.find(({ key }) => key === "title");
  return !!hasTitle && !PLACEHOLDER_TITLE.test(record.heading.title) && !!record.stated &&
    datesOf(record).length > 0;
}

function recordsIn(page: Page, name: RecordName): ParsedRecord[] {
  // `2024-retro.md` may be named for its year.
  if ((name.number ?? name.period) && !/^20\d\d$/.test(name.number ?? "")) {
    return [readRecord(page, name)];
  }
  if (page.unreadable) return [readRecord(page, name)];
  const entries = isLogName(page.file) ? readLog(page) : [];
  return entries.length > 0 ? entries : [readRecord(page, name)].filter(readsLikeADecision);
}

/** An index is a record where each decision has a folder of its own, and it is the decision. */
function recordInIndex(page: Page, files: Set<string>): ParsedRecord[] {
  const folder = dirname(page.file);
  const isCopy = !/^index/i.test(basename(page.file)) && files.has(child(folder, "index.md"));
  if (isCopy || ADR_FOLDER_NAME.test(basename(folder))) return [];
  const record = readRecord(page);
  const hasContext = record.lines.some(({ kind, text }) =>
    kind === "heading" && /\bcontext\b/i.test(text)
  );
  const hasStatus = record.fields.some(({ key, place }) => key === "status" && place !== "cell");
  const name = recordName(`${folder}.md`);
  const isDecision = hasContext
    ? hasStatus || readsLikeADecision(record)
    : hasStatus && record.stated && name.number;
  return isDecision ? [{ ...record, name, number: record.number ?? name.number }] : [];
}

/** Whether `others`, which lie in the folder of `readme`, are its chapters rather than records. */
function areChapters(readme: ParsedRecord, others: ParsedRecord[]): boolean {
  const { number, period } = recordName(readme.page.file);
  const isNumbered = !!(number ?? period);
  if (others.length === 0 || (isNumbered && readme.stated)) return true;
  if (others.some(({ name }) => name.period ?? (name.number ?? "").length > 2)) return false;
  // A record's status stands once, in its README or in one of its chapters.
  const statuses = others.filter(({ stated }) => stated).length;
  return isNumbered ? statuses <= 1 : !!readme.stated && statuses === 0;
}

/** Leaves out the pages beside a record's README, and a README that only introduces records. */
function withoutChapters(found: ParsedRecord[]): ParsedRecord[] {
  const readmes = found.filter(({ page, name }) => name.folder !== dirname(page.file));
  const below = new Map(readmes.map(({ page }) => [dirname(page.file), [] as ParsedRecord[]]));
  if (below.size === 0) return found;
  for (const record of found) {
    for (const folder of ancestors(record.name.folder)) below.get(folder)?.push(record);
  }
  const dropped = new Set(readmes.flatMap((readme) => {
    const others = below.get(dirname(readme.page.file))!;
    return areChapters(readme, others) ? others : readme;
  }));
  return found.filter((record) => !dropped.has(record));
}

/** What each record on `pages` says of itself. */
export function recordsOn(pages: Page[]): ParsedRecord[] {
  const files = new Set(pages.map(({ file }) => file));
  const nameOf = namesAmong([...files]);
  return withoutChapters(pages.flatMap((page) => {
    if (mayBeRecord(page.file)) return recordsIn(page, nameOf(page.file));
    if (!isTemplate(page.file)) return recordInIndex(page, files);
    return [readRecord(page, nameOf(page.file))].filter(isFilledIn);
  }));
}
