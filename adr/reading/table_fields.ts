import type { Excerpt } from "../../markdown/document.ts";
import { cellsOf } from "../../markdown/tables.ts";
import { findDate } from "../../project/written_dates.ts";
import type { Line } from "../page.ts";
import { isBareStatus, statusNamed } from "../status.ts";
import { type Field, keyOf } from "./field.ts";

function cellsIn(line: Line): Excerpt[] {
  return cellsOf(line.text).map(({ start, end }) => ({
    value: line.text.slice(start, end),
    start: line.start + start,
    end: line.start + end,
  }));
}

const COLUMN_NAME =
  /^\W*(authors?|owners?|deciders?|notes?|comments?|reasons?|description|details|meaning|by)\W*$/i;

/** Whether a header names columns. `| Status | Accepted |` is rather a key and its value. */
function namesColumns(header: Line, below: Line | undefined): boolean {
  const names = cellsIn(header).map(({ value }) => value);
  if (names.every((name) => keyOf(name) === "other")) return false;
  if (names.length !== 2 || keyOf(names[1]) !== "other" || COLUMN_NAME.test(names[1])) return true;
  const first = (below?.kind === "row" && cellsIn(below)[0]?.value) || "";
  const isValue = (statusNamed(first) && isBareStatus(first)) || findDate(first);
  // "Review date" and "Approved by" only start as a status does.
  const isStatus = statusNamed(names[1]) && !/ (by|on|at|date)\W*$/i.test(names[1]);
  return !!isValue && !isStatus && !findDate(names[1]);
}

/** A table whose rows are keys and values, or whose header names the columns of its rows. */
export function tables({ head }: { head: Line[] }): Field[] {
  let under: Line | undefined;
  let columns: string[] = [];
  return head.flatMap((line, at): Field[] => {
    if (line.kind === "header") {
      under = line;
      columns = namesColumns(line, head[at + 1]) ? cellsIn(line).map(({ value }) => value) : [];
    } else if (line.kind !== "row" && !line.text.startsWith("|")) return [];
    const row = cellsIn(line);
    const field = (label: string, cell: Excerpt): Field => {
      return { ...cell, key: keyOf(label), label, place: "cell", under };
    };
    if (columns.length === 0) return row.length > 1 ? [field(row[0].value, row[1])] : [];
    return line === under ? [] : row.map((cell, column) => field(columns[column] ?? "", cell));
  });
}
