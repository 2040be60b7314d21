// The SessionStart hook that runs every check.

import { runHook } from "./session_start.ts";

await runHook("status", Deno.args);
