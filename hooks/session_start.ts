import { checkContext } from "../checks/check.ts";
import { runIsolated } from "../checks/isolation.ts";
import { isQuiet } from "../checks/quiet.ts";
import { REGISTRY } from "../checks/registry.ts";
import { failure, runInline } from "../checks/runner.ts";
import { writeAll } from "../project/durable_file.ts";
import { encode } from "../project/encoding.ts";
import { readLaunch } from "../project/launch.ts";
import { stateSymlink } from "../state/state_folder.ts";
import { claimWarnings } from "./claim.ts";
import { formatReply } from "./reply.ts";

/** With the launcher's first second and the wait for the lock, this keeps a hook under 4 s. */
const DEADLINE_MS = 1800;

/** The hooks: the one check that each is limited to, and whether it writes snooze markers. */
export const HOOKS = {
  status: { only: undefined, snoozes: true },
  adr: { only: "adr-system-present", snoozes: true },
  reminder: { only: "doc-hygiene", snoozes: false },
};

/** Past the checks nothing can hang, and being ended now would snooze a warning unseen. */
function outlastWatchdog(): void {
  try {
    Deno.addSignalListener("SIGTERM", () => {});
  } catch { /* Windows has no such signal. */ }
}

async function reply(hook: keyof typeof HOOKS, args: string[]): Promise<string> {
  const [launch, flags] = readLaunch(args);
  if (launch.disabled) return "";
  const { only, snoozes } = HOOKS[hook];
  const ctx = checkContext(launch, new Date());
  const checks = REGISTRY.filter(({ name }) => name === (only ?? name));
  const outcomes =
    await (flags.includes("--inline")
      ? runInline(checks, ctx)
      : runIsolated(checks, ctx, DEADLINE_MS));
  let due = checks.filter((check, at) => outcomes[at].status === "warn" && !isQuiet(check, ctx));
  if (due.length > 0 && launch.inGit && !flags.includes("--notes") && !stateSymlink(ctx.fs)) {
    outlastWatchdog();
    due = await claimWarnings(due, ctx, snoozes);
  } else due = [];
  return formatReply(
    outcomes.filter((_, at) => due.includes(checks[at])),
    outcomes.filter(({ status }) => status === "note"),
  );
}

/** Runs a hook, prints its reply and exits 0, whatever happens. It never reads stdin. */
export async function runHook(hook: keyof typeof HOOKS, args: string[]): Promise<never> {
  try {
    const text = await reply(hook, args).catch(() => formatReply([failure("cc-os", 0, "")], []));
    writeAll(Deno.stdout, encode(text));
  } catch { /* Nobody is listening. */ }
  // A hung Worker or a pending lock would otherwise keep the process alive.
  Deno.exit(0);
}
