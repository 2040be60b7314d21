// What the hook adds to an agent's prompt, command and edit.

import { generate } from "./generate.ts";
import { medians, report } from "./measure.ts";
import { CC_OS, EMPTY_SCRIPT, output, scratch } from "./workspace.ts";

const EDITED = "src/module-0/file-0.ts";

/** The hook's run on an event, after `action`, which stands for the tool's own work. */
function hook(root, event, action = ":") {
  const stdin = JSON.stringify({ session_id: "bench", ...event });
  return [root, ["sh", "-c", `${action}; echo "$0" | "$@" hook agent`, stdin, ...CC_OS]];
}

function measure(size, rounds) {
  const root = generate(`${scratch}/agent-${size.files}`, size);
  const call = (tool_name, tool_input, action) =>
    hook(root, { hook_event_name: "PostToolUse", tool_name, tool_input }, action);
  const prompt = hook(root, { hook_event_name: "UserPromptSubmit" });
  const edit = (action) => call("Edit", { file_path: `${root}/${EDITED}` }, action);
  const works = {
    "a command that changes nothing": call("Bash", { command: "npm test" }),
    "an edit of code": edit(`echo "export const limit$$ = 1;" > ${EDITED}`),
    "an edit that breaks a link": edit(`rm -f docs/area-1/page-30.md; echo $$ > ${EDITED}`),
  };
  const name = `${size.files} files and ${size.documents} documents`;
  for (const [work, contender] of Object.entries({ "a prompt": prompt, ...works })) {
    output(root, ["git", "reset", "-q", "--hard"]);
    output(...prompt);
    const told = output(...contender);
    if (told.includes("page-30") !== work.includes("breaks")) {
      throw new Error(`for ${work}, the hook said: ${told}`);
    }
    const [emptyMs, ms] = medians(rounds, EMPTY_SCRIPT, contender);
    report(`${name}, ${work}`, ms, "an empty script", emptyMs, contender);
  }
}

export function run() {
  measure({ documents: 200, files: 3000, records: 30 }, 31);
  if (!Deno.env.get("QUICK")) measure({ documents: 1000, files: 100_000, records: 100 }, 3);
}
