import type { Document } from "../../../markdown/document.ts";
import type { Survey } from "../../survey.ts";
import { namesRunner } from "../commands/hints.ts";
import type { Kind } from "../kind.ts";
import { anchor } from "./anchor.ts";
import { glob } from "./glob.ts";
import { instructionImport } from "./import.ts";
import { link } from "./link.ts";
import { path } from "./path.ts";

/** The kinds that every scan looks for. */
export const COMMON_KINDS: Kind[] = [link, anchor, instructionImport, path, glob];

/** Commands take a sixth of the code, so theirs is loaded only for documents that have one. */
async function commandKind(documents: Document[]): Promise<Kind[]> {
  const hasCommands = documents.some((document) =>
    document.blocks.some((block) => namesRunner(document, block))
  );
  return hasCommands ? [(await import(import.meta.resolve("./command.ts"))).command] : [];
}

/** The kinds that a scan of these documents looks for, ready to extract. */
export async function kindsFor(documents: Document[], survey: Survey): Promise<Kind[]> {
  const kinds = [...COMMON_KINDS, ...await commandKind(documents)]
    .filter(({ name }) => !survey.config["scan.disabled_signals"].includes(name));
  await Promise.all(kinds.map((kind) => kind.prepare?.(documents, survey)));
  return kinds;
}
