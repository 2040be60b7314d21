import { suppress } from "../../state/markers.ts";
import { withStateLock } from "../../state/state_writer.ts";
import { checkNamed } from "../check_names.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";

export const run: Run = async (args, { launch }) => {
  const { name } = checkNamed(args.positionals[0]);
  await withStateLock(launch.root, (writer) => suppress(writer, name));
  printLines([`${name} is suppressed; cc-os unsuppress ${name} undoes that.`]);
};
