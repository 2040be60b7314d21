import { anchorsOf, findAnchor, looseSlug } from "../../markdown/anchors.ts";
import { lazy, memo } from "../../project/memo.ts";
import { dirname, join, stem } from "../../project/path.ts";
import { isPage, withoutPageExtension } from "../file_names.ts";
import type { DecisionRecord } from "../record.ts";
import { entryAt } from "./log.ts";
import { bareNumber, seriesOf } from "./numbers.ts";
import { citedNumber } from "./parse_record.ts";
import type { Pointer } from "./pointer_syntax.ts";
import { recordName } from "./record_name.ts";

/** Where a pointer leads: to one record, to none although it means one, or to something else. */
type Found = DecisionRecord | "dangling" | "no record";

/** Whether a destination that leads to no record was meant to, unlike `../../app/gateway`. */
function meansARecord(destination: string): boolean {
  const [path] = destination.split("#");
  const { number, period } = recordName(isPage(path) ? path : `${path}.md`);
  return path === "" || !!(number ?? period) || (isPage(path) && dirname(join(path)) === "");
}

/** A search among `records` for the one that a pointer in a supersession means. */
export function pointerResolver(
  records: DecisionRecord[],
): (from: DecisionRecord, pointer: Pointer) => Found {
  const by = <Key>(keyOf: (record: DecisionRecord) => Key): (key: Key) => DecisionRecord[] => {
    const groups = lazy(() => Map.groupBy(records, keyOf));
    return (key) => groups().get(key) ?? [];
  };
  const seriesIn = ({ name, heading, isEntry }: DecisionRecord): string =>
    seriesOf(isEntry || name.prefix === "" ? heading.prefix.replace(/\d.*/, "") : name.prefix);
  const atPath = by(({ file }) => withoutPageExtension(file));
  const named = by(({ name }) => name.whole);
  const numbered = by((record) => bareNumber(citedNumber(record) ?? ""));
  const titled = by(({ title }) => looseSlug(title));
  const inSeries = by(seriesIn);
  const anchors = memo(anchorsOf);

  const linked = (from: DecisionRecord, destination: string): DecisionRecord[] => {
    const [path, fragment = ""] = destination.split("#");
    const file = path ? join(path.startsWith("/") ? "." : dirname(from.file), path) : from.file;
    const exact = atPath(withoutPageExtension(file));
    const found = exact.length > 0 ? exact : named(stem(path));
    if (!found[0]?.isEntry) return found;
    const entry = entryAt(found, findAnchor(anchors(found[0].page.document), fragment) ?? -1);
    return entry ? [entry] : [];
  };

  return (from, { destination, number, prefix, title, code }) => {
    const byLink = destination === undefined ? [] : linked(from, destination);
    // A web address that is no record's belongs to another project, whatever its label says.
    if (byLink.length === 0 && /^\w+:/.test(destination ?? "")) return "no record";
    // `K-12` is a record's number only where records have that prefix. Elsewhere it is a ticket's.
    const series = prefix && seriesOf(prefix);
    const isNumber = number !== undefined && (!series || inSeries(series).length > 0);
    const byNumber = (isNumber ? numbered(bareNumber(number)) : [])
      .filter((record) => !series || seriesIn(record) === series);
    const found = [
      byLink,
      byNumber.filter(({ name }) => name.folder === from.name.folder),
      byNumber,
      title ? titled(looseSlug(title)) : [],
      named(title ?? code ?? ""),
    ].map((some) => some.filter((record) => record !== from)).find((some) => some.length === 1);
    if (found) return found[0];
    return isNumber || (destination && meansARecord(destination)) ? "dangling" : "no record";
  };
}
