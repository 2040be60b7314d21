import { bareAddresses } from "./autolinks.ts";
import { type Block, readBlocks } from "./blocks.ts";
import { type FrontMatter, readFrontMatter } from "./front_matter.ts";
import { type HtmlPart, htmlParts } from "./html.ts";
import { findImports } from "./imports.ts";
import type { Definition, Range } from "./link_syntax.ts";
import {
  type Excerpt,
  excerptOf,
  findLinks,
  isExternal,
  type LinkFilter,
  LOCAL,
  type Source,
} from "./links.ts";
import { plainText, proseOf } from "./plain_text.ts";
import { readSpans, type Span } from "./spans.ts";
import { spillingSamples } from "./spills.ts";
import { cellsOf } from "./tables.ts";

export { isDocument } from "./is_document.ts";
export { type Excerpt, isExternal };

/** Both count from 1. A column counts UTF-16 code units, as editors and SARIF do. */
export interface Position {
  line: number;
  column: number;
}

/** Spans outweigh their text, so a huge document keeps those of only this many blocks. */
const MAX_KEPT_BLOCKS = 2000;
/** Only a tag with an attribute, or a heading's, holds anything. Most documents have neither. */
const HTML_WITH_PARTS = /<[A-Za-z][^<>=]*=|<[hH][1-6]/;

/** How many of the rising `offsets` are at or before `offset`. */
function countUpTo(offsets: number[], offset: number): number {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (offsets[middle] <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One Markdown document. Blocks are read at once, and all else on first use. */
export class Document {
  readonly frontMatter: FrontMatter;
  readonly blocks: Block[];
  /** Every definition, used or not, in order. */
  readonly definitions: Definition[];
  readonly #byLabel = new Map<string, Definition>();
  #spans: Map<Block, Span[]> | undefined;
  #html: HtmlPart[] | undefined;
  #links: Excerpt[] | undefined;
  /** Where each spilling sample starts and ends, in one rising list. */
  #spills: number[] | undefined;
  #lineStarts: number[] | undefined;

  /** `text` has "\n" line ends and no BOM, as `decode` gives it. */
  constructor(readonly path: string, readonly text: string) {
    this.frontMatter = readFrontMatter(text);
    const { blocks, definitions } = readBlocks(text, this.frontMatter.end, /\.mdx$/i.test(path));
    this.blocks = blocks;
    this.definitions = definitions;
    for (const each of definitions) {
      if (!this.#byLabel.has(each.label)) this.#byLabel.set(each.label, each);
    }
  }

  /** The values of a front matter key; none when it is absent. */
  field(key: string): string[] {
    return this.frontMatter.fields.find((field) => field.key === key)?.values ?? [];
  }

  #readSpans({ kind, text }: Block, drain?: (spans: Span[]) => void): Span[] {
    if (kind === "code" || kind === "html") return [];
    if (kind !== "header" && kind !== "row") return readSpans(text, this.#byLabel, 0, drain);
    return cellsOf(text).flatMap(({ start, end }) =>
      readSpans(text.slice(0, end), this.#byLabel, start)
    );
  }

  /** The spans of a block, with offsets that count in `block.text`. */
  spans(block: Block): Span[] {
    let spans = (this.#spans ??= new Map()).get(block);
    if (spans) return spans;
    if (this.#spans.size === MAX_KEPT_BLOCKS) this.#spans.clear();
    this.#spans.set(block, spans = this.#readSpans(block));
    return spans;
  }

  /** What a reader sees of some inline Markdown from this document. */
  plain(text: string): string {
    return /[\\`<[$&*_~{]/.test(text)
      ? plainText(text, readSpans(text, this.#byLabel))
      : text.trim();
  }

  /** What the raw HTML holds, in blocks and in running text. */
  html(): HtmlPart[] {
    if (this.#html) return this.#html;
    const parts: HtmlPart[] = this.#html = [];
    for (const block of HTML_WITH_PARTS.test(this.text) ? this.blocks : []) {
      if (
        block.kind === "code" || !block.text.includes("<") ||
        (block.kind !== "html" && !/<[A-Za-z][^<>=]*=/.test(block.text))
      ) continue;
      const ranges = block.kind === "html"
        ? [{ start: 0, end: block.text.length }]
        : this.#readSpans(block).filter((span) => span.kind === "html");
      for (const { start, end } of ranges) {
        if (block.text[start] !== "<") continue;
        const offset = block.start + start;
        for (const part of htmlParts(block.text.slice(start, end))) {
          parts.push({ kind: part.kind, start: offset + part.start, end: offset + part.end });
        }
      }
    }
    return parts;
  }

  /** The spans are read and dropped, since those of a page full of links outweigh its text. */
  #findLinks(filter: LinkFilter): Excerpt[] {
    const { text, blocks, definitions } = this;
    const withSpans: Source["withSpans"] = (block, take) =>
      take(this.#spans?.get(block) ?? this.#readSpans(block, take));
    return findLinks({ text, blocks, definitions, html: this.html(), withSpans }, filter);
  }

  /** The destination of every link, image, used definition and HTML address that is local. */
  links(): Excerpt[] {
    return this.#links ??= this.#findLinks(LOCAL);
  }

  /** The web addresses that start as `pattern` says and are rendered as links, bare ones too. */
  webLinks(pattern: RegExp): Excerpt[] {
    if (!pattern.test(this.text)) return [];
    const wants = (destination: string): boolean => destination.search(pattern) === 0;
    const bare = this.blocks.flatMap((block) =>
      block.kind !== "code" && block.kind !== "html" && pattern.test(block.text)
        ? bareAddresses(block.text, this.#readSpans(block))
          .map(({ start, end }) => this.excerpt(block.start + start, block.start + end))
        : []
    );
    return this.#findLinks({ hint: pattern, wants }).concat(
      bare.filter(({ value }) => wants(value)),
    );
  }

  /** The `@path` imports, as Claude Code reads them: not in code, and not in comments. */
  imports(): Excerpt[] {
    return this.blocks.filter(({ kind, text }) =>
      kind !== "code" && kind !== "html" && text.includes("@")
    )
      .flatMap((block) => findImports(proseOf(block.text, this.spans(block)), block.start));
  }

  /** Whether an offset lies in a sample that an inner fence closed early. */
  isSpilled(offset: number): boolean {
    this.#spills ??= spillingSamples(this.text, this.blocks).flatMap((
      { start, end },
    ) => [start, end]);
    return countUpTo(this.#spills, offset) % 2 === 1;
  }

  /** The Markdown between two offsets, with its escapes resolved. */
  excerpt(start: number, end: number): Excerpt {
    return excerptOf(this.text, start, end);
  }

  /** The line and column of an offset. */
  position(offset: number): Position {
    if (!this.#lineStarts) {
      this.#lineStarts = [0];
      for (let at = 0; (at = this.text.indexOf("\n", at) + 1) > 0;) this.#lineStarts.push(at);
    }
    const line = countUpTo(this.#lineStarts, offset);
    return { line, column: offset - this.#lineStarts[line - 1] + 1 };
  }

  /** The whole line that holds an offset, without its line end. */
  lineAt(offset: number): Range {
    const { line, column } = this.position(offset);
    return {
      start: offset + 1 - column,
      end: (this.#lineStarts![line] ?? this.text.length + 1) - 1,
    };
  }
}
