import { governing } from "../../adr/governing.ts";
import { bestPassage, type Hit, search } from "../../adr/search.ts";
import { printableJson } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import type { Run } from "../commands.ts";
import { print, printLines, tell } from "../output.ts";
import { NO_RECORDS, recordJson, recordsFor, statusText } from "../records.ts";

const DEFAULT_LIMIT = 10;

export const run: Run = (args, session) => {
  const [query, file] = [args.positionals.join(" ").trim(), args.value("--path")];
  if (query === "" && file === undefined) {
    throw new UserError("say what to find: a question, or --path FILE");
  }
  // Every record that governs a file matters, so only a ranking is cut short.
  const limit = args.number("--limit") ?? (query === "" ? Infinity : DEFAULT_LIMIT);
  const all = recordsFor(args, session);
  const path = file === undefined ? undefined : session.pathOf(file);
  const records = path === undefined ? all : governing(all, path);
  const hits: Hit[] = query !== ""
    ? search(records, query, limit)
    : records.slice(0, limit).map((record) => ({
      record,
      snippet: bestPassage(record, (text) => +text.includes(path!)),
    }));
  if (args.has("--json")) {
    return print(
      printableJson(hits.map(({ record, snippet }) => ({ ...recordJson(record), snippet }))),
    );
  }
  if (hits.length === 0) {
    tell(all.length === 0 ? NO_RECORDS : "No record matches; try other words, or cc-os adr list");
  }
  printLines(hits.flatMap(({ record, snippet }) => [
    `${record.id}  ${record.title}  (${
      [statusText(record), record.date].filter(Boolean).join(", ")
    })`,
    `    ${record.file}`,
    ...(snippet ? [`    ${snippet}`] : []),
  ]));
};
