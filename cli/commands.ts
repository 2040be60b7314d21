import type { Arguments } from "./arguments.ts";
import type { Session } from "./session.ts";

/** What a command may do besides reading. Each includes the ones before it. */
export type Grant = "state" | "git" | "project";

/** Runs a command. It returns the exit code, or nothing for 0. */
export type Run = (args: Arguments, session: Session) => Promise<number | void> | number | void;

/** A command. Its arguments are parsed by its `usage`, and its code is loaded only when it runs. */
export interface Command {
  name: string;
  usage: string;
  summary: string;
  /** `--apply` raises it to "project". bin/cc-os must grant the same. */
  grant: Grant;
  load(): Promise<{ run: Run }>;
}

function command(
  name: string,
  usage: string,
  summary: string,
  grant: Grant,
  load: Command["load"],
): Command {
  return { name, usage, summary, grant, load };
}

/** Every command but `hook`, which must not fail as these may. */
// deno-fmt-ignore
export const COMMANDS: Command[] = [
  command("status", "[CHECK] [--json]", "Show each check's result, and why it is quiet",
    "state", () => import("./commands/status.ts")),
  command("snooze", "CHECK [--days N]", "Keep a check quiet for N more days (7)",
    "state", () => import("./commands/snooze.ts")),
  command("suppress", "CHECK", "Silence a check in this checkout",
    "state", () => import("./commands/suppress.ts")),
  command("unsuppress", "CHECK", "Undo a suppress or a snooze",
    "state", () => import("./commands/unsuppress.ts")),
  command("scan", "[PATH…] [--no-history]", "Print the facts about stale docs as JSON",
    "git", () => import("./commands/scan.ts")),
  command("check", "[PATH…] [--no-history] [--since REF] [--format text|json|github|sarif] [--all] [--limit N] [--exit-zero]",
    "Report broken references and give advice",
    "git", () => import("./commands/check.ts")),
  command("clean", "[PATH…] [--apply] [--list]", "Print a patch that mends what has one right answer, or make it",
    "git", () => import("./commands/clean.ts")),
  command("adr init", "", "Adopt existing decision records, or start docs/adr/",
    "project", () => import("./commands/adr_init.ts")),
  command("adr create", "TITLE [--status S] [--supersedes ID] [--body FILE|-]", "Write a new record",
    "project", () => import("./commands/adr_create.ts")),
  command("adr find", "[QUERY…] [--path FILE] [--from PATH] [--limit N] [--json]", "Search records, best first",
    "git", () => import("./commands/adr_find.ts")),
  command("adr list", "[--from PATH] [--json]", "List the records",
    "git", () => import("./commands/adr_list.ts")),
  command("adr show", "ID [--from PATH]", "Print one record",
    "git", () => import("./commands/adr_show.ts")),
  command("adr set-status", "ID STATUS", "Change a record's status",
    "project", () => import("./commands/adr_set_status.ts")),
  command("adr index", "", "Bring the index up to date",
    "project", () => import("./commands/adr_index.ts")),
  command("adr lint", "", "Find duplicate numbers, bad statuses and a stale index",
    "git", () => import("./commands/adr_lint.ts")),
  command("adr migrate", "[SOURCE] [--apply]", "Print the plan to move records to docs/adr/, or carry it out",
    "git", () => import("./commands/adr_migrate.ts")),
];
