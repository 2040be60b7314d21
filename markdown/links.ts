import type { Block } from "./blocks.ts";
import { unescapeHtml, unescapeMarkdown } from "./escapes.ts";
import type { HtmlPart } from "./html.ts";
import { type Definition, normalizeLabel, type Range, skip } from "./link_syntax.ts";
import type { Span } from "./spans.ts";

/** A piece of a document, with what it says once escapes are resolved. */
export interface Excerpt extends Range {
  value: string;
}

/** What links are found in. */
export interface Source {
  text: string;
  blocks: Block[];
  definitions: Definition[];
  html: HtmlPart[];
  /** Hands over the spans of a block, in one batch or several. */
  withSpans(block: Block, take: (spans: Span[]) => void): void;
}

/** Which links are wanted. */
export interface LinkFilter {
  /** A quick test of a block's text, which spares most blocks a closer reading. */
  hint: RegExp;
  wants(destination: string): boolean;
}

const EXTERNAL = /[A-Za-z][A-Za-z\d+.-]*:|\/\//y;
const LABEL = /\[([^[\]]+)\]/g;

/** Whether a destination has a scheme or a host. */
export function isExternal(destination: string): boolean {
  return skip(EXTERNAL, destination, 0) >= 0;
}

/** The links that are not external. Nearly all links lead to the web, and fail the hint. */
export const LOCAL: LinkFilter = {
  hint: /\]\((?!https?:)/,
  wants: (destination) => !isExternal(destination),
};

/** The Markdown between two offsets of `text`, with its escapes resolved. */
export function excerptOf(text: string, start: number, end: number): Excerpt {
  return { start, end, value: unescapeMarkdown(text.slice(start, end)) };
}

function mayUse(text: string, definitions: Map<string, Excerpt>): boolean {
  if (definitions.size === 0 || !text.includes("]")) return false;
  if (text.includes("\\[") || text.includes("\\]")) return true;
  LABEL.lastIndex = 0;
  for (let found; (found = LABEL.exec(text));) {
    if (definitions.has(normalizeLabel(found[1]))) return true;
  }
  return false;
}

/** The wanted destinations of links, images, used definitions and HTML addresses, in order. */
export function findLinks(source: Source, { hint, wants }: LinkFilter): Excerpt[] {
  const { text } = source;
  const links: Excerpt[] = [];
  const unused = new Map<string, Excerpt>();
  for (const { label, destination: { start, end } } of source.definitions) {
    if (!wants(text.slice(start, end))) continue;
    if (!unused.has(label)) unused.set(label, excerptOf(text, start, end));
  }
  const hasHint = hint.test(text);
  for (const block of hasHint || unused.size > 0 ? source.blocks : []) {
    if (block.kind === "code") continue;
    if (!(hasHint && hint.test(block.text)) && !mayUse(block.text, unused)) continue;
    source.withSpans(block, (spans) => {
      for (const { destination } of spans) {
        if (!destination) continue;
        if (!("label" in destination)) {
          links.push(
            excerptOf(text, block.start + destination.start, block.start + destination.end),
          );
        } else if (unused.get(destination.label)?.start === destination.destination.start) {
          links.push(unused.get(destination.label)!);
          unused.delete(destination.label);
        }
      }
    });
  }
  for (const { kind, start, end } of source.html) {
    if (kind === "address") links.push({ start, end, value: unescapeHtml(text.slice(start, end)) });
  }
  return links.filter(({ value }) => wants(value)).sort((a, b) => a.start - b.start);
}
