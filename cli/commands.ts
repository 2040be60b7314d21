import type { Arguments } from "./arguments.ts";
import type { ReadingSession } from "./reading_session.ts";
import type { Session } from "./session.ts";

/** What a command may do besides reading. Each includes the ones before it. */
export type Grant = "state" | "git" | "project";

/** Runs a command. It returns the exit code, or nothing for 0. */
export type Run<Given = Session> = (
  args: Arguments,
  session: Given,
) => Promise<number | void> | number | void;

/** A command. Its arguments are parsed by its `usage`. */
export interface Command {
  name: string;
  usage: string;
  summary: string;
  /** `--apply` raises it to "project". bin/cc-os must grant the same. */
  grant: Grant;
  /** Whether it takes a `ReadingSession`, which spares it loading the code that changes a project. */
  onlyReads?: true;
}

/** Every command but `hook`, which must not fail as these may. */
export const COMMANDS: Command[] = [
  {
    name: "status",
    usage: "[CHECK] [--json]",
    summary: "Show each check's result, and why it is quiet",
    grant: "state",
  },
  {
    name: "snooze",
    usage: "CHECK [--days N]",
    summary: "Keep a check quiet for N more days (7)",
    grant: "state",
  },
  { name: "suppress", usage: "CHECK", summary: "Silence a check in this checkout", grant: "state" },
  { name: "unsuppress", usage: "CHECK", summary: "Undo a suppress or a snooze", grant: "state" },
  {
    name: "scan",
    usage: "[PATH…] [--no-history]",
    summary: "Print the facts about stale docs as JSON",
    grant: "git",
    onlyReads: true,
  },
  {
    name: "check",
    usage:
      "[PATH…] [--no-history] [--since REF | --staged] [--strict] [--explain] [--format text|json|github|sarif] [--all] [--limit N] [--exit-zero]",
    summary: "Report broken references and give advice",
    grant: "git",
    onlyReads: true,
  },
  {
    name: "clean",
    usage: "[PATH…] [--since REF] [--apply] [--list]",
    summary: "Print a patch that mends what has one right answer, or make it",
    grant: "git",
  },
  {
    name: "audit",
    usage: "[PATH…] [--limit N] [--json] [--done]",
    summary: "List the guides to read against the code next, or record that they were read",
    grant: "git",
  },
  {
    name: "adr init",
    usage: "",
    summary: "Adopt existing decision records, or start docs/adr/",
    grant: "project",
  },
  {
    name: "adr create",
    usage: "TITLE [--status S] [--supersedes ID]… [--applies-to GLOB]… [--body FILE|-]",
    summary: "Write a new record",
    grant: "project",
  },
  {
    name: "adr find",
    usage: "[QUERY…] [--path FILE] [--since REF] [--from PATH] [--limit N] [--json]",
    summary: "Search records, best first",
    grant: "git",
  },
  { name: "adr list", usage: "[--from PATH] [--json]", summary: "List the records", grant: "git" },
  { name: "adr show", usage: "ID [--from PATH]", summary: "Print one record", grant: "git" },
  {
    name: "adr set-status",
    usage: "ID STATUS",
    summary: "Change a record's status",
    grant: "project",
  },
  {
    name: "adr renumber",
    usage: "ID|FILE",
    summary: "Give a record the next free number",
    grant: "project",
  },
  { name: "adr index", usage: "", summary: "Bring the index up to date", grant: "project" },
  {
    name: "adr lint",
    usage: "",
    summary: "Find duplicate numbers, bad statuses and a stale index",
    grant: "git",
  },
  {
    name: "adr migrate",
    usage: "[SOURCE] [--apply]",
    summary: "Print the plan to move records to docs/adr/, or carry it out",
    grant: "git",
  },
  {
    name: "abort",
    usage: "",
    summary: "Take back a change that was interrupted",
    grant: "project",
  },
];

/** A command's code, which is in the file of its name. No other command's is loaded. */
export async function loadCommand({ name }: Command): Promise<Run<ReadingSession>> {
  return (await import(import.meta.resolve(`./commands/${name.replace(/\W/g, "_")}.ts`))).run;
}
