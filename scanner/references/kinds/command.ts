import { RUNNERS } from "../../../project/manifests/runners/all.ts";
import { shorten } from "../../../project/text.ts";
import { isWorkingGuide } from "../../purpose.ts";
import { commandsIn } from "../commands/extract.ts";
import { removalOf } from "../commands/removal.ts";
import { type CommandMiss, resolveCommand } from "../commands/resolve.ts";
import { COMMAND_DOUBTS } from "../doubts/commands.ts";
import type { Kind } from "../kind.ts";

function problemOf({ reference, outcome }: CommandMiss): string {
  if (outcome.status !== "missing") return "may not run";
  const { noun, manifest } = RUNNERS.get(reference.call.program)!;
  const name = `"${shorten(outcome.name)}"`;
  if (outcome.lacks === "manifest") return `cannot run: there is no ${manifest} for it`;
  if (outcome.lacks === "package") return `cannot run: no package matches ${name}`;
  const lack = outcome.manifest === undefined ? "no package has a" : `${outcome.manifest} has no`;
  return `cannot run: ${lack} ${noun} ${name}`;
}

/** A command whose script, task or target is missing, or whose manifest or package is. */
export const command: Kind<CommandMiss> = {
  name: "command",
  extract(document, { repository, leftAlone }) {
    // Outside a guide, only git can show that a command is stale.
    const isJudged = repository.log.extent !== "none" || isWorkingGuide(document.path);
    return isJudged || leftAlone ? commandsIn(document) : [];
  },
  resolve: resolveCommand,
  removal: removalOf,
  doubts: COMMAND_DOUBTS,
  describe: problemOf,
};
