import { printableJson } from "../../project/text.ts";
import type { Run } from "../commands.ts";
import { print, printLines, tell } from "../output.ts";
import { NO_RECORDS, recordJson, recordsFor, statusText } from "../records.ts";

export const run: Run = (args, session) => {
  const records = recordsFor(args, session);
  if (records.length === 0) tell(NO_RECORDS);
  if (args.has("--json")) return print(printableJson(records.map(recordJson)));
  const rows = records.map((
    record,
  ) => [record.id, record.date ?? "", statusText(record), record.title]);
  const widths = [0, 1, 2].map((column) =>
    rows.reduce((most, row) => Math.max(most, Math.min(row[column].length, 32)), 0)
  );
  printLines(
    rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")),
  );
};
