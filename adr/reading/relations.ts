import { anchorsOf, findAnchor, looseSlug } from "../../markdown/anchors.ts";
import { memo } from "../../project/memo.ts";
import { dirname, extension, join, stem } from "../../project/path.ts";
import { assignIds } from "./ids.ts";
import { bareNumber } from "../file_names.ts";
import { dateOf, datesOf, type ParsedRecord } from "./parse_record.ts";
import type { DecisionRecord } from "../record.ts";
import { claimsOf, type Pointer } from "./supersession_claims.ts";

function withoutExtension(path: string): string {
  return /^\.(md|markdown|mdx|rst|html)$/i.test(extension(path))
    ? path.slice(0, -extension(path).length)
    : path;
}

function pointerResolver(
  records: DecisionRecord[],
): (from: DecisionRecord, pointer: Pointer) => DecisionRecord | undefined {
  const byPath = Map.groupBy(records, ({ file }) => withoutExtension(file));
  const byName = Map.groupBy(records, ({ name }) => name.whole);
  const byNumber = Map.groupBy(records, ({ number }) => number && bareNumber(number));
  const byTitle = Map.groupBy(records, ({ title }) => looseSlug(title));
  const anchors = memo(anchorsOf);
  return (from, { destination, number, title }) => {
    const [path, fragment = ""] = destination?.split("#") ?? [];
    const file = path === ""
      ? from.file
      : join(path?.startsWith("/") ? "." : dirname(from.file), path ?? "");
    const linked = path === undefined
      ? []
      : (byPath.get(withoutExtension(file)) ?? byName.get(stem(path)) ?? []).filter((record) => {
        const offset = record.isEntry
          ? findAnchor(anchors(record.page.document), fragment) ?? -1
          : 0;
        return offset >= record.start && offset <= record.end;
      });
    // A web address that is no record's belongs to another project, whatever its label says.
    if (linked.length === 0 && /^\w+:/.test(path ?? "")) return undefined;
    const numbered = (number && byNumber.get(bareNumber(number))) || [];
    const near = numbered.filter(({ name }) => name.folder === from.name.folder);
    const titled = (title && (byTitle.get(looseSlug(title)) ?? byName.get(title))) || [];
    return [linked, near, numbered, titled].map((found) =>
      found.filter((record) => record !== from)
    ).find((found) => found.length === 1)?.[0];
  };
}

/** Gives readings their ids, dates and successors, which depend on one another. */
export function relate(readings: ParsedRecord[]): DecisionRecord[] {
  const ids = assignIds(readings);
  const telling = [
    ...new Map(readings.flatMap((reading) => datesOf(reading)).map((date) => [date.order, date]))
      .values(),
  ];
  const records = readings.map((reading, at): DecisionRecord => ({
    ...reading,
    id: ids[at],
    file: reading.page.file,
    title: reading.heading.title,
    status: reading.stated?.status ?? "unknown",
    date: dateOf(reading, telling),
    successor: undefined,
    dangling: [],
  }));
  const resolve = pointerResolver(records);
  const follow = (from: DecisionRecord, pointers: Pointer[]): DecisionRecord[] =>
    pointers.flatMap((pointer) => {
      const found = resolve(from, pointer);
      const isExternal = /^\w+:/.test(pointer.destination ?? "");
      if (
        !found && !isExternal && (pointer.number ?? pointer.destination) &&
        !from.dangling.includes(pointer.written)
      ) from.dangling.push(pointer.written);
      return found ?? [];
    });
  const claims = records.map(claimsOf);
  records.forEach((record, at) => {
    // A status line after the claim, such as a return to "Accepted", outdates it.
    const isOutdated = record.stated?.status !== "superseded" &&
      record.fields.some(({ key, value, start }) =>
        key === "status" && start < (record.stated?.field.start ?? 0) &&
        /^\W*super.* by/i.test(value)
      );
    record.successor = isOutdated ? undefined : follow(record, claims[at].supersededBy).at(-1);
  });
  records.forEach((record, at) => {
    const isInForce = record.status !== "proposed" && record.status !== "rejected";
    for (const old of follow(record, claims[at].supersedes)) {
      if (isInForce) old.successor ??= record;
    }
  });
  for (const record of records) if (record.successor) record.status = "superseded";
  return records;
}
