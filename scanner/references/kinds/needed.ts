// Most changes reach only links, so the code of the other kinds is loaded when a document needs it.

import type { Document } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import type { Survey } from "../../survey.ts";
import { namesRunner } from "../commands/hints.ts";
import type { Kind } from "../kind.ts";
import { anchor } from "./anchor.ts";
import { instructionImport } from "./import.ts";
import { link } from "./link.ts";

/** The kinds that every scan looks for. */
export const COMMON_KINDS: Kind[] = [link, anchor, instructionImport];

/** The others, each exported under its name by the file of its name, with who may have one. */
const ON_DEMAND: Record<string, (document: Document, survey: Survey) => boolean> = {
  path: (document, survey) => survey.mentions(document).length > 0,
  glob: ({ path, text }) => isAgentInstructions(path) || /applies.to/i.test(text),
  command: (document) => document.blocks.some((block) => namesRunner(document, block)),
};

/** The kinds that a scan of these documents looks for, ready to extract. */
export async function kindsFor(documents: Document[], survey: Survey): Promise<Kind[]> {
  const loading = Object.keys(ON_DEMAND)
    .filter((name) => documents.some((document) => ON_DEMAND[name](document, survey)))
    .map(async (name): Promise<Kind> => (await import(import.meta.resolve(`./${name}.ts`)))[name]);
  const kinds = [...COMMON_KINDS, ...await Promise.all(loading)]
    .filter(({ name }) => !survey.config["scan.disabled_signals"].includes(name));
  await Promise.all(kinds.map((kind) => kind.prepare?.(documents, survey)));
  return kinds;
}
