import { Unreadable } from "../../project/file_system.ts";
import { messageOf, UserError } from "../../project/user_error.ts";
import { recordReport, recordTimestamp } from "../../state/state_store.ts";
import { withStateLock } from "../../state/state_writer.ts";
import { oneOf } from "../arguments.ts";
import type { Run } from "../commands.ts";
import { scanSince, scanStaged } from "../comparing.ts";
import { github } from "../formats/github.ts";
import { json } from "../formats/json.ts";
import { markdown } from "../formats/markdown.ts";
import { type Format, type Report, toReport } from "../formats/report.ts";
import { sarif } from "../formats/sarif.ts";
import { text } from "../formats/text.ts";
import { print, stdoutPaint, tell } from "../output.ts";
import { scan, scanRequest } from "../scanning.ts";
import type { Session } from "../session.ts";
import { stagingHint } from "../unstaged_moves.ts";

const FORMATS: Record<string, Format> = { text, json, github, sarif };
const LOCK_WAIT_MS = 3000;

async function remember(report: Report, { launch, now }: Session): Promise<void> {
  try {
    await withStateLock(launch.root, (writer) => {
      recordReport(writer, json(report), markdown(report));
      recordTimestamp(writer, "last_check", now);
    }, LOCK_WAIT_MS);
  } catch (error) {
    tell(`cc-os: this check was not recorded: ${messageOf(error)}`);
  }
}

function tellOfGaps({ skipped, history }: Report, wantedHistory: boolean): void {
  const unread = skipped.flatMap(({ path, reason }) =>
    reason === "too_large" || reason === "binary" || reason === "unreadable"
      ? [new Unreadable(path, reason)]
      : []
  );
  for (const { message } of unread.slice(0, 5)) tell(`cc-os: not checked: ${message}`);
  if (unread.length > 5) {
    tell(`cc-os: ${unread.length - 5} more were not checked; cc-os scan lists them`);
  }
  if (wantedHistory && history !== "full") {
    tell(
      `cc-os: git gave ${
        history === "none" ? "no" : "only part of the"
      } history, so moves and removed paths may be missed`,
    );
  }
}

export const run: Run = async (args, session) => {
  const format = FORMATS[oneOf("format", args.value("--format") ?? "text", Object.keys(FORMATS))];
  const view = {
    paint: stdoutPaint(),
    all: args.has("--all"),
    limit: args.number("--limit") ?? Infinity,
    explain: args.has("--explain"),
  };
  const [since, isStaged] = [args.value("--since"), args.has("--staged")];
  if (since !== undefined && isStaged) throw new UserError("give --since or --staged, not both");
  const request = { ...scanRequest(args, session), explain: view.explain };
  const comparison = since !== undefined
    ? await scanSince(since, request)
    : isStaged && await scanStaged(request);
  const report = toReport(comparison || await scan(request), since, isStaged);
  tellOfGaps(report, session.launch.inGit && !args.has("--no-history"));
  const wantsHint = format === text && !isStaged;
  const hint = wantsHint ? await stagingHint(report.faults, session.launch) : undefined;
  print(format(report, { ...view, hint }));
  if (!comparison && request.scope.length === 0) await remember(report, session);
  const failures = report.faults.length + (args.has("--strict") ? report.warnings.length : 0);
  return failures > 0 && !args.has("--exit-zero") ? 1 : 0;
};
