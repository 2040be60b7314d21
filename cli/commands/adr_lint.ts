import { readCollection } from "../../adr/collection.ts";
import { lint } from "../../adr/lint.ts";
import { count } from "../../project/text.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";
import { foldersOf } from "../records.ts";

export const run: Run = (_, session) => {
  const folders = foldersOf(session);
  const records = readCollection(session.fs, folders);
  const faults = lint(session.fs, folders, records, session.config()["adr.shared_numbers"]);
  printLines([
    ...faults.map(({ file, message }) => `${file}: ${message}`),
    `${faults.length > 0 ? count(faults.length, "fault") : "No faults"} in ${
      count(records.length, "record")
    }.`,
  ]);
  return faults.length > 0 ? 1 : 0;
};
