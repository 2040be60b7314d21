import type { Block } from "./blocks.ts";
import type { Range } from "./link_syntax.ts";

const FENCE_LINE = /^[ \t>]*(`{3,}|~{3,}(?!~))([^`\n]*)$/gm;
/** A fence that names a language can only open a block, so inside a block it was meant to nest. */
const INNER_OPENER = /^[ \t]*(`{3,}|~{3,})[ \t]*\w/m;

/** A fenced block as its author saw it, who paired fences as one pairs brackets. */
interface Sample extends Range {
  fence: string;
  info: string;
  depth: number;
  nests: boolean;
}

/**
 * The samples that hold a fence as long as their own. The first inner block's end closes such a
 * sample early, so that the rest of it is rendered as if it were the document's own text.
 */
export function spillingSamples(text: string, blocks: Block[]): Range[] {
  if (!blocks.some((block) => block.info !== undefined && INNER_OPENER.test(block.text))) return [];
  const samples: Sample[] = [];
  let open: Sample | undefined;
  for (const { 0: line, 1: fence, 2: rest, index } of text.matchAll(FENCE_LINE)) {
    const info = rest.trim();
    if (!open) open = { start: index!, end: text.length, fence, info, depth: 1, nests: false };
    else if (!fence.startsWith(open.fence)) continue;
    else if (info !== "") [open.depth, open.nests] = [open.depth + 1, true];
    else if (--open.depth === 0) {
      if (open.nests) samples.push({ ...open, end: index! + line.length });
      open = undefined;
    }
  }
  // A fence that is left over shows a forgotten closer, which only looks like nesting.
  return open ? samples.filter(({ info }) => /^(markdown|mdx?)\b/i.test(info)) : samples;
}
