// Decides when the agent hears what its turn made stale, and sees that it hears each thing once.

import type { Turn } from "../../state/sessions.ts";
import { type AgentContext, OutOfTime } from "./context.ts";
import { onlyReads } from "./read_only.ts";
import { beginTurn, type Checkout, currentTurn, readCheckout } from "./turn.ts";

// Most tool calls change nothing, and must not pay for loading the scanner.
type TurnFindings = typeof import("./turn_findings.ts");
type Findings = Awaited<ReturnType<TurnFindings["findingsOfTurn"]>>;

/** Changes the stored turn, unless another has begun meanwhile. */
function updateTurn<Result>(
  { session }: AgentContext,
  { began }: Turn,
  change: (turn: Turn) => Result,
): Promise<Result | undefined> {
  return session.update(({ turn }) => turn?.began === began ? change(turn) : undefined);
}

/** The checkout as it is now. A git that hangs holds up one call of a turn, and not each. */
async function look(ctx: AgentContext, turn: Turn): Promise<Checkout> {
  try {
    return await readCheckout(ctx);
  } catch (error) {
    if (error instanceof OutOfTime) await updateTurn(ctx, turn, (turn) => turn.gaveUp = true);
    throw error;
  }
}

async function compare(ctx: AgentContext, turn: Turn, checkout: Checkout): Promise<Findings> {
  const { findingsOfTurn } = await import(
    import.meta.resolve("./turn_findings.ts")
  ) as TurnFindings;
  try {
    return await ctx.inTime(findingsOfTurn(ctx, turn, checkout));
  } catch (error) {
    await updateTurn(ctx, turn, (turn) => {
      turn.seen = checkout.digest;
      turn.gaveUp = error instanceof OutOfTime;
    });
    throw error;
  }
}

/** Those of `keys` that `told` lacked, which it then has. */
function claim(told: string[], keys: string[]): string[] {
  const known = new Set(told);
  const fresh = keys.filter((key) => !known.has(key));
  for (const key of fresh) told.push(key);
  return fresh;
}

/** A prompt begins a turn. A background task's notice only goes on with the turn that started it. */
export async function onPrompt(ctx: AgentContext): Promise<void> {
  const turn = ctx.event.isNotice ? ctx.session.read().turn : undefined;
  if (turn) await updateTurn(ctx, turn, (turn) => turn.id = ctx.event.turn);
  else await beginTurn(ctx);
}

/** A subagent may work in a checkout of its own, where no turn has begun. */
export async function onSubagentStart(ctx: AgentContext): Promise<void> {
  if (!currentTurn(ctx)) await beginTurn(ctx);
}

/** What the model is told after a tool call: the stale lines that it has not yet heard of. */
export async function afterToolCall(ctx: AgentContext): Promise<string> {
  if (onlyReads(ctx.event)) return "";
  const turn = currentTurn(ctx);
  if (!turn) await beginTurn(ctx);
  if (!turn || turn.gaveUp) return "";
  const checkout = await look(ctx, turn);
  if (checkout.digest === turn.seen) return "";
  const findings = await compare(ctx, turn, checkout);
  const fresh = await updateTurn(ctx, turn, (turn) => {
    Object.assign(turn, { seen: checkout.digest, wrote: true });
    return claim(turn.told, findings.keys);
  });
  return findings.word(fresh ?? [], "afterToolCall");
}

/** What is handed back when the agent would stop: the faults that it has left. */
export async function atStop(ctx: AgentContext): Promise<string> {
  const { event, client, config, launch } = ctx;
  const when = config["hooks.hand_back"];
  const isWanted = when === "always" || (when === "attended" && client.isAttended(launch));
  if (!isWanted || event.isContinued || event.hasAgentsAtWork) return "";
  const turn = currentTurn(ctx);
  if (!turn?.wrote || turn.gaveUp) return "";
  const checkout = await look(ctx, turn);
  if (checkout.digest === turn.seen && turn.told.length === 0) return "";
  const findings = await compare(ctx, turn, checkout);
  const left = await updateTurn(ctx, turn, (turn) => claim(turn.handedBack, findings.faultKeys));
  return findings.word(left ?? [], "atStop");
}
