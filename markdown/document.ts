import { lazy } from "../project/memo.ts";
import { bareAddresses } from "./autolinks.ts";
import { type Block, readBlocks } from "./blocks.ts";
import { unescapeHtml, unescapeMarkdown } from "./escapes.ts";
import { type FrontMatter, readFrontMatter } from "./front_matter.ts";
import { type HtmlPart, htmlParts } from "./html.ts";
import { findImports } from "./imports.ts";
import { type Definition, normalizeLabel, type Range, skip } from "./link_syntax.ts";
import { plainText, proseOf } from "./plain_text.ts";
import { readSpans, type Span } from "./spans.ts";
import { spillingSamples } from "./spills.ts";
import { cellsOf } from "./tables.ts";

/** Whether a file's name makes it a Markdown document. */
export function isDocument(path: string): boolean {
  return /\.(md|markdown|mdx|mdc)$/i.test(path);
}

/** A piece of a document, with what it says once escapes are resolved. */
export interface Excerpt extends Range {
  value: string;
}

/** Both count from 1. A column counts UTF-16 code units, as editors and SARIF do. */
export interface Position {
  line: number;
  column: number;
}

const EXTERNAL = /[A-Za-z][A-Za-z\d+.-]*:|\/\//y;

/** Whether a destination has a scheme or a host. */
export function isExternal(destination: string): boolean {
  return skip(EXTERNAL, destination, 0) >= 0;
}

/** A quick test that spares most text a closer reading: nearly all links lead to the web. */
const LOCAL_LINK = /\]\((?!https?:)/;

/** Whether `text` may use one of `definitions`. */
function usesAny(text: string, definitions: Map<string, Definition>): boolean {
  if (definitions.size === 0 || !text.includes("]")) return false;
  return /\\[[\]]/.test(text) ||
    !!text.match(/\[[^[\]]+\]/g)?.some((label) =>
      definitions.has(normalizeLabel(label.slice(1, -1)))
    );
}

/** One Markdown document. Blocks are read at once, and all else on first use. */
export class Document {
  readonly frontMatter: FrontMatter;
  readonly blocks: Block[];
  /** Every definition, used or not, in order. */
  readonly definitions: Definition[];
  readonly #byLabel = new Map<string, Definition>();
  readonly #spans = new Map<Block, Span[]>();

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

  /** The spans of a block, with offsets that count in `block.text`. */
  spans(block: Block): Span[] {
    const { kind, text } = block;
    if (kind === "code" || kind === "html") return [];
    let spans = this.#spans.get(block);
    if (!spans) {
      spans = kind === "header" || kind === "row"
        ? cellsOf(text).flatMap(({ start, end }) =>
          readSpans(text.slice(0, end), this.#byLabel, start)
        )
        : readSpans(text, this.#byLabel);
      this.#spans.set(block, spans);
    }
    return spans;
  }

  /** What a reader sees of some inline Markdown from this document. */
  plain(text: string): string {
    return /[\\`<[$&*_~{]/.test(text)
      ? plainText(text, readSpans(text, this.#byLabel))
      : text.trim();
  }

  /** What the raw HTML holds, in blocks and in running text. */
  readonly html: () => HtmlPart[] = lazy(() => {
    const parts: HtmlPart[] = [];
    for (const block of this.blocks) {
      if (
        block.kind === "code" || !block.text.includes("<") ||
        (block.kind !== "html" && !/<[A-Za-z][^<>=]*=/.test(block.text))
      ) continue;
      const ranges = block.kind === "html"
        ? [{ start: 0, end: block.text.length }]
        : this.spans(block).filter((span) => span.kind === "html");
      for (const { start, end } of ranges) {
        if (block.text[start] !== "<") continue;
        const offset = block.start + start;
        for (const part of htmlParts(block.text.slice(start, end))) {
          parts.push({ kind: part.kind, start: offset + part.start, end: offset + part.end });
        }
      }
    }
    return parts;
  });

  /** The destination of every link, image, used definition and HTML address that is local. */
  readonly links: () => Excerpt[] = lazy(() => {
    const defined = new Map(
      this.definitions.filter(({ destination }) => skip(EXTERNAL, this.text, destination.start) < 0)
        .map((definition) => [definition.label, definition]),
    );
    const mayLink = (text: string): boolean => LOCAL_LINK.test(text) || usesAny(text, defined);
    return this.#destinations(mayLink, defined).filter(({ value }) => !isExternal(value))
      .sort((a, b) => a.start - b.start);
  });

  /** The destinations in HTML and in the blocks that `mayLink`. A definition is taken when used. */
  #destinations(mayLink: (text: string) => boolean, unused: Map<string, Definition>): Excerpt[] {
    const links: Excerpt[] = [];
    for (const block of this.blocks) {
      if (block.kind === "code" || !mayLink(block.text)) continue;
      for (const { destination } of this.spans(block)) {
        if (!destination) continue;
        if (!("label" in destination)) {
          links.push(this.excerpt(block.start + destination.start, block.start + destination.end));
        } else if (unused.delete(destination.label)) {
          links.push(this.excerpt(destination.destination.start, destination.destination.end));
        }
      }
    }
    for (const { kind, start, end } of this.html()) {
      if (kind === "address") {
        links.push({ start, end, value: unescapeHtml(this.text.slice(start, end)) });
      }
    }
    return links;
  }

  /** The web addresses that start as `pattern` says and are rendered as links, bare ones too. */
  webLinks(pattern: RegExp): Excerpt[] {
    if (!pattern.test(this.text)) return [];
    const defined = new Map(
      this.definitions.filter(({ destination: { start, end } }) =>
        pattern.test(this.text.slice(start, end))
      ).map((definition) => [definition.label, definition]),
    );
    const bare = this.blocks.flatMap((block) =>
      block.kind !== "code" && block.kind !== "html" && pattern.test(block.text)
        ? bareAddresses(block.text, this.spans(block))
          .map(({ start, end }) => this.excerpt(block.start + start, block.start + end))
        : []
    );
    const mayLink = (text: string): boolean => pattern.test(text) || usesAny(text, defined);
    return [...this.#destinations(mayLink, defined), ...bare]
      .filter(({ value }) => value.search(pattern) === 0);
  }

  /** The `@path` imports, as Claude Code reads them: not in code, and not in comments. */
  imports(): Excerpt[] {
    return this.blocks.filter(({ kind, text }) =>
      kind !== "code" && kind !== "html" && text.includes("@")
    )
      .flatMap((block) => findImports(proseOf(block.text, this.spans(block)), block.start));
  }

  readonly #spills: () => Range[] = lazy(() => spillingSamples(this.text, this.blocks));

  /** Whether an offset lies in a sample that an inner fence closed early. */
  isSpilled(offset: number): boolean {
    return this.#spills().some(({ start, end }) => start <= offset && offset < end);
  }

  /** The Markdown between two offsets, with its escapes resolved. */
  excerpt(start: number, end: number): Excerpt {
    return { start, end, value: unescapeMarkdown(this.text.slice(start, end)) };
  }

  readonly #lineStarts: () => number[] = lazy(() => {
    const starts = [0];
    for (let at = 0; (at = this.text.indexOf("\n", at) + 1) > 0;) starts.push(at);
    return starts;
  });

  /** The line and column of an offset. */
  position(offset: number): Position {
    const starts = this.#lineStarts();
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  }

  /** The whole line that holds an offset, without its line end. */
  lineAt(offset: number): Range {
    const { line, column } = this.position(offset);
    return {
      start: offset + 1 - column,
      end: (this.#lineStarts()[line] ?? this.text.length + 1) - 1,
    };
  }
}
