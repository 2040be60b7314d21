import { checkContext } from "../../checks/check.ts";
import { snoozedThrough, suppressedBy } from "../../checks/quiet.ts";
import { unsuppress } from "../../state/markers.ts";
import { withStateLock } from "../../state/state_writer.ts";
import { checkNamed } from "../check_names.ts";
import type { Run } from "../commands.ts";
import { printLines, tell } from "../output.ts";

export const run: Run = async (args, { launch, now }) => {
  const check = checkNamed(args.positionals[0]);
  await withStateLock(launch.root, (writer) => unsuppress(writer, check.name));
  const ctx = checkContext(launch, now);
  const [cause, day] = [suppressedBy(check, ctx), snoozedThrough(check, ctx)];
  if (cause) {
    tell(
      `${check.name} is still silenced by ${cause}, which cc-os does not change; remove it there.`,
    );
  } else printLines([`${check.name} will warn again${day ? ` after ${day}` : ""}.`]);
};
