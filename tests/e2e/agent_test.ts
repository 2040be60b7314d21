// In the real client, what the hook says reaches the model, and a script's answer stays.

import { PRESENT_NOTE } from "../../adr/notes.ts";
import { includes, lacks, same } from "../support/assert.ts";
import { ADRS, Project } from "../support/project.ts";
import { Client, clone } from "./client.ts";

const RECORD = "# 1. Count cents\n\n## Status\n\nAccepted\n\n## Decision\n\n" +
  "Amounts in `src/tax.ts` are integers.\n";
const MOVE = { tool: "Bash", input: { command: "git mv docs/setup.md docs/install.md" } };

async function session(replies, { files = {}, plugin = clone() } = {}) {
  const client = new Client();
  await client.claude(["plugin", "install", "cc-os", "--marketplace", plugin]);
  const project = new Project({
    ...ADRS,
    ...files,
    "README.md": "# Kettle\n\nStart with [the setup](docs/setup.md).\n",
    "docs/setup.md": "# Setup\n",
    "docs/adr/0001-count-cents.md": RECORD,
    "src/tax.ts": "export {};\n",
  }).commit();
  return client.session(project, "Work.", {
    replies: replies(project),
    args: ["--allowedTools", "Bash"],
  });
}

for (
  const [from, plugin] of [["a clone"], ["the compiled folder", Deno.env.get("CC_OS_COMPILED")]]
) {
  const ignore = from !== "a clone" && !plugin;
  Deno.test(`from ${from}, a stale line and a decision are in the next request`, {
    ignore,
  }, async () => {
    const { requests, answer } = await session(
      ({ root }) => [MOVE, { tool: "Read", input: { file_path: `${root}/src/tax.ts` } }, "Moved."],
      { plugin },
    );
    lacks(requests[0], "README.md:3");
    includes(requests[1], "README.md:3", "moved to docs/install.md");
    lacks(requests[1], "are integers");
    includes(requests[2], "Count cents", "are integers");
    same([requests.length, answer], [3, "Moved."]);
  });
}

Deno.test("when asked to, the hook continues a turn once with what is left", async () => {
  const { requests, answer } = await session(() => [MOVE, "Moved.", "I leave it."], {
    files: { ".cc-os/config": "hooks.hand_back = always\n" },
  });
  includes(requests[2], "Mend them before you finish");
  same([requests.length, answer], [3, "I leave it."]);
});

Deno.test("a subagent gets the note", async () => {
  const input = {
    description: "Look",
    prompt: "Look around.",
    subagent_type: "general-purpose",
    run_in_background: false,
  };
  const { requests } = await session(() => [{ tool: "Agent", input }, "Seen.", "Done."]);
  lacks(requests[1], "Work.");
  includes(requests[1], PRESENT_NOTE.split("\n")[0]);
});
