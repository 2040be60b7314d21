import { discover } from "../../adr/discover.ts";
import { indexIn } from "../../adr/file_names.ts";
import { type CheckContext, checkContext, type CheckResult } from "../../checks/check.ts";
import { runIsolated } from "../../checks/isolation.ts";
import { snoozedThrough, suppressedBy, withLegacySuppress } from "../../checks/quiet.ts";
import { type Registered, REGISTRY } from "../../checks/registry.ts";
import { type Day, localDay } from "../../project/dates.ts";
import { asObject } from "../../project/json.ts";
import { isWithin } from "../../project/path.ts";
import { count, printable, printableJson, shorten } from "../../project/text.ts";
import { adrFolders } from "../../state/config.ts";
import { stateSymlink } from "../../state/state_writer.ts";
import { checkNamed } from "../check_names.ts";
import type { Run } from "../commands.ts";
import { type Paint, print, stdoutPaint } from "../output.ts";
import plugin from "../../.claude-plugin/plugin.json" with { type: "json" };

const DEADLINE_MS = 30_000;
/** Without a CHECK, each shows this many details, so that the skill's output is bounded. */
const MAX_DETAILS = 10;

/** What `status --json` prints. */
interface Status {
  version: string;
  deno: string;
  root: string;
  banner_off: string | null;
  checks: (Required<CheckResult> & {
    name: string;
    error: string | null;
    ms: number;
    snoozed_through: Day | null;
    suppressed_by: string | null;
  })[];
  last_check: Date | null;
  last_clean: Date | null;
  faults: number | null;
  records_not_set_up: string[];
}

function recordsNotSetUp({ fs, launch, settings }: CheckContext): string[] {
  if (!launch.inGit) return [];
  const setUp = adrFolders(fs, settings().config).filter((folder) => indexIn(fs, folder));
  const { folders, logs } = discover(fs);
  return [...folders, ...logs].filter((place) => !setUp.some((folder) => isWithin(folder, place)));
}

function whyNoBanner({ fs, launch }: CheckContext): string | null {
  if (launch.disabled) return "CC_OS_DISABLE is set";
  if (!launch.inGit) return "this is not a git project";
  const link = stateSymlink(fs);
  return link ? `${link} is a symlink; remove it` : null;
}

async function gather(checks: Registered[], ctx: CheckContext): Promise<Status> {
  const outcomes = await runIsolated(checks, ctx, DEADLINE_MS);
  const faults = asObject(asObject(ctx.state().lastReport()).summary).faults;
  const { last_check = null, last_clean = null } = ctx.state().timestamps(ctx.now);
  return {
    version: plugin.version,
    deno: Deno.version.deno,
    root: ctx.launch.root,
    banner_off: whyNoBanner(ctx),
    checks: checks.map((check, at) => {
      const { name, status, message, details = [], error = null, ms } = withLegacySuppress(
        outcomes[at],
        check,
        ctx,
      );
      const quiet = {
        snoozed_through: snoozedThrough(check, ctx) ?? null,
        suppressed_by: suppressedBy(check, ctx) ?? null,
      };
      return { name, status, message, details, error, ms, ...quiet };
    }),
    last_check,
    last_clean,
    faults: typeof faults === "number" ? faults : null,
    records_not_set_up: recordsNotSetUp(ctx),
  };
}

function render(status: Status, paint: Paint): string {
  const most = status.checks.length > 1 ? MAX_DETAILS : Infinity;
  const checks = status.checks.flatMap(
    ({ name, status, message, details, error, ms, snoozed_through, suppressed_by }) => {
      const quiet = suppressed_by
        ? `, suppressed by ${suppressed_by}`
        : snoozed_through && status === "warn"
        ? `, snoozed through ${snoozed_through}`
        : "";
      const lines = error
        ? [`It could not run: ${error}`]
        : details.length > 0
        ? details
        : message.split("\n");
      return [
        `${paint(status === "warn" ? "yellow" : "green", status.padEnd(4))} ${
          paint("bold", name)
        } ${paint("dim", `(${ms} ms${quiet})`)}`,
        ...lines.slice(0, most).map((line) =>
          `     ${shorten(line, most === Infinity ? 5000 : 400)}`
        ),
        ...(lines.length > most
          ? [`     … and ${lines.length - most} more; see cc-os status ${name}`]
          : []),
      ];
    },
  );
  const { last_check, faults, records_not_set_up: places, banner_off } = status;
  const facts = [
    last_check &&
    `Docs were last checked on ${localDay(last_check)}${
      faults === null ? "" : `, with ${count(faults, "fault")}`
    }.`,
    places.length > 0 &&
    `Records that are not set up: ${
      shorten(places.join(", "), 400)
    }; run cc-os adr init or cc-os adr migrate.`,
    banner_off && `The hook shows no banner here: ${banner_off}.`,
    `cc-os ${status.version} on Deno ${status.deno}`,
  ].flatMap((fact) => fact ? printable(fact) : []);
  return [...checks, "", ...facts, ""].join("\n");
}

export const run: Run = async (args, { launch, now }) => {
  const checks = args.positionals.length > 0 ? args.positionals.map(checkNamed) : REGISTRY;
  const status = await gather(checks, checkContext(launch, now));
  print(args.has("--json") ? printableJson(status) : render(status, stdoutPaint()));
};
