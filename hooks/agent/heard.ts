// Sees that each agent hears a decision once, and again after it has forgotten.

import { realPath } from "../../project/disk.ts";
import { child, fromNative, isWithin, relative, resolve } from "../../project/path.ts";
import type { SessionState } from "../../state/sessions.ts";
import type { AgentContext } from "./context.ts";

type Decisions = typeof import("./decisions.ts");

function heardBy(agent: string, { heard }: SessionState): string[] {
  return heard.find((each) => each.agent === agent)?.records ?? [];
}

function setHeard(agent: string, state: SessionState, records: string[]): void {
  state.heard = [...state.heard.filter((each) => each.agent !== agent), { agent, records }];
}

/** The project paths of the files that the tool call touched, as written and behind any symlink. */
function touchedFiles({ client, event, launch: { root, folder } }: AgentContext): string[] {
  return client.filesOf(event.tool, event.input).flatMap((given) => {
    const written = resolve(child(root, folder), fromNative(given));
    return [...new Set([written, realPath(written) ?? written])]
      .filter((path) => isWithin(root, path)).map((path) => relative(root, path));
  });
}

/** The decisions that govern what the tool call touched, and that its agent has not heard. */
export async function unheardDecisions(ctx: AgentContext): Promise<string> {
  const { session, event: { agent } } = ctx;
  const files = touchedFiles(ctx);
  if (files.length === 0) return "";
  const { decisionsFor } = await import(import.meta.resolve("./decisions.ts")) as Decisions;
  for (;;) {
    const heard = new Set(heardBy(agent, session.read()));
    const { text, told } = await ctx.inTime(decisionsFor(files, heard, ctx));
    if (text === "") return "";
    const isFirst = await session.update((state) => {
      const records = heardBy(agent, state);
      if (told.some((key) => !heard.has(key) && records.includes(key))) return false;
      setHeard(agent, state, [...records, ...told]);
      return true;
    });
    // Otherwise a call that ended together with this one has just told some of it.
    if (isFirst) return text;
  }
}

/** Compaction drops what the agent was told. */
export async function forgetDecisions({ session, event: { agent } }: AgentContext): Promise<void> {
  if (heardBy(agent, session.read()).length === 0) return;
  await session.update((state) => setHeard(agent, state, []));
}
