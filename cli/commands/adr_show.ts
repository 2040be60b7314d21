import { recordById } from "../../adr/record.ts";
import { printableLines } from "../../project/text.ts";
import type { Run } from "../commands.ts";
import { print, tell } from "../output.ts";
import { recordsFor, statusText } from "../records.ts";

export const run: Run = (args, session) => {
  const record = recordById(recordsFor(args, session), args.positionals[0]);
  tell(`${record.file} (${statusText(record)})`);
  print(printableLines(record.page.text.slice(record.start, record.end)));
};
