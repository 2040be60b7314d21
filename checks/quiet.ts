import { localDay } from "../project/dates.ts";
import { CONFIG_FILE } from "../state/config.ts";
import { snoozeMarker, suppressMarker } from "../state/markers.ts";
import type { CheckContext } from "./check.ts";
import type { Registered } from "./registry.ts";
import type { Outcome } from "./runner.ts";

/** What silences a check's warnings for good, if anything does. */
export function suppressedBy(
  { name, legacySuppress }: Registered,
  ctx: CheckContext,
): string | undefined {
  if (ctx.launch.suppressed.includes(name)) return "CC_OS_SUPPRESS";
  if (ctx.settings().config["status.suppress"].includes(name)) {
    return `status.suppress in ${CONFIG_FILE}`;
  }
  return suppressMarker(ctx.state().checkouts, name, legacySuppress);
}

/** The last day of a check's snooze, while it lasts. */
export function snoozedThrough(
  { name, shownAt }: Registered,
  ctx: CheckContext,
): string | undefined {
  const shown = shownAt && ctx.state().timestamps(ctx.now)[shownAt];
  const today = localDay(ctx.now);
  const through = snoozeMarker(ctx.state().checkouts, name) ?? "";
  return through >= today ? through : shown && localDay(shown) === today ? today : undefined;
}

/** Whether a check's warnings stay out of the banner now. */
export function isQuiet(check: Registered, ctx: CheckContext): boolean {
  return (suppressedBy(check, ctx) ?? snoozedThrough(check, ctx)) !== undefined;
}

/** Under its legacy suppress file, a check that would warn is "ok". */
export function withLegacySuppress(
  outcome: Outcome,
  { legacySuppress }: Registered,
  ctx: CheckContext,
): Outcome {
  return outcome.status === "warn" && legacySuppress && ctx.fs.stat(legacySuppress)
    ? { ...outcome, status: "ok" }
    : outcome;
}
