import { Unreadable } from "../../project/file_system.ts";
import { UserError } from "../../project/user_error.ts";
import { oneOf } from "../arguments.ts";
import type { Run } from "../commands.ts";
import { scanSince, scanStaged } from "../comparing.ts";
import { type Format, type Report, toReport } from "../formats/report.ts";
import { print, stdoutPaint, tell } from "../output.ts";
import type { ReadingSession } from "../reading_session.ts";
import { scan, scanRequest } from "../scanning.ts";
import { stagingHint } from "../unstaged_moves.ts";

type Remembering = typeof import("../remember_check.ts");

/** Each is exported under its name, by the file of its name in cli/formats/. */
const FORMATS = ["text", "json", "github", "sarif"];

async function loadFormat(name: string): Promise<Format> {
  return (await import(import.meta.resolve(`../formats/${name}.ts`)))[name];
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

export const run: Run<ReadingSession> = async (args, session) => {
  const format = oneOf("format", args.value("--format") ?? "text", FORMATS);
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
  const wantsHint = format === "text" && !isStaged;
  const hint = wantsHint ? await stagingHint(report.faults, session.launch) : undefined;
  print((await loadFormat(format))(report, { ...view, hint }));
  if (!comparison && request.scope.length === 0) {
    const { rememberCheck } = await import(
      import.meta.resolve("../remember_check.ts")
    ) as Remembering;
    await rememberCheck(report, session);
  }
  const failures = report.faults.length + (args.has("--strict") ? report.warnings.length : 0);
  return failures > 0 && !args.has("--exit-zero") ? 1 : 0;
};
