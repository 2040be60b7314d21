import { addDays } from "../../project/dates.ts";
import { snooze } from "../../state/markers.ts";
import { withStateLock } from "../../state/state_writer.ts";
import { checkNamed } from "../check_names.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";

export const run: Run = async (args, { launch, today }) => {
  const { name } = checkNamed(args.positionals[0]);
  const day = addDays(today, args.number("--days", 3650) ?? 7);
  await withStateLock(launch.root, (writer) => snooze(writer, name, day));
  printLines([`${name} is snoozed through ${day}.`]);
};
