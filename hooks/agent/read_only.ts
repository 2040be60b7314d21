import { parseShell } from "../../project/shell.ts";
import type { AgentEvent } from "./event.ts";

/** The commands by which agents look around. Any other may change the project. */
const LOOKS =
  /^(cd|pwd|ls|cat|head|tail|nl|wc|grep|rg|find|sed -n [\d,$]+p|git (status|log|diff|show|blame|grep|ls-files))( |$)/;
/** What makes one of those write after all, or run another. */
const WRITES = /(?<!2)>|2>(?!&1|\/dev\/null)|\$\(|`| -(delete|exec|ok|fprint|fls|i\b|-output|-pre)/;

/** Whether a tool call surely changed nothing, so that others' changes are not laid to it. */
export function onlyReads({ tool, input: { command } }: AgentEvent): boolean {
  if (tool !== "Bash") return tool === "Read";
  return typeof command === "string" && command.length < 2000 && !WRITES.test(command) &&
    parseShell(command).every(({ words }) =>
      words.length === 0 || LOOKS.test(words.map(({ text }) => text).join(" "))
    );
}
