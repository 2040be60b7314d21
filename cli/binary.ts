// The entry point of the compiled binary. Its flags are fixed at the widest that any command needs,
// so it gives up the rest before the command starts.

import { run } from "./run.ts";

await run(Deno.args, (grant) => {
  if (grant !== "project") Deno.permissions.revokeSync({ name: "write", path: "." });
  if (grant === "state") Deno.permissions.revokeSync({ name: "run" });
});
