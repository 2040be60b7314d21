import { isCode } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";
import type { PathMiss } from "../path_places.ts";
import { isSettled } from "./settled.ts";

const IN_A_BUILD = /(^|\/)(dist|coverage)(\/|$)/;
/** Source code has folders of these names too. */
const FOLDER_OF_A_RUN = /(^|\/)(tmp|logs|cache|output)$/;
const FILE_OF_A_RUN = /\.(db|sqlite|log)$/;

export const strayOutput: Doubt<PathMiss> = {
  name: "stray_output",
  why: "A build or a run makes it, so it left git without leaving the project.",
  example: { "README.md": "The bundle is `dist/main.js`.", "dist/main.js": null },
  despite: "existed",
  async applies(_, survey, evidence) {
    const removal = await evidence.removal();
    if (!removal) return false;
    const { path, files } = removal;
    const isOutput = IN_A_BUILD.test(path) || (FOLDER_OF_A_RUN.test(path) && !files.some(isCode)) ||
      files.every((file) => FILE_OF_A_RUN.test(file));
    return isOutput && await isSettled(removal, survey) && !await evidence.whereabouts();
  },
};
