import { skipHtml } from "./html.ts";
import {
  type Definition,
  normalizeLabel,
  type Range,
  readInlineTail,
  skip,
  skipLabel,
} from "./link_syntax.ts";

/** Something in running text that is not prose. Offsets count in the text that was read. */
export interface Span extends Range {
  kind: "code" | "math" | "html" | "autolink" | "link" | "image";
  /** The code between its backticks, or a link's label. */
  content: Range;
  /** An inline link's destination, or the definition that a reference link uses. */
  destination: Range | Definition | undefined;
}

interface Bracket {
  at: number;
  isImage: boolean;
  /** How many spans came before it. */
  spans: number;
}

const BATCH = 1000;
const SPECIAL = /[\\`<[\]$]|!\[|\{\/\*/g;
const BACKTICKS = /`+/y;
const AUTOLINK =
  /<(?:[A-Za-z][A-Za-z\d+.-]{1,31}:[^\0- <>]*|[\w.!#$%&'*+/=?^`{|}~-]+@[A-Za-z\d.-]+)>/y;
const INLINE_MATH = /(?<![^\s(])\$[^\s$`](?:[^\n$`]*[^\s$`\\])?\$(?![A-Za-z\d])/y;

/** Reads one run of text from left to right. No search for a closer is ever repeated in vain. */
class SpanReader {
  readonly spans: Span[] = [];
  #brackets: Bracket[] = [];
  #lastBracket = -1;
  /** Links do not nest, so a "[" before this offset can no longer open one. */
  #lastLink = -1;
  #absentClosers: Set<string> | undefined;
  /** The offset of the last run of backticks of each length. */
  #lastRuns: Map<number, number> | undefined;

  constructor(
    readonly text: string,
    readonly definitions: Map<string, Definition>,
    from: number,
    drain?: (spans: Span[]) => void,
  ) {
    for (SPECIAL.lastIndex = from; SPECIAL.test(text);) {
      SPECIAL.lastIndex = this.#read(SPECIAL.lastIndex - 1, from);
      from = SPECIAL.lastIndex;
      // Outside brackets, no later text can change the spans so far.
      if (drain && this.spans.length >= BATCH && this.#brackets.length === 0) {
        drain(this.spans.splice(0));
      }
    }
  }

  /** Reads what ends with the character at `at`, and returns where to go on. */
  #read(at: number, from: number): number {
    const { text } = this;
    switch (text[at]) {
      case "\\":
        return at + 2;
      case "`":
        return this.#code(at);
      case "<":
        return this.#add("autolink", at, skip(AUTOLINK, text, at), 1) ??
          this.#add("html", at, skipHtml(text, at, this.#find.bind(this))) ?? at + 1;
      case "*":
        return this.#add("html", at - 2, this.#after("*/}", at + 1)) ?? at + 1;
      case "$":
        if (text[at + 1] === "$") return this.#add("math", at, this.#after("$$", at + 2)) ?? at + 2;
        return this.#add("math", at, skip(INLINE_MATH, text, at)) ?? at + 1;
      case "[":
        this.#brackets.push({
          at,
          isImage: at > from && text[at - 1] === "!",
          spans: this.spans.length,
        });
        this.#lastBracket = at;
        return at + 1;
      default:
        return this.#link(at) ?? at + 1;
    }
  }

  #add(kind: Span["kind"], start: number, end: number, margin = 0): number | undefined {
    if (end < 0) return undefined;
    const content = { start: start + margin, end: end - margin };
    this.spans.push({ kind, start, end, content, destination: undefined });
    return end;
  }

  /** As a field, this would be made in V8's old heap, and keep every reader's spans alive there. */
  #find(closer: string, from: number): number {
    const at = this.#absentClosers?.has(closer) ? -1 : this.text.indexOf(closer, from);
    if (at < 0) (this.#absentClosers ??= new Set()).add(closer);
    return at;
  }

  #after(closer: string, from: number): number {
    const at = this.#find(closer, from);
    return at < 0 ? -1 : at + closer.length;
  }

  #code(start: number): number {
    const { text } = this;
    const opened = skip(BACKTICKS, text, start);
    const length = opened - start;
    if (this.#lastRuns && (this.#lastRuns.get(length) ?? -1) < opened) return opened;
    for (let at = text.indexOf("`", opened); at >= 0;) {
      const end = skip(BACKTICKS, text, at);
      if (end - at === length) return this.#add("code", start, end, length)!;
      at = text.indexOf("`", end);
    }
    this.#lastRuns = new Map([...text.matchAll(/`+/g)].map((run) => [run[0].length, run.index!]));
    return opened;
  }

  #link(close: number): number | undefined {
    const bracket = this.#brackets.pop();
    if (!bracket || (!bracket.isImage && bracket.at < this.#lastLink)) return undefined;
    const tail = this.text[close + 1] === "(" ? readInlineTail(this.text, close + 1) : undefined;
    const [destination, end] = tail ?? this.#reference(bracket, close) ?? [];
    if (end === undefined) return undefined;
    // An image's label becomes plain text, so nothing in it is a link.
    if (bracket.isImage) this.spans.length = bracket.spans;
    else this.#lastLink = bracket.at;
    const [kind, start] = bracket.isImage
      ? ["image", bracket.at - 1] as const
      : ["link", bracket.at] as const;
    this.spans.push({
      kind,
      start,
      end,
      content: { start: bracket.at + 1, end: close },
      destination,
    });
    return end;
  }

  #reference(bracket: Bracket, close: number): [Definition, number] | undefined {
    if (this.definitions.size === 0) return undefined;
    const end = Math.max(skipLabel(this.text, close + 1), close + 1);
    const isFull = end > close + 3;
    if (!isFull && this.#lastBracket !== bracket.at) return undefined;
    const label = isFull
      ? this.text.slice(close + 2, end - 1)
      : this.text.slice(bracket.at + 1, close);
    const definition = this.definitions.get(normalizeLabel(label));
    return definition && [definition, end];
  }
}

/**
 * The spans of `text` from offset `from` on. A link comes after the spans in its label. In a very
 * long text, `drain` is handed the earlier spans in batches, and only the rest are returned.
 */
export function readSpans(
  text: string,
  definitions: Map<string, Definition>,
  from = 0,
  drain?: (spans: Span[]) => void,
): Span[] {
  return new SpanReader(text, definitions, from, drain).spans;
}
