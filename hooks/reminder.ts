// The SessionStart hook that only reminds to check the docs.

import { runHook } from "./session_start.ts";

await runHook("reminder", Deno.args);
