// Runs the checks that isolation.ts asks for, one at a time.

import type { Launch } from "../project/launch.ts";
import { checkContext } from "./check.ts";
import { REGISTRY } from "./registry.ts";
import { type Outcome, runCheck } from "./runner.ts";

/** Asks for one check to be run. */
export interface WorkerRequest {
  name: string;
  launch: Launch;
  now: Date;
}

/** The budget counts from "started", so that a slow start of the Worker is not the check's fault. */
export type WorkerReply = "started" | Outcome;

const scope = globalThis as unknown as Worker;

scope.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => {
  scope.postMessage("started" satisfies WorkerReply);
  const registered = REGISTRY.find(({ name }) => name === data.name)!;
  scope.postMessage(await runCheck(registered, checkContext(data.launch, data.now)));
};
