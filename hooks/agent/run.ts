import { disk } from "../../project/disk.ts";
import { encode } from "../../project/encoding.ts";
import { gitAt } from "../../project/git/git.ts";
import { readLaunch } from "../../project/launch.ts";
import { messageOf } from "../../project/user_error.ts";
import { type Feature, loadConfig } from "../../state/config.ts";
import { recordTrouble, SessionStore } from "../../state/sessions.ts";
import { stateSymlink } from "../../state/state_writer.ts";
import { claudeCode } from "./claude_code.ts";
import { addContext } from "./client.ts";
import { codex } from "./codex.ts";
import { type AgentContext, awaitingUntil, DEADLINE_MS, readableUntil } from "./context.ts";
import { readStdin, toEvent } from "./event.ts";
import { forgetDecisions, unheardDecisions } from "./heard.ts";
import { shellWord } from "./shell_word.ts";
import { afterToolCall, atStop, onPrompt, onSubagentStart } from "./stale_docs.ts";

type SubagentNote = typeof import("./subagent_note.ts");

/** It returns what the model is told, if anything. */
type Handler = (ctx: AgentContext) => Promise<string | void>;

/** What each feature does at each event. hooks.json must register the same events. */
const HANDLERS = new Map<string, Partial<Record<Feature, Handler>>>([
  ["UserPromptSubmit", { "stale-docs": onPrompt }],
  ["SubagentStart", { "stale-docs": onSubagentStart }],
  ["PostToolUse", { "stale-docs": afterToolCall, decisions: unheardDecisions }],
  ["PostToolUseFailure", { "stale-docs": afterToolCall }],
  ["PreCompact", { decisions: forgetDecisions }],
  ["Stop", { "stale-docs": atStop }],
]);

/** What each feature has to say. Trouble in one does not silence the other. */
function handle(ctx: AgentContext): Promise<string | void>[] {
  if (!ctx.launch.inGit || stateSymlink(ctx.fs)) return [];
  return Object.entries(HANDLERS.get(ctx.event.name) ?? {})
    .filter(([feature]) => !ctx.config["hooks.disabled"].includes(feature))
    .map(([feature, handler]) =>
      handler(ctx).catch((error) =>
        recordTrouble(ctx.launch.root, `${feature}: ${messageOf(error)}`, new Date()).catch(
          () => {},
        )
      )
    );
}

async function noteForSubagent({ event, launch }: AgentContext): Promise<string | void> {
  if (event.name !== "SubagentStart") return;
  return (await import(import.meta.resolve("./subagent_note.ts")) as SubagentNote).note(launch);
}

async function reply(args: string[]): Promise<object | undefined> {
  const end = Date.now() + DEADLINE_MS;
  const [launch, flags] = readLaunch(args);
  const client = launch.client === "codex" ? codex : claudeCode;
  const event = launch.disabled ? undefined : toEvent(await readStdin(), client);
  if (!event) return undefined;
  const fs = disk(launch.root);
  const ctx: AgentContext = {
    event,
    client,
    launch,
    fs: readableUntil(end, fs),
    config: loadConfig(fs).config,
    git: gitAt(launch.root, { deadlineMs: DEADLINE_MS }),
    session: new SessionStore(fs, event.session),
    inTime: awaitingUntil(end),
  };
  let text = (await Promise.all([noteForSubagent(ctx), ...handle(ctx)])).filter(Boolean).join(
    "\n\n",
  );
  if (text === "") return undefined;
  const launcher = flags.find((flag) => flag.startsWith("--launcher="))?.replace("--launcher=", "");
  if (launcher && !client.hasCommandOnPath && text.includes("cc-os ")) {
    text += `\nFor cc-os, write: sh ${shellWord(launcher)}`;
  }
  return event.name === "Stop" ? client.handBack(text) : addContext(event.name, text);
}

/** Answers the event on stdin and exits 0. On any trouble it says nothing. */
export async function runAgentHook(args: string[]): Promise<never> {
  // Work that was given up at the deadline may still fail, with nobody waiting for it.
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  try {
    const answer = await reply(args);
    if (answer) Deno.stdout.writeSync(encode(JSON.stringify(answer) + "\n"));
  } catch { /* The agent's work goes on without it. */ }
  // An open stdin or a pending timer would otherwise keep the process alive.
  Deno.exit(0);
}
