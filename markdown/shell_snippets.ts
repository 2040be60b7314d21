import type { Block } from "./blocks.ts";
import type { Document } from "./document.ts";

/** One line of shell text in a document. */
export interface Snippet {
  block: Block;
  start: number;
  text: string;
}

const SHELL_FENCE =
  /^(|sh|bash|zsh|fish|shell|shell-?session|sh-session|console|terminal|cmd|powershell|pwsh)(\s|$)/i;
const PROMPT = /^[ \t]*[$%>] /;

/** The inline code and the lines of shell code in a block. In a session, output is left out. */
export function snippetsIn(document: Document, block: Block): Snippet[] {
  if (block.kind !== "code") {
    return document.spans(block).filter(({ kind }) => kind === "code").map(({ content }) => ({
      block,
      start: block.start + content.start,
      text: block.text.slice(content.start, content.end).replaceAll("\n", " ").replace(
        PROMPT,
        (prompt) => " ".repeat(prompt.length),
      ),
    }));
  }
  if (!SHELL_FENCE.test(block.info ?? "")) return [];
  const isSession = /^[ \t]*\$ /m.test(block.text);
  let next = block.start;
  let hereDocumentEnd: string | undefined;
  return block.text.split(/(?<!\\)\n/).flatMap((line) => {
    const prompt = PROMPT.exec(line)?.[0] ?? "";
    const start = next + prompt.length;
    next += line.length + 1;
    if (hereDocumentEnd !== undefined) {
      if (line.trim() === hereDocumentEnd) hereDocumentEnd = undefined;
      return [];
    }
    hereDocumentEnd = /<<-? ?["']?(\w+)/.exec(line)?.[1];
    return isSession && !prompt.includes("$")
      ? []
      : [{ block, start, text: line.slice(prompt.length) }];
  });
}
