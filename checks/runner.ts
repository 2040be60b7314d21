import type { CheckContext, CheckResult } from "./check.ts";
import type { Registered } from "./registry.ts";

/** How one check's run went. */
export interface Outcome extends CheckResult {
  name: string;
  ms: number;
  /** Why it gave no result. This text is for `cc-os status`, never for the banner. */
  error?: string;
}

/** The generic warning that stands in for a check that gave no result. */
export function failure(name: string, ms: number, error: string): Outcome {
  return {
    name,
    ms,
    error,
    status: "warn",
    message: `The ${name} check could not run; see /os-status:status`,
  };
}

/** The error of a check that outran its budget. */
export function overBudget(budgetMs: number): string {
  return `it did not finish within ${budgetMs} ms (status.budget_ms)`;
}

/** Loads and runs one check on this thread. It contains a throw, but not a hang. */
export async function runCheck({ name, load }: Registered, ctx: CheckContext): Promise<Outcome> {
  let started = Date.now();
  try {
    const { check } = await load();
    started = Date.now();
    const { status, message, details, remarks } = await check(ctx);
    const ms = Date.now() - started;
    if (!["ok", "note", "warn"].includes(status) || typeof message !== "string") {
      return failure(name, ms, "it returned no status and message");
    }
    const budgetMs = ctx.settings().config["status.budget_ms"];
    return ms > budgetMs
      ? failure(name, ms, overBudget(budgetMs))
      : { name, ms, status, message, details, remarks };
  } catch (error) {
    return failure(name, Date.now() - started, String(error));
  }
}

/**
 * Runs checks on this thread, the fast way. Only for a caller that is watched from outside. They
 * load one by one, since Deno reads a shared module again for each import that is under way.
 */
export async function runInline(checks: Registered[], ctx: CheckContext): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const registered of checks) outcomes.push(await runCheck(registered, ctx));
  return outcomes;
}
