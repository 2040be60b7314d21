import { checkContext } from "../checks/check.ts";
import { REGISTRY } from "../checks/registry.ts";
import { failure, runInline } from "../checks/runner.ts";
import { diskSnapshot } from "../project/disk.ts";
import { encode } from "../project/encoding.ts";
import { readLaunch } from "../project/launch.ts";
import { memo } from "../project/memo.ts";
import { formatReply } from "./reply.ts";

// Each module costs a start about 0.2 ms, even one that a plain `import("…")` only names. So what
// few starts need is imported by a computed name, here and in the checks.
type Isolation = typeof import("../checks/isolation.ts");
type Claim = typeof import("./claim.ts");

/** With the launcher's first second and the wait for the lock, this keeps a hook under 4 s. */
const DEADLINE_MS = 1800;

/** The hooks: the one check that each is limited to, and whether it writes snooze markers. */
const HOOKS = {
  status: { only: undefined, snoozes: true },
  adr: { only: "adr-system-present", snoozes: true },
  reminder: { only: "doc-hygiene", snoozes: false },
};

async function reply(hook: keyof typeof HOOKS, args: string[]): Promise<string> {
  const [launch, flags] = readLaunch(args);
  if (launch.disabled) return "";
  const { only, snoozes } = HOOKS[hook];
  const fs = diskSnapshot(launch.root);
  // Several checks look at the same settings and rules.
  const ctx = checkContext(launch, new Date(), { ...fs, stat: memo(fs.stat), read: memo(fs.read) });
  const checks = REGISTRY.filter(({ name }) => name === (only ?? name));
  const outcomes = flags.includes("--inline")
    ? await runInline(checks, ctx)
    : await (await import(import.meta.resolve("../checks/isolation.ts")) as Isolation).runIsolated(
      checks,
      ctx,
      DEADLINE_MS,
    );
  const mayWarn = launch.inGit && !flags.includes("--notes");
  const warned = checks.filter((_, at) => mayWarn && outcomes[at].status === "warn");
  const due = warned.length === 0
    ? []
    : await (await import(import.meta.resolve("./claim.ts")) as Claim).claimWarnings(
      warned,
      checkContext(launch, ctx.now),
      snoozes,
    );
  return formatReply(
    outcomes.filter((_, at) => due.includes(checks[at])),
    outcomes.filter(({ status }) => status === "note"),
  );
}

/** Runs a hook, prints its reply and exits 0, whatever happens. It never reads stdin. */
export async function runHook(hook: keyof typeof HOOKS, args: string[]): Promise<never> {
  try {
    const text = await reply(hook, args).catch(() => formatReply([failure("cc-os", 0, "")], []));
    Deno.stdout.writeSync(encode(text));
  } catch { /* Nobody is listening. */ }
  // A hung Worker or a pending lock would otherwise keep the process alive.
  Deno.exit(0);
}
