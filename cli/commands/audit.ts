import type { Document } from "../../markdown/document.ts";
import { loadsAtLaunch } from "../../markdown/instruction_files.ts";
import { Library } from "../../markdown/library.ts";
import { localDay } from "../../project/dates.ts";
import { locate } from "../../project/file_system.ts";
import { count, printableJson } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import { isGuide, isOfThePast, purposeFinder } from "../../scanner/purpose.ts";
import { withSignals } from "../../scanner/signals/selection.ts";
import { lastAudits, recordAudits } from "../../state/audits.ts";
import { StateStore } from "../../state/state_store.ts";
import { withStateLock } from "../../state/state_writer.ts";
import type { Arguments } from "../arguments.ts";
import type { Run } from "../commands.ts";
import { print, printLines } from "../output.ts";
import { scan, type ScanRequest, scanRequest } from "../scanning.ts";
import type { Session } from "../session.ts";

const DEFAULT_LIMIT = 3;

/**
 * The guides in scope that survive the exclusions, and that describe the project as it is now. A
 * symlink in the scope stands for the file that it leads to.
 */
async function guidesIn(request: ScanRequest): Promise<Document[]> {
  const scope = request.scope.map((path) => locate(request.fs, path)?.path ?? path);
  const config = { ...withSignals(() => false, request.config), "scan.history_commits": 0 };
  const { documents } = await scan({ ...request, scope, config });
  const purposeOf = purposeFinder(new Library(request.fs), config, scope);
  return documents.filter(({ path }) => isGuide(path) && !isOfThePast(purposeOf(path)));
}

/** The instructions that load at launch, then the root's README, then the rest. */
function rankOf(guide: Document): number {
  const isScoped = guide.field("alwaysApply")[0] !== "true" &&
    ["paths", "globs", "applyTo"].some((key) => guide.field(key).some(Boolean));
  if (loadsAtLaunch(guide.path, isScoped)) return 0;
  return /^readme\.\w+$/i.test(guide.path) ? 1 : 2;
}

function depthOf({ path }: Document): number {
  return path.split("/").length;
}

function linesIn({ text }: Document): number {
  return text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
}

async function listDue(args: Arguments, session: Session): Promise<void> {
  const limit = args.number("--limit") ?? DEFAULT_LIMIT;
  const guides = await guidesIn(scanRequest(args, session));
  const audits = lastAudits(new StateStore(session.fs), session.now);
  const timeOf = ({ path }: Document): number => audits.get(path)?.getTime() ?? 0;
  const due = guides.sort((a, b) =>
    timeOf(a) - timeOf(b) || rankOf(a) - rankOf(b) || depthOf(a) - depthOf(b)
  )
    .slice(0, limit)
    .map((guide) => ({
      path: guide.path,
      lines: linesIn(guide),
      last_audit: audits.get(guide.path) ?? null,
    }));
  if (args.has("--json")) return print(printableJson(due));
  printLines([
    ...due.map(({ path, lines, last_audit }) =>
      `${path}: ${count(lines, "line")}, ${
        last_audit ? `last read on ${localDay(last_audit)}` : "never read"
      }`
    ),
    due.length === 0
      ? "No guides to read."
      : `${due.length} of ${count(guides.length, "guide")}; cc-os audit --done PATH… records ` +
        "those that you have read against the code.",
  ]);
}

async function recordRead(args: Arguments, session: Session): Promise<void> {
  if (args.positionals.length === 0) {
    throw new UserError("--done needs the guides that were read, as in --done README.md");
  }
  const guides = new Set(
    (await guidesIn(scanRequest(args, session))).map(({ path }) => path),
  );
  const paths = args.positionals.map((argument) => {
    const path = locate(session.fs, session.pathOf(argument))?.path;
    if (path !== undefined && guides.has(path)) return path;
    throw new UserError(`${argument} is no guide that cc-os audit lists, so nothing was recorded`);
  });
  await withStateLock(session.launch.root, (writer) => recordAudits(writer, paths, session.now));
  printLines([`Recorded ${count(new Set(paths).size, "guide")} as read.`]);
}

export const run: Run = (args, session) =>
  args.has("--done") ? recordRead(args, session) : listDue(args, session);
