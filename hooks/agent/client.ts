import type { JsonObject } from "../../project/json.ts";
import type { Launch } from "../../project/launch.ts";

/** What the hook must know of a client. Everything else is the same in all of them. */
export interface Client {
  /** The field of an event that names its turn. */
  turnField: string;
  /** The files that a tool call read or wrote, absolute or from the agent's folder. */
  filesOf(tool: string, input: JsonObject): string[];
  /** Whether someone is known to be watching the session. */
  isAttended(launch: Launch): boolean;
  /** The reply to Stop that has the model go on. */
  handBack(text: string): object;
  /** Whether the model's shell finds `cc-os` by its name. */
  hasCommandOnPath: boolean;
}

/** The reply that gives the model `text`, and does nothing else. */
export function addContext(event: string, text: string): object {
  return { hookSpecificOutput: { hookEventName: event, additionalContext: text } };
}
