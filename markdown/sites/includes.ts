import { join } from "../../project/path.ts";
import { type Document, type Excerpt, isExternal } from "../document.ts";
import type { Range } from "../link_syntax.ts";
import type { Start } from "../routes.ts";
import type { Site } from "./generator.ts";

/** The path of a file that a page takes in when its site is built. */
export interface Include extends Excerpt {
  /** What the path may count from. */
  starts: Start[];
}

/** A test for whether an offset lies in a code block or in inline code. */
function codeFinder(page: Document): (offset: number) => boolean {
  const isCode = new Uint8Array(page.text.length);
  const mark = ({ start, end }: Range, from: number): unknown =>
    isCode.fill(1, from + start, from + end);
  for (const block of page.blocks) {
    if (block.kind === "code") mark({ start: 0, end: block.text.length }, block.start);
    for (const span of page.spans(block)) if (span.kind === "code") mark(span, block.start);
  }
  return (offset) => isCode[offset] === 1;
}

/** The includes of a page that name a file of the project. */
export function includesOf(site: Site, page: Document): Include[] {
  let isCode: ((offset: number) => boolean) | undefined;
  return (site.includes ?? []).flatMap(({ pattern, from, lead = "", inCode }) => {
    const starts: Start[] =
      from?.map((folder) => ({ root: join(site.config.folder, folder), lead })) ??
        ["folder"];
    return [...page.text.matchAll(pattern)].flatMap(({ 0: whole, 1: value, index }) => {
      const end = index! + whole.length;
      const isShown = !inCode && (isCode ??= codeFinder(page))(end - 1);
      const isAddress = isExternal(value) || page.text.startsWith("://", end) || value[0] === "/";
      const isPlaceholder = !/[./]/.test(value) || /[{<$*]/.test(value);
      return isShown || isAddress || isPlaceholder
        ? []
        : [{ start: end - value.length, end, value, starts }];
    });
  });
}
