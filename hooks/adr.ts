// The SessionStart hook that only tells of decision records.

import { runHook } from "./session_start.ts";

await runHook("adr", Deno.args);
