import { Unreadable } from "../project/file_system.ts";
import { stallAt } from "../project/git/git.ts";
import { type Launch, readLaunch } from "../project/launch.ts";
import { messageOf, UserError } from "../project/user_error.ts";
import { Arguments, commandLineOf, oneOf } from "./arguments.ts";
import { type Command, COMMANDS, type Grant, loadCommand } from "./commands.ts";
import { printLines, tell } from "./output.ts";
import { ReadingSession } from "./reading_session.ts";
import plugin from "../.claude-plugin/plugin.json" with { type: "json" };

type Hooks = typeof import("../hooks/session_start.ts");
type Sessions = typeof import("./session.ts");
type AgentHook = { runAgentHook(args: string[]): Promise<void> };

function help(commands: Command[]): string[] {
  const lines = commands.flatMap((
    { name, usage, summary },
  ) => [`  cc-os ${name} ${usage}`.trimEnd(), `      ${summary}`]);
  return commands !== COMMANDS ? lines : [
    "cc-os keeps a project's written knowledge true, and in front of its coding agent.",
    "",
    ...lines,
    "  cc-os hook [status|adr|reminder] [--notes]",
    "      Answer Claude Code's SessionStart event",
    "  cc-os hook agent",
    "      Answer an event of the agent's turn, which is read from stdin",
    "",
    "Before a command, -C DIR runs it in DIR. --version prints the version.",
    "Exit codes: 0 done; 1 a fault was found; 2 the command could not do its job.",
  ];
}

async function sessionFor(
  command: Command,
  launch: Launch,
  args: string[],
): Promise<ReadingSession> {
  if (command.onlyReads) return new ReadingSession(launch);
  const { Session } = await import(import.meta.resolve("./session.ts")) as Sessions;
  return new Session(launch, commandLineOf(args));
}

async function dispatch(given: string[], narrow: (grant: Grant) => void): Promise<number | void> {
  const [launch, args] = readLaunch(given);
  if (args[0] === "hook" && args[1] === "agent") {
    narrow("git");
    const hook = await import(import.meta.resolve("../hooks/agent/run.ts")) as AgentHook;
    return hook.runAgentHook(given);
  }
  if (args[0] === "hook") {
    narrow("state");
    const { runHook } = await import(import.meta.resolve("../hooks/session_start.ts")) as Hooks;
    return runHook(args[1] === "adr" || args[1] === "reminder" ? args[1] : "status", given);
  }
  if (/^(--version|-V|version)$/.test(args[0])) return printLines([`cc-os ${plugin.version}`]);
  if (args.length === 0 || /^(--help|-h|help)$/.test(args[0])) return printLines(help(COMMANDS));
  const group = oneOf("command", args[0], [
    ...new Set(COMMANDS.map(({ name }) => name.split(" ")[0])),
  ]);
  const family = COMMANDS.filter(({ name }) => name.split(" ")[0] === group);
  const name = family.length > 1 ? args.slice(0, 2).join(" ") : group;
  const command = family.find((each) => each.name === name);
  const options = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  if (options.includes("--help") || options.includes("-h")) {
    return printLines(help(command ? [command] : family));
  }
  oneOf("command", name, family.map((each) => each.name));
  const { usage, grant } = command!;
  const parsed = new Arguments(name, usage, args.slice(name.split(" ").length));
  narrow(parsed.has("--apply") ? "project" : grant);
  const session = await sessionFor(command!, launch, args);
  const code = await (await loadCommand(command!))(parsed, session);
  const stall = stallAt(launch.root);
  if (stall) tell(`cc-os: the result may be incomplete, since ${stall}`);
  return code;
}

/** Runs a command line and exits. `narrow` is told what the command needs before it starts. */
export async function run(
  args: string[],
  narrow: (grant: Grant) => void = () => {},
): Promise<never> {
  try {
    Deno.exit(await dispatch(args, narrow) ?? 0);
  } catch (error) {
    const isExpected = [UserError, Unreadable, Deno.errors.NotFound].some((kind) =>
      error instanceof kind
    );
    tell(
      `cc-os: ${messageOf(error)}${isExpected ? "" : " (this was not foreseen; please report it)"}`,
    );
    Deno.exit(2);
  }
}
