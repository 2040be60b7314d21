import { shorten } from "../../project/text.ts";
import { STATE_FOLDER } from "../../state/folder.ts";
import { withStateLock } from "../../state/state_writer.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";

export const run: Run = async (_, { fs, launch, now, plans }) => {
  const aside = `${STATE_FOLDER}/aborted/${now.toISOString().replaceAll(":", "-")}`;
  const aborted = plans.isInterrupted && await withStateLock(launch.root, () => plans.abort(aside));
  if (!aborted) return printLines(["No change is half made."]);
  printLines([
    `Took back cc-os ${shorten(aborted.command, 400)}.`,
    ...aborted.left.map((path) => `  left as it is now: ${path}`),
    ...(fs.stat(aside) ? [`What was taken out of the project is kept in ${aside}/.`] : []),
  ]);
};
