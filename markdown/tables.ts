import type { Range } from "./link_syntax.ts";

/** The cells of a table row, without the space around each. */
export function cellsOf(row: string): Range[] {
  const cells: Range[] = [];
  const boundary = /\\.|\||$/g;
  const length = row.trimEnd().length;
  for (let start = boundary.lastIndex = row[0] === "|" ? 1 : 0; start < length;) {
    const found = boundary.exec(row)!;
    if (found[0][0] === "\\") continue;
    const cell = row.slice(start, found.index);
    const from = start + (cell.trim() === "" ? Math.min(cell.length, 1) : cell.search(/\S/));
    cells.push({ start: from, end: from + cell.trim().length });
    start = found.index + 1;
  }
  return cells;
}

/** Whether `line` is the row of dashes that makes `header` the first row of a table. */
export function isDelimiterRow(line: string, header: string): boolean {
  if (!line.includes("|") || /[^-|: \t]/.test(line)) return false;
  const cells = cellsOf(line);
  return cells.length > 0 && cells.length === cellsOf(header).length &&
    cells.every(({ start, end }) => /^:?-+:?$/.test(line.slice(start, end)));
}
