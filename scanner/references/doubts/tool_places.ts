import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { realPart } from "../../../markdown/mentions.ts";
import { join } from "../../../project/path.ts";
import type { Doubt } from "../kind.ts";
import type { PathMiss } from "../path_places.ts";
import { isSettled } from "./settled.ts";

/** A tool's dot folder, or a folder or a file of settings directly in it. */
const PLACE_OF_A_TOOL = /^\.(?!github\/)[\w-]+(\/[\w-]+(\.(json|ya?ml|toml))?)?$/;

export const placeOfATool: Doubt<PathMiss> = {
  name: "place_of_a_tool",
  why: "A tool looks there in every project, so the page need not mean this project's own.",
  example: { "README.md": "Commands go in `.claude/commands/`.", ".claude/commands/a.md": null },
  despite: "existed",
  applies: async ({ document, reference: { written } }, survey, evidence) =>
    !isAgentInstructions(document.path) && /[^.]\//.test(written) &&
    PLACE_OF_A_TOOL.test(join(".", realPart(written))) &&
    await isSettled(await evidence.removal(), survey) && !await evidence.whereabouts(),
};
