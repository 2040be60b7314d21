import { checkContext } from "../../checks/check.ts";
import { REGISTRY } from "../../checks/registry.ts";
import { localDay } from "../../project/dates.ts";
import { count, printable, printableJson, shorten } from "../../project/text.ts";
import { checkNamed } from "../check_names.ts";
import type { Run } from "../commands.ts";
import { type Paint, print, stdoutPaint } from "../output.ts";
import { gather, type Status } from "../status_facts.ts";

/** Without a CHECK, each shows this many details, so that the skill's output is bounded. */
const MAX_DETAILS = 10;

function checkLines(check: Status["checks"][number], isAlone: boolean, paint: Paint): string[] {
  const { name, status, message, details, remarks, error, ms } = check;
  const quiet = check.suppressed_by
    ? `, suppressed by ${check.suppressed_by}`
    : check.snoozed_through && status === "warn"
    ? `, snoozed through ${check.snoozed_through}`
    : "";
  const said = details.length > 0 ? details : message.split("\n");
  const lines = error ? [`It could not run: ${error}`] : [...said, ...remarks];
  const shown = isAlone ? lines : lines.slice(0, MAX_DETAILS);
  const more = lines.length - shown.length;
  const label = paint(status === "warn" ? "yellow" : "green", status.padEnd(4));
  return [
    `${label} ${paint("bold", name)} ${paint("dim", `(${ms} ms${quiet})`)}`,
    ...shown.map((line) => `     ${shorten(line, isAlone ? 5000 : 400)}`),
    ...more > 0 ? [`     … and ${more} more; see cc-os status ${name}`] : [],
  ];
}

function factLines(status: Status): string[] {
  const { last_check, faults, banner_off, agent_hook: { on, trouble } } = status;
  const places = shorten(status.records_not_set_up.join(", "), 400);
  const found = faults === null ? "" : `, with ${count(faults, "fault")}`;
  return [
    status.interrupted,
    last_check && `Docs were last checked on ${localDay(last_check)}${found}.`,
    places && `Records that are not set up: ${places}; run cc-os adr init or cc-os adr migrate.`,
    banner_off && `The hook shows no banner here: ${banner_off}.`,
    `The hook for a working agent is ${on.length > 0 ? `on for ${on.join(" and ")}` : "off"}.`,
    trouble &&
    `It last kept silent through trouble on ${localDay(new Date(trouble.at))} (${
      shorten(trouble.reason, 400)
    }).`,
    `cc-os ${status.version} on Deno ${status.deno}`,
  ].flatMap((fact) => fact ? printable(fact) : []);
}

export const run: Run = async (args, session) => {
  const checks = args.positionals.length > 0 ? args.positionals.map(checkNamed) : REGISTRY;
  const status = await gather(checks, checkContext(session.launch, session.now), session);
  if (args.has("--json")) return print(printableJson(status));
  const lines = status.checks
    .flatMap((check) => checkLines(check, checks.length === 1, stdoutPaint()));
  print([...lines, "", ...factLines(status), ""].join("\n"));
};
