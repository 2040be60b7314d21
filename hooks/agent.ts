// The hook for every event of an agent's turn.

import { runAgentHook } from "./agent/run.ts";

await runAgentHook(Deno.args);
