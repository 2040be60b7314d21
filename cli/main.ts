// The entry point under `deno run`, whose flags already fit the command.

import { run } from "./run.ts";

await run(Deno.args);
