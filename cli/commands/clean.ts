import type { EditPlan } from "../../project/edit_plan.ts";
import { decode } from "../../project/encoding.ts";
import { toPatch } from "../../project/patch.ts";
import { count, printableLines, shorten } from "../../project/text.ts";
import { planRepairs } from "../../scanner/repairs.ts";
import type { SignalFinding } from "../../scanner/scanner.ts";
import { withSignals } from "../../scanner/signals/selection.ts";
import { recordTimestamp } from "../../state/state_store.ts";
import type { Run } from "../commands.ts";
import { scanSince } from "../comparing.ts";
import { placeOf } from "../formats/report.ts";
import { print, printLines, tell } from "../output.ts";
import { scan, scanRequest } from "../scanning.ts";
import { stagingHint } from "../unstaged_moves.ts";

const MAX_LISTED = 40;

export const run: Run = async (args, session) => {
  const build = async (): Promise<{ findings: SignalFinding[]; plan: EditPlan }> => {
    const asked = scanRequest(args, session);
    const request = {
      ...asked,
      config: withSignals(({ severity }) => severity === "fault", asked.config),
    };
    const since = args.value("--since");
    const { findings } = since === undefined
      ? await scan(request)
      : await scanSince(since, request);
    return { findings, plan: planRepairs(session.fs, findings) };
  };
  const applies = args.has("--apply");
  const built =
    await (applies
      ? session.change(build, (writer) => recordTimestamp(writer, "last_clean", session.now))
      : session.preview(build));
  if (!built) return;
  const mendable = built.findings.filter(({ repair }) => repair);
  const left = built.findings.length - mendable.length;
  const work = `${count(mendable.length, "reference")} in ${count(built.plan.length, "document")}`;
  const summary =
    (mendable.length === 0
      ? "Nothing to mend"
      : applies
      ? `Mended ${work}`
      : `cc-os clean --apply would mend ${work}`) +
    (left > 0 ? `; cc-os check shows the ${count(left, "fault")} left to judgment.` : ".");
  const hint = await stagingHint(built.findings, session.launch);
  const closing = hint ? [summary, hint] : [summary];
  if (args.has("--list")) {
    const lines = mendable.slice(0, MAX_LISTED)
      .map((finding) =>
        `${placeOf(finding)}: ${
          shorten(finding.document.text.slice(finding.repair!.start, finding.repair!.end), 100)
        } → ${shorten(finding.repair!.text, 100)}`
      );
    return printLines([
      ...lines,
      ...(mendable.length > MAX_LISTED ? [`… and ${mendable.length - MAX_LISTED} more`] : []),
      ...closing,
    ]);
  }
  // A patch must keep every byte, and a terminal must not be given every byte.
  if (!applies) {
    print(
      Deno.stdout.isTerminal() ? printableLines(decode(toPatch(built.plan))) : toPatch(built.plan),
    );
  }
  for (const line of closing) tell(line);
};
