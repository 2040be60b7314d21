import type { FileSystem } from "../../project/file_system.ts";
import type { Git } from "../../project/git/git.ts";
import type { Launch } from "../../project/launch.ts";
import { within } from "../../project/waiting.ts";
import type { Config } from "../../state/config.ts";
import type { SessionStore } from "../../state/sessions.ts";
import type { Client } from "./client.ts";
import type { AgentEvent } from "./event.ts";

/** What one run of the hook works with. */
export interface AgentContext {
  event: AgentEvent;
  client: Client;
  launch: Launch;
  fs: FileSystem;
  config: Config;
  git: Git;
  session: SessionStore;
  /** The result of `work`, unless the hook's time runs out first. Then it throws `OutOfTime`. */
  inTime<Result>(work: Promise<Result>): Promise<Result>;
}

/** How long the hook may take. The launcher ends a run that is too busy to notice. */
export const DEADLINE_MS = 5000;

/** The hook's time has run out. */
export class OutOfTime extends Error {
  constructor() {
    super(`it took longer than ${DEADLINE_MS / 1000} seconds`);
  }
}

/** `fs` until the time `end`. No timer can interrupt a long scan, but its next read can. */
export function readableUntil(end: number, fs: FileSystem): FileSystem {
  return {
    ...fs,
    read(path) {
      if (Date.now() > end) throw new OutOfTime();
      return fs.read(path);
    },
  };
}

/** An `inTime` for work that must be done by the time `end`. */
export function awaitingUntil(end: number): AgentContext["inTime"] {
  return async (work) => {
    const finished = await within(end - Date.now(), work.then((result) => ({ result })));
    if (!finished || Date.now() > end) throw new OutOfTime();
    return finished.result;
  };
}
