import { check } from "../../checks/adr_system_present.ts";
import { checkContext } from "../../checks/check.ts";
import type { Launch } from "../../project/launch.ts";

/** The note that the session's start gave the main agent, which a subagent does not inherit. */
export async function note(launch: Launch): Promise<string> {
  const { status, message } = await check(checkContext(launch, new Date()));
  return status === "note" ? message : "";
}
