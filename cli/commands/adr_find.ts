import type { DecisionRecord } from "../../adr/record.ts";
import { readScopes } from "../../adr/scopes/build.ts";
import { citingText } from "../../adr/scopes/citing_text.ts";
import { ScopeIndex } from "../../adr/scopes/scope_index.ts";
import { heirsOf } from "../../adr/scopes/succession.ts";
import { summaryOf } from "../../adr/scopes/summary.ts";
import { bestPassage, type Hit, search } from "../../adr/search.ts";
import { changedPaths } from "../../project/git/changes.ts";
import { fieldsOf, gitAt, NO_GIT } from "../../project/git/git.ts";
import { mergeBase } from "../../project/git/merges.ts";
import { basename } from "../../project/path.ts";
import { printable, printableJson } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import type { Run } from "../commands.ts";
import { print, printLines, tell } from "../output.ts";
import { NO_RECORDS, recordJson, recordsFor, statusText } from "../records.ts";
import type { Session } from "../session.ts";

const DEFAULT_LIMIT = 10;
const NOTHING_GOVERNS = "No record matches by path; try a question, or cc-os adr list";
const WEAK = "Even the best match is weak and may share a word only by chance; " +
  "this may not be on record, so read it before you rely on it, or try other words";

/** The records that bear on `path` and that govern what changed `since`, the most specific first. */
async function inScope(
  records: DecisionRecord[],
  { path, since }: { path?: string; since?: string },
  session: Session,
): Promise<DecisionRecord[]> {
  if (path === undefined && since === undefined) return records;
  const { fs, launch } = session;
  const git = launch.inGit ? gitAt(launch.root) : NO_GIT;
  const changed = since === undefined
    ? undefined
    : await changedPaths(git, await mergeBase(git, since));
  const tracked = fieldsOf(await git(["ls-files", "-z"]));
  const commits = session.config()["scan.history_commits"];
  const index = new ScopeIndex(await readScopes(records, tracked, { fs, git, commits }));
  const governing = changed && new Set(index.governing(changed, (file) => citingText(fs, file)));
  const found = path === undefined ? [...governing!] : index.related(path, citingText(fs, path));
  return found.filter((at) => governing?.has(at) ?? true).map((at) => records[at]);
}

/** The sentence in which a record names `path`, or else its decision. */
function passageOn(record: DecisionRecord, path = ""): string {
  const name = basename(path);
  const passage = name &&
    bestPassage(record, (text) => +text.includes(path) + +text.includes(name));
  return name && passage.includes(name) ? passage : printable(summaryOf(record));
}

function printHits(hits: Hit[], all: DecisionRecord[]): void {
  const heirs = heirsOf(all);
  const listed = new Set(hits.map(({ record }) => record));
  printLines(hits.flatMap(({ record, snippet }) => {
    const heir = heirs.get(record);
    const facts = [statusText(record), record.date].filter(Boolean).join(", ");
    return [
      `${record.id}  ${record.title}  (${facts})`,
      `    ${record.file}`,
      ...(snippet ? [`    ${snippet}`] : []),
      ...(heir && !listed.has(heir) ? [`    In force now: ${heir.title} (${heir.file})`] : []),
    ];
  }));
}

export const run: Run = async (args, session) => {
  const query = args.positionals.join(" ").trim();
  const [file, since] = [args.value("--path"), args.value("--since")];
  if (query === "" && file === undefined && since === undefined) {
    throw new UserError("say what to find: a question, --path FILE or --since REF");
  }
  // Every record that governs a file matters, so only a ranking is cut short.
  const limit = args.number("--limit") ?? (query === "" ? Infinity : DEFAULT_LIMIT);
  const all = recordsFor(args, session);
  const path = file === undefined ? undefined : session.pathOf(file);
  const records = await inScope(all, { path, since }, session);
  const hits = query !== "" ? search(records, query, limit) : records.slice(0, limit)
    .map((record): Hit => ({ record, snippet: passageOn(record, path) }));
  if (hits[0]?.isWeak) tell(WEAK);
  if (args.has("--json")) {
    return print(printableJson(
      hits.map(({ record, snippet, isWeak = false }) => ({
        ...recordJson(record),
        snippet,
        weak: isWeak,
      })),
    ));
  }
  if (all.length === 0) tell(NO_RECORDS);
  else if (hits.length === 0) {
    tell(query ? "No record matches; try other words, or cc-os adr list" : NOTHING_GOVERNS);
  }
  printHits(hits, all);
};
