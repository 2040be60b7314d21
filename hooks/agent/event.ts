import { asObject, type JsonObject, parseJson } from "../../project/json.ts";
import { within } from "../../project/waiting.ts";
import type { Client } from "./client.ts";

/** A client writes its event at once. One that leaves stdin open and empty is not waited for. */
const STDIN_WAIT_MS = 500;

/** What a client says has happened. */
export interface AgentEvent {
  name: string;
  session: string;
  turn?: string;
  /** The subagent, or "" for the main agent. */
  agent: string;
  tool: string;
  input: JsonObject;
  /** Whether the prompt is only the client's notice that a background task has ended. */
  isNotice: boolean;
  /** Whether a hook has already continued this turn. */
  isContinued: boolean;
  /** Whether other agents of the session are still at work in the background. */
  hasAgentsAtWork: boolean;
}

/** The JSON on stdin, as soon as it is whole, whether or not stdin ever closes. */
export async function readStdin(): Promise<unknown> {
  const [buffer, decoder] = [new Uint8Array(1 << 16), new TextDecoder()];
  for (let text = "";;) {
    const size = await within(STDIN_WAIT_MS, Deno.stdin.read(buffer));
    if (typeof size !== "number") return parseJson(text);
    const chunk = decoder.decode(buffer.subarray(0, size), { stream: true });
    text += chunk;
    // Parsing a long event at every brace would take quadratic time, and no string holds a line end.
    const mayBeWhole = chunk.endsWith("\n") || text.length < buffer.length;
    const value = mayBeWhole ? parseJson(text) : undefined;
    if (value !== undefined) return value;
  }
}

/** The event in what a client sent, or undefined if there is none. */
export function toEvent(sent: unknown, client: Client): AgentEvent | undefined {
  const fields = asObject(sent);
  const text = (key: string): string =>
    typeof fields[key] === "string" ? fields[key] as string : "";
  if (text("session_id") === "") return undefined;
  const tasks: unknown[] = Array.isArray(fields.background_tasks) ? fields.background_tasks : [];
  return {
    name: text("hook_event_name"),
    session: text("session_id"),
    turn: text(client.turnField) || undefined,
    agent: text("agent_id"),
    tool: text("tool_name"),
    input: asObject(fields.tool_input),
    isNotice: text("prompt").startsWith("<task-notification>"),
    isContinued: fields.stop_hook_active === true,
    hasAgentsAtWork: tasks.some((task) => asObject(task).type === "subagent"),
  };
}
