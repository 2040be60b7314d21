// How a text cites a record: by its id, as in `ADR-7`, or by the name of its file.

import { lazy } from "../../project/memo.ts";
import { ancestors, dirname, isWithin } from "../../project/path.ts";
import { bareNumber } from "../reading/numbers.ts";
import type { DecisionRecord } from "../record.ts";

/** A record as a citation sees it. */
export interface Citable {
  file: string;
  /** Its ids and file names, as `idKey` and `nameKey` spell them. */
  keys: string[];
}

/** A place in a text that cites the record at position `at` in the collection. */
export interface Citation {
  at: number;
  start: number;
  end: number;
}

/** `ADR-0007`, `adr 7`, `docs/adr/0007` and `ARCH-7`, and lists such as `ADR-0007/0008`. */
const ID =
  /(?<![A-Za-z\d])(?:([Aa][Dd][Rr])[Ss]?[-_:/\u2010-\u2013]?\s?#?|((?:[A-Z]{1,12}-){0,2}[A-Z]{1,12})[-_ ]?)(\d{1,14}(?:[-.]\d{1,8}){0,4}[a-z]?)(?![A-Za-z\d])((?:(?:\/|, | and )0\d{1,5}\b){0,9})/g;
/** `0007-use-queues`, with or without an extension, and `use-queues.md`. */
const NAME = /(?<![\w-])(?=[\w-]{0,20}\d|[\w-]{1,200}\.(?:md|rst))\w{1,40}-[\w-]{1,200}/g;
const EXTENSION = /^\.(md|markdown|mdx|rst)\b/i;
/** An id in a web address, in the label of a link to one, or just before the address of a record. */
const ADDRESS_BEFORE = /:\/\/[^\s)>\]"']*$/;
const ADDRESS_AFTER =
  /^(?:[^[\]\n]{0,100}\]\(https?:\/\/|\W{0,20}https?:\/\/\S*\b(?:adrs?|decisions)\b)/i;
const NEARBY = 300;

function idKey(series: string, number: string): string {
  const isAdr = /^(m?adrs?)?$/i.test(series);
  return `${isAdr ? "ADR" : series.toUpperCase()} ${bareNumber(number)}`;
}

function nameKey(name: string): string {
  return name.toLowerCase();
}

/** The ways in which a record can be cited. */
export function citable({ file, id, name, number, heading, isEntry }: DecisionRecord): Citable {
  const series = [isEntry ? "" : name.prefix, heading.prefix]
    .map((prefix) => /[A-Za-z]+(-[A-Za-z]+)*(?=[-_ #]*(\d|$))/.exec(prefix)?.[0] ?? "");
  // A record without a number may have a date and a sequence: `2026-01-05-002`.
  const digits = number ?? /\d+(-\d+)*/.exec(name.day && !isEntry ? name.whole : "")?.[0];
  const ids = digits === undefined ? [] : ["", ...series].map((each) => idKey(each, digits));
  return { file, keys: [...new Set([...ids, nameKey(isEntry ? id : name.whole)])] };
}

/** Whether `text` could cite a record of any collection. It is quick, and errs towards yes. */
export function mayCite(text: string): boolean {
  return text.search(ID) >= 0 || text.search(NAME) >= 0;
}

/** Whether an id belongs to a web address or to the name of a file, which is judged as a name. */
function isPartOfAnAddress(text: string, start: number, end: number): boolean {
  const after = text.slice(end, end + NEARBY);
  return ADDRESS_BEFORE.test(text.slice(Math.max(0, start - NEARBY), start)) ||
    ADDRESS_AFTER.test(after) || (after[0] === "-" && EXTENSION.test(after.replace(/^[\w-]+/, "")));
}

/**
 * Makes a function that lists the citations in the text of the file at `path`, in order. An id that
 * several records have means the one that lies nearest to that file, or none if they are as near.
 */
export function citationFinder(records: Citable[]): (text: string, path: string) => Citation[] {
  const holders = lazy(() => {
    const byKey = new Map<string, number[]>();
    records.forEach(({ keys }, at) =>
      keys.forEach((key) => byKey.get(key)?.push(at) ?? byKey.set(key, [at]))
    );
    return byKey;
  });
  const resolve = (key: string, path: string): number | undefined => {
    const all = holders().get(key) ?? [];
    if (all.length < 2) return all[0];
    const nearest = ancestors(dirname(path))
      .map((folder) => all.filter((at) => isWithin(folder, records[at].file)))
      .find(({ length }) => length > 0);
    return nearest?.length === 1 ? nearest[0] : undefined;
  };
  return (text, path) => {
    const found: Citation[] = [];
    for (const { 0: whole, 1: adr, 2: series, 3: first, 4: others, index } of text.matchAll(ID)) {
      const [start, end] = [index!, index! + whole.length];
      // `ADR1` is more often the name of a field, as in an address, than an id.
      if (/^[A-Za-z]+\d\d?$/.test(whole)) continue;
      for (const number of [first, ...others.match(/\d+/g) ?? []]) {
        // In `ADR-0007.2`, the 2 may be a section.
        const at = resolve(idKey(adr ?? series, number), path) ??
          resolve(idKey(adr ?? series, number.replace(/\..*/, "")), path);
        if (at !== undefined && !isPartOfAnAddress(text, start, end)) {
          found.push({ at, start, end });
        }
      }
    }
    for (const { 0: name, index } of text.matchAll(NAME)) {
      const at = resolve(nameKey(name), path);
      if (at !== undefined) found.push({ at, start: index!, end: index! + name.length });
    }
    return found.sort((a, b) => a.start - b.start);
  };
}
