// What `cc-os status` gathers.

import { discover } from "../adr/discover.ts";
import { indexIn } from "../adr/file_names.ts";
import type { CheckContext, CheckResult } from "../checks/check.ts";
import { runIsolated } from "../checks/isolation.ts";
import { snoozedThrough, suppressedBy, withLegacySuppress } from "../checks/quiet.ts";
import type { Registered } from "../checks/registry.ts";
import type { Day } from "../project/dates.ts";
import { asObject } from "../project/json.ts";
import { isWithin } from "../project/path.ts";
import { adrFolders, type Feature, FEATURES } from "../state/config.ts";
import { lastTrouble, type Trouble } from "../state/sessions.ts";
import { stateSymlink } from "../state/state_writer.ts";
import type { Session } from "./session.ts";
import plugin from "../.claude-plugin/plugin.json" with { type: "json" };

const DEADLINE_MS = 30_000;

/** What `status --json` prints. */
export interface Status {
  version: string;
  deno: string;
  root: string;
  banner_off: string | null;
  checks: (Required<CheckResult> & {
    name: string;
    remarks: string[];
    error: string | null;
    ms: number;
    snoozed_through: Day | null;
    suppressed_by: string | null;
  })[];
  last_check: Date | null;
  last_clean: Date | null;
  faults: number | null;
  records_not_set_up: string[];
  agent_hook: { on: Feature[]; hand_back: string; trouble: Trouble | null };
  /** What to do about a change that is half made. */
  interrupted: string | null;
}

function recordsNotSetUp({ fs, launch, settings }: CheckContext): string[] {
  if (!launch.inGit) return [];
  const setUp = adrFolders(fs, settings().config).filter((folder) => indexIn(fs, folder));
  const { folders, logs } = discover(fs);
  return [...folders, ...logs].filter((place) => !setUp.some((folder) => isWithin(folder, place)));
}

function whyHooksAreOff({ fs, launch }: CheckContext): string | null {
  if (launch.disabled) return "CC_OS_DISABLE is set";
  if (!launch.inGit) return "this is not a git project";
  const link = stateSymlink(fs);
  return link ? `${link} is a symlink; remove it` : null;
}

function agentHook(ctx: CheckContext): Status["agent_hook"] {
  const { config } = ctx.settings();
  const allowed = FEATURES.filter((feature) => !config["hooks.disabled"].includes(feature));
  return {
    on: whyHooksAreOff(ctx) ? [] : allowed,
    hand_back: config["hooks.hand_back"],
    trouble: lastTrouble(ctx.fs, ctx.now) ?? null,
  };
}

/** Runs `checks`, and reads what the project remembers. It writes nothing. */
export async function gather(
  checks: Registered[],
  ctx: CheckContext,
  { plans }: Session,
): Promise<Status> {
  const outcomes = await runIsolated(checks, ctx, DEADLINE_MS);
  const faults = asObject(asObject(ctx.state().lastReport()).summary).faults;
  const { last_check = null, last_clean = null } = ctx.state().timestamps(ctx.now);
  return {
    version: plugin.version,
    deno: Deno.version.deno,
    root: ctx.launch.root,
    banner_off: whyHooksAreOff(ctx),
    checks: checks.map((check, at) => {
      const { name, status, message, details = [], remarks = [], error = null, ms } =
        withLegacySuppress(
          outcomes[at],
          check,
          ctx,
        );
      const quiet = {
        snoozed_through: snoozedThrough(check, ctx) ?? null,
        suppressed_by: suppressedBy(check, ctx) ?? null,
      };
      return { name, status, message, details, remarks, error, ms, ...quiet };
    }),
    last_check,
    last_clean,
    faults: typeof faults === "number" ? faults : null,
    records_not_set_up: recordsNotSetUp(ctx),
    agent_hook: agentHook(ctx),
    interrupted: plans.interruption()?.message ?? null,
  };
}
