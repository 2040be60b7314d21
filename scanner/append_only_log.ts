import type { Block } from "../markdown/blocks.ts";
import type { Document } from "../markdown/document.ts";
import { findDate } from "../project/written_dates.ts";
import { isNamedAsLog } from "./dated_pages.ts";
import { isWorkingGuide } from "./purpose.ts";

/** A version, perhaps after a product's name. */
const VERSION =
  /^\W{0,4}((?:[A-Za-z@][\w@/.-]{0,40}[ @]){0,2}?)\[?(v?)(\d+(?:\.\d+){1,3})(?!\w)(.*)/s;
const MONTH = /^(?:([A-Za-z]{3,9}) (\d{4})|(\d{4}-\d\d))(?![\w-])/;

interface Entry {
  block: Block;
  /** Text that sorts as the entries' dates or versions do. */
  key: string;
  /** `2.1 Install` may be a section's number. */
  mayBeSection: boolean;
}

function entryOf(block: Block, maxLead: number): Entry | undefined {
  const text = block.text.slice(0, 160).replace(/\]\([^)]*\)?/g, "]");
  const date = findDate(text);
  if (date && date.start <= maxLead) return { block, key: date.readings[0], mayBeSection: false };
  const month = MONTH.test(text) &&
    findDate(text.replace(MONTH, (_, name, year, iso) => iso ? `${iso}-01` : `1 ${name} ${year}`));
  if (month) return { block, key: month.readings[0], mayBeSection: false };
  const [, name = "", v, number, rest] = VERSION.exec(text) ?? [];
  if (number === undefined || text.indexOf(number) > maxLead) return undefined;
  const parts = number.split(".");
  // "Step 1.2" and "Ubuntu 22.04" are no releases of this project.
  if (!/^$|version|release/i.test(name) && v === "" && parts.length < 3) return undefined;
  const key = parts.map((part) => part.padStart(6, "0")).join(".");
  return { block, key, mayBeSection: v === "" && /^\.?:? +[^\s\d([/–—-]/.test(rest) };
}

/** Whether nearly all entries run one way. Releases of older lines may lie between the others. */
function areInOrder(entries: Entry[]): boolean {
  // Versions and dates may take turns, and only like compares with like.
  const [keys] = [
    ...Map.groupBy(entries.map(({ key }) => key), (key) => key.includes("-")).values(),
  ]
    .sort((a, b) => b.length - a.length);
  const steps = keys.slice(1).map((key, at) => [keys[at], key]);
  const rising = steps.filter(([a, b]) => a < b).length;
  const falling = steps.filter(([a, b]) => a > b).length;
  const isOutline = rising > falling && entries.some(({ mayBeSection }) => mayBeSection);
  return !isOutline && Math.min(rising, falling) * 5 <= steps.length;
}

/** Whether entries fill most of the document. Each reaches to the next heading of its rank. */
function fillBody(document: Document, entries: Entry[], others: Block[]): boolean {
  const isEntry = new Set(entries.map(({ block }) => block));
  let [rank, covered, total] = [0, 0, 0];
  for (const block of document.blocks) {
    if (isEntry.has(block)) rank = block.level || 7;
    else if (block.kind === "heading" && block.level <= rank) rank = 0;
    total += block.text.length;
    if (rank > 0) covered += block.text.length;
  }
  const top = entries.reduce((level, { block }) => Math.min(level, block.level || 7), 7);
  const rivals = others.filter((block) =>
    block.start > entries[0].block.start && (block.level || 7) <= top
  );
  return covered * 3 >= total * 2 && rivals.length * 3 <= entries.length;
}

/** Whether a document's body is a run of dated or versioned entries in order. */
export function isAppendOnlyLog(document: Document): boolean {
  const isNamedSo = isNamedAsLog(document.path);
  const headings = document.blocks.filter(({ kind }) => kind === "heading");
  const isRun = (blocks: Block[], maxLead: number, least: number): boolean => {
    const numbered = blocks.filter(({ text }) => /\d{4}|\d\.\d/.test(text));
    const entries = numbered.length < least
      ? []
      : numbered.flatMap((block) => entryOf(block, maxLead) ?? []);
    if (entries.length < least) return false;
    const taken = new Set(entries.map(({ block }) => block));
    const others = [...new Set([...headings, ...blocks])]
      .filter((block) => !taken.has(block) && !/^\W*unreleased/i.test(block.text));
    return areInOrder(entries) && (isNamedSo || fillBody(document, entries, others));
  };
  if (isRun(headings, 40, isNamedSo ? 1 : 3)) return true;
  // Entries may also be list items, rows or paragraphs that start with their date.
  const starts = document.blocks.filter(({ kind, text }) =>
    kind !== "heading" && kind !== "code" && /^[^\w\n]{0,4}v?\d/.test(text)
  );
  return starts.length * 2 >= document.blocks.length && !isWorkingGuide(document.path) &&
    isRun(starts, 4, 4);
}
