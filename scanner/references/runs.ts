import type { Block } from "../../markdown/blocks.ts";
import type { Document } from "../../markdown/document.ts";
import { ancestors, dirname } from "../../project/path.ts";
import { parseShell } from "../../project/shell.ts";
import { type Invocation, parseInvocation } from "./invocations.ts";
import type { ManifestFinder } from "./manifest_finder.ts";
import { type Snippet, snippetsIn } from "../../markdown/shell_snippets.ts";

/** A quick test for text that may run a task, or change folder. */
export const MAY_RUN = /\b(p?npm|npx|yarn|bunx?|deno|make|just|cd|pushd) /;
/** After one of these, the reader is in a project of their own. */
export const LEAVES_PROJECT =
  /^[ \t]*((npm|pnpm|yarn|bun|deno) (create|init)\b|(npx|bunx|pnpm dlx) (\S*create|degit))/m;

/** A command, and the folders in which the reader may be when running it. */
export interface Run {
  invocation: Invocation;
  snippet: Snippet;
  start: number;
  folders: string[];
  /** Whether the command line itself says where it runs. */
  isPlaced: boolean;
}

/** Follows `cd` through a section. Where it leads to an unknown folder, the section is given up. */
export function runsIn(document: Document, section: Block[], manifests: ManifestFinder): Run[] {
  const runs: Run[] = [];
  // Readers go back between blocks, so every folder seen so far stays possible.
  let seen = ancestors(dirname(document.path));
  for (const block of section) {
    if (!MAY_RUN.test(block.text)) continue;
    let entered: string[] | undefined;
    for (const snippet of snippetsIn(document, block)) {
      if (LEAVES_PROJECT.test(snippet.text)) return runs;
      const commands = parseShell(snippet.text);
      for (const { words, then } of commands) {
        if (words[0]?.text === "popd") entered = undefined;
        if (/^(cd|pushd)$/.test(words[0]?.text)) {
          entered = manifests.enter(seen, words[1]?.text ?? "~");
          if (entered.length === 0) return runs;
          seen = [...new Set([...entered, ...seen])];
        }
        const invocation = parseInvocation(words);
        const isPlaced =
          (entered ?? invocation?.folder ?? invocation?.file ?? invocation?.workspace) !==
            undefined;
        if (invocation) {
          runs.push({
            invocation,
            snippet,
            start: words[0].start,
            folders: entered ?? seen,
            isPlaced,
          });
        }
        if (then === ")") entered = undefined;
      }
      if (block.kind !== "code" || commands.length > 1 || snippet.text.trim() === "") {
        entered = undefined;
      }
    }
  }
  return runs;
}
