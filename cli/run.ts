import plugin from "../.claude-plugin/plugin.json" with { type: "json" };
import { Unreadable } from "../project/file_system.ts";
import { readLaunch } from "../project/launch.ts";
import { messageOf, UserError } from "../project/user_error.ts";
import { Arguments, oneOf } from "./arguments.ts";
import { type Command, COMMANDS, type Grant } from "./commands.ts";
import { printLines, tell } from "./output.ts";
import { Session } from "./session.ts";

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
    "",
    "Before a command, -C DIR runs it in DIR. --version prints the version.",
    "Exit codes: 0 done; 1 a fault was found; 2 the command could not do its job.",
  ];
}

async function dispatch(given: string[], narrow: (grant: Grant) => void): Promise<number | void> {
  const hookAt = given.findIndex((arg) => !/^--[\w-]+=/.test(arg));
  if (given[hookAt] === "hook") {
    narrow("state");
    const { runHook } = await import("../hooks/session_start.ts");
    const hook = given[hookAt + 1];
    return runHook(hook === "adr" || hook === "reminder" ? hook : "status", given);
  }
  const [launch, args] = readLaunch(given);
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
  const { usage, grant, load } = command!;
  const parsed = new Arguments(name, usage, args.slice(name.split(" ").length));
  narrow(parsed.has("--apply") ? "project" : grant);
  return await (await load()).run(parsed, new Session(launch, args.join(" ")));
}

/** Runs a command line and exits. `narrow` is told what the command needs before it starts. */
export async function run(
  args: string[],
  narrow: (grant: Grant) => void = () => {},
): Promise<never> {
  try {
    Deno.exit(await dispatch(args, narrow) ?? 0);
  } catch (error) {
    const isExpected = error instanceof UserError || error instanceof Unreadable;
    tell(
      `cc-os: ${messageOf(error)}${isExpected ? "" : " (this was not foreseen; please report it)"}`,
    );
    Deno.exit(2);
  }
}
