import type { CheckContext } from "./check.ts";
import type { Registered } from "./registry.ts";
import { failure, type Outcome, overBudget } from "./runner.ts";
import type { WorkerReply, WorkerRequest } from "./worker.ts";

/** A check that is slower than this keeps its Worker, and the next check gets a new one. */
const HANDOVER_MS = 100;

/** Runs checks in Workers, the one thing that survives both a spin and a read that never returns. */
export async function runIsolated(
  checks: Registered[],
  ctx: CheckContext,
  deadlineMs: number,
): Promise<Outcome[]> {
  const budgetMs = ctx.settings().config["status.budget_ms"];
  const deadline = Date.now() + deadlineMs;
  const idle: Worker[] = [];
  const outcomes: Promise<Outcome>[] = [];
  for (const { name } of checks) {
    const worker = idle.pop() ??
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    await new Promise<void>((handOver) => {
      outcomes.push(
        new Promise((resolve) => {
          const asked = Date.now();
          const timers = [
            setTimeout(
              () => abandon("the time for all checks ran out"),
              Math.max(0, deadline - asked),
            ),
          ];
          const finish = (outcome: Outcome): void => {
            timers.forEach((timer) => clearTimeout(timer));
            resolve(outcome);
            handOver();
          };
          const abandon = (error: string): void => {
            worker.terminate();
            finish(failure(name, Date.now() - asked, error));
          };
          worker.onerror = (event) => {
            event.preventDefault();
            abandon(event.message);
          };
          worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
            if (data === "started") {
              timers.push(
                setTimeout(handOver, HANDOVER_MS),
                setTimeout(() => abandon(overBudget(budgetMs)), budgetMs),
              );
            } else {
              idle.push(worker);
              finish(data);
            }
          };
          worker.postMessage({ name, launch: ctx.launch, now: ctx.now } satisfies WorkerRequest);
        }),
      );
    });
  }
  const results = await Promise.all(outcomes);
  for (const worker of idle) worker.terminate();
  return results;
}
