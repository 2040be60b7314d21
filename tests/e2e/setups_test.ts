// Each rule of the set-up checks is a fact about the real client. When a newer client is pinned, a
// failure here names a rule that has expired.

import { same } from "../support/assert.ts";
import { Client } from "./client.ts";
import { assertVerdict, build, SETUPS } from "./setups/table.ts";

const ALLOWED = ["--allowedTools", "Bash", "mcp__pantry"];

for (const setup of SETUPS) {
  Deno.test(setup.title, async () => {
    const { files, replies, cwd, works, isFaulty } = setup;
    const project = build(files);
    await assertVerdict(setup, project);
    const session = await new Client().session(project, "hi", { replies, cwd, args: ALLOWED });
    same(
      works({ ...session, project, cwd }),
      !isFaulty,
      isFaulty ? "the client took it" : "the client dropped it",
    );
  });
}
