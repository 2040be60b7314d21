// Quick tests for commands, which need none of the code that reads them.

import type { Block } from "../../../markdown/blocks.ts";
import type { Document } from "../../../markdown/document.ts";
import { snippetsIn } from "../../../markdown/shell_snippets.ts";
import { PROGRAMS } from "../../../project/manifests/runners/programs.ts";

const PROGRAM = `(?:${PROGRAMS.join("|")})`;
/** The name of a runner where no word of a sentence stands before it. */
const MAY_RUN = new RegExp(
  `${PROGRAM}\\s(?<=(?:(?<![A-Za-z,] |[\\w./-])|(?:=\\S{1,200}|sudo|time) )${PROGRAM}\\s)`,
);
/** After such a command, the reader is in a project of their own. */
export const STARTS_A_PROJECT =
  /^[ \t]*(\$ )?((npm|pnpm|yarn|bun|deno) (create|init)\b|(npx|bunx|pnpm dlx) (\S*create|degit))/m;

/** True for the text of every document, or block, that holds a command. */
export function mayHoldCommand(text: string): boolean {
  return MAY_RUN.test(text);
}

/** Whether a block's inline code or shell lines name a runner. */
export function namesRunner(document: Document, block: Block): boolean {
  return (block.kind === "code" || block.text.includes("`")) && mayHoldCommand(block.text) &&
    snippetsIn(document, block).some(({ text }) => mayHoldCommand(`${text}\n`));
}
