import { LineCursor } from "./containers.ts";
import { type HtmlBlockEnd, htmlBlockEnd } from "./html.ts";
import { type Definition, readDefinition, skip } from "./link_syntax.ts";
import { isDelimiterRow } from "./tables.ts";

/** A leaf block. A table is a "header" and its "row"s; display math is "code". */
export interface Block {
  kind: "paragraph" | "heading" | "header" | "row" | "code" | "html";
  /** The offset of `text` in the document. */
  start: number;
  /** The content as written, with the quote markers of later lines turned into spaces. */
  text: string;
  /** A heading's level, otherwise 0. */
  level: number;
  /** What follows a code fence, such as "sh". Undefined for a block that is not fenced. */
  info: string | undefined;
  /** The innermost thing that it lies in. */
  within: "document" | "list" | "quote";
}

/** The block that is being read, and what would end it. */
interface Open {
  block: Block;
  end: number;
  lastLine: number;
  /** Pairs of offsets around the container markers in it. */
  markers: number[];
  ends: HtmlBlockEnd | "dedent";
}

/** Only these can start anything but a paragraph. */
const STARTERS = new Uint8Array(128);
for (const each of "#`~<>-+*_=|:[$!?{0123456789") STARTERS[each.charCodeAt(0)] = 1;
const ATX_MARKER = /#{1,6}(?:[ \t]+|(?=\n|$))/y;
const HASHES = /#+/y;
/** All that a rule, an underline or a table's row of dashes is made of. */
const ONLY_MARKS = /[-=*_|: \t]*/y;
const FENCE = /`{3,}(?=[^`\n]*(?:\n|$))|~{3,}/y;
const UNDERLINE = /(?:=+|-+)[ \t]*(?=\n|$)/y;
const RULE = /(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)(?=\n|$)/y;

/** Reads CommonMark's block structure with GitHub's additions, in one pass. */
class BlockReader {
  readonly blocks: Block[] = [];
  readonly definitions: Definition[] = [];
  #open: Open | undefined;
  #inTable = false;

  constructor(readonly line: LineCursor, readonly isMdx: boolean) {
    while (line.next()) if (!this.#continueRawBlock()) this.#readLine();
    this.#close();
  }

  #continueRawBlock(): boolean {
    const { line } = this;
    const open = this.#open;
    if (!open || open.block.kind === "paragraph") return false;
    const { ends } = open;
    const over = ends === "blank"
      ? line.isBlank
      : ends === "dedent" && !line.isBlank && line.indent < 4;
    if (!line.continues || over) {
      this.#close();
      return false;
    }
    const isLast = typeof ends === "function" && ends(line.rest);
    if (!isLast || open.block.kind === "html") this.#extend(open);
    if (isLast) this.#close();
    return true;
  }

  #readLine(): void {
    const { line } = this;
    while (!line.isBlank) {
      if (line.indent > 3 && !this.isMdx) {
        if (this.#open) break;
        return this.#begin("code", "dedent");
      }
      if (!STARTERS[Math.min(line.text.charCodeAt(line.at), 127)]) break;
      if (this.#startLeaf()) return;
      if (!line.enter(this.#open !== undefined && line.continues)) break;
      this.#close();
    }
    if (line.isBlank) {
      this.#close();
      line.closeLeft();
    } else if (this.#open) this.#extend(this.#open);
    else if (this.#inTable && line.continues) {
      this.blocks.push(this.#block("row", line.at, line.rest));
    } else this.#begin("paragraph", "blank");
  }

  /** Starts whatever leaf block other than a paragraph is at the cursor. */
  #startLeaf(): boolean {
    const { line } = this;
    const { text, at } = line;
    let after: number;
    switch (text[at]) {
      case "#":
        if ((after = skip(ATX_MARKER, text, at)) < 0) return false;
        return this.#heading(after, skip(HASHES, text, at) - at);
      case "`":
      case "~": {
        if ((after = skip(FENCE, text, at)) < 0) return false;
        const fence = text.slice(at, after);
        return this.#beginFenced(
          fence,
          text.slice(after, line.end).trim(),
          (last) =>
            last.startsWith(fence) && (line.indent < 4 || this.isMdx) &&
            /^(`+|~+)[ \t]*$/.test(last),
        );
      }
      case "$":
        if (line.rest.trimEnd() !== "$$" || this.#open || !text.includes("$$", line.end)) {
          return false;
        }
        return this.#beginFenced("$$", "math", (last) => last.includes("$$"));
      case "{":
        return this.isMdx && line.rest.startsWith("{/*") &&
          this.#beginHtml((last) => last.includes("*/"));
      case "<": {
        const ends = htmlBlockEnd(line.rest, this.#open !== undefined);
        // In MDX a tag does not hide the Markdown inside it.
        return ends !== undefined && !(this.isMdx && ends === "blank") && this.#beginHtml(ends);
      }
    }
    // Most of what is left are list items, and a letter shows that at once.
    if (skip(ONLY_MARKS, text, at) !== line.end) return false;
    const paragraph = line.continues ? this.#open : undefined;
    if (paragraph && (this.#underline(paragraph) || this.#table(paragraph))) return true;
    if (skip(RULE, text, at) < 0) return false;
    this.#close();
    line.closeLeft();
    return true;
  }

  #heading(start: number, level: number): true {
    this.#close();
    this.line.closeLeft();
    const text = this.line.text.slice(start, this.line.end).trimEnd();
    this.blocks.push(
      this.#block(
        "heading",
        start,
        text.endsWith("#") ? text.replace(/(^|[ \t])#+$/, "") : text,
        level,
      ),
    );
    return true;
  }

  #underline(paragraph: Open): boolean {
    const { line } = this;
    if (skip(UNDERLINE, line.text, line.at) < 0) return false;
    this.#close();
    // Definitions alone make no heading.
    if (this.blocks.at(-1) !== paragraph.block) return false;
    paragraph.block.kind = "heading";
    paragraph.block.level = line.text[line.at] === "=" ? 1 : 2;
    return true;
  }

  #table(paragraph: Open): boolean {
    const { text, rest } = this.line;
    const { lastLine: start, end } = paragraph;
    const header = text.slice(start, end);
    if (!isDelimiterRow(rest, header)) return false;
    paragraph.end = start;
    this.#close();
    this.blocks.push(this.#block("header", start, header));
    return this.#inTable = true;
  }

  #beginFenced(fence: string, info: string, ends: HtmlBlockEnd): true {
    this.#begin("code", ends);
    const open = this.#open!;
    open.block.info = info;
    open.block.start = Math.min(this.line.end + 1, this.line.text.length);
    this.line.passLinesWithout(fence);
    open.end = Math.max(open.block.start, this.line.end);
    return true;
  }

  #beginHtml(ends: HtmlBlockEnd): true {
    this.#begin("html", ends);
    if (ends !== "blank" && ends(this.line.rest)) this.#close();
    return true;
  }

  #block(kind: Block["kind"], start: number, text: string, level = 0): Block {
    const within = this.line.quoted ? "quote" : this.line.depth > 0 ? "list" : "document";
    return { kind, start, text, level, info: undefined, within };
  }

  #begin(kind: Block["kind"], ends: Open["ends"]): void {
    const { line } = this;
    this.#close();
    line.closeLeft();
    this.#open = {
      block: this.#block(kind, line.at, ""),
      end: line.end,
      lastLine: line.at,
      markers: [],
      ends,
    };
  }

  #extend(open: Open): void {
    const { line } = this;
    if (line.quoted) open.markers.push(line.start, line.at);
    open.lastLine = line.at;
    open.end = line.end;
  }

  #close(): void {
    this.#inTable = false;
    if (!this.#open) return;
    const { block, end, markers } = this.#open;
    this.#open = undefined;
    let from = block.start;
    for (let at = 0; at < markers.length; at += 2) {
      block.text += this.line.text.slice(from, markers[at]) +
        " ".repeat(markers[at + 1] - markers[at]);
      from = markers[at + 1];
    }
    block.text += this.line.text.slice(from, end);
    if (block.kind === "paragraph" && block.text[0] === "[") this.#takeDefinitions(block);
    if (block.kind !== "paragraph" || block.text !== "") this.blocks.push(block);
  }

  #takeDefinitions(block: Block): void {
    let taken = 0;
    for (let found; (found = readDefinition(block.text, taken)); taken = found.end) {
      const { start, end } = found.destination;
      const destination = { start: block.start + start, end: block.start + end };
      this.definitions.push({
        label: found.label,
        destination,
        start: block.start + found.start,
        end: block.start + found.end,
      });
    }
    const rest = block.text.slice(taken).trimStart();
    block.start += block.text.length - rest.length;
    block.text = rest;
  }
}

/** The leaf blocks and reference definitions of `text`, from offset `from` on. */
export function readBlocks(
  text: string,
  from: number,
  isMdx: boolean,
): { blocks: Block[]; definitions: Definition[] } {
  return new BlockReader(new LineCursor(text, from), isMdx);
}
