import { skip } from "./link_syntax.ts";

/** A block quote, or a block whose lines are indented by `width`: a list item, a footnote. */
interface Container {
  width: number | "quote";
  /** An item that has had only blank text ends at a blank line. */
  empty: boolean;
}

/** Deeper markers are read as text, which keeps the work for each line bounded. */
const MAX_DEPTH = 64;
const LIST_MARKER = /(?:[-+*]|\d{1,9}[.)])(?=[ \t\n]|$)/y;
const INTERRUPTING_MARKER = /(?:[-+*]|0*1[.)])[ \t]+[^ \t\n]/y;
/** A footnote's label, or the line that opens an MkDocs admonition or tab. */
const INDENTING_OPENER = /\[\^[^\s\]]{1,999}\]:|(?:(?:!!!|\?\?\?\+?) [a-z]|===\+? ")[^\n]*/y;

/** Walks a text line by line, past the markers of the containers that each line is in. */
export class LineCursor {
  start = 0;
  end: number;
  /** The first character that is neither space nor a container's marker. */
  at = 0;
  /** Whether the line belongs to every open container. */
  continues = true;
  /** Whether a block quote is open. */
  quoted = false;
  #column = 0;
  /** The column at which the innermost container's content starts. */
  #base = 0;
  #open: Container[] = [];
  #matched = 0;

  constructor(readonly text: string, from: number) {
    this.end = from - 1;
  }

  get indent(): number {
    return this.#column - this.#base;
  }

  get isBlank(): boolean {
    return this.at === this.end;
  }

  get depth(): number {
    return this.#open.length;
  }

  /** What is left of the line. */
  get rest(): string {
    return this.text.slice(this.at, this.end);
  }

  /** Moves to the next line. False at the end of the text. */
  next(): boolean {
    this.start = this.at = this.end + 1;
    if (this.start >= this.text.length) return false;
    this.end = this.text.indexOf("\n", this.start);
    if (this.end < 0) this.end = this.text.length;
    this.#column = this.#base = this.#matched = 0;
    this.#advance(0);
    while (this.#matched < this.#open.length && this.#stayIn(this.#open[this.#matched])) {
      this.#matched++;
    }
    this.continues = this.#matched === this.#open.length;
    return true;
  }

  /** Outside containers, passes every line before the next one that holds `mark`. */
  passLinesWithout(mark: string): void {
    if (this.depth > 0) return;
    const at = this.text.indexOf(mark, this.end);
    if (at >= 0) this.end = this.text.lastIndexOf("\n", at);
  }

  /** Ends the containers that this line has left. */
  closeLeft(): void {
    if (this.continues) return;
    while (this.#open.length > this.#matched) this.#open.pop();
    this.quoted &&= this.#open.some((container) => container.width === "quote");
    this.continues = true;
  }

  /** Opens the container whose marker is at the cursor, if there is one. */
  enter(interruptsParagraph: boolean): boolean {
    if (this.#matched >= MAX_DEPTH) return false;
    const { text, at } = this;
    let container: Container;
    let after: number;
    if (text[at] === ">") {
      this.#passQuoteMarker();
      container = { width: "quote", empty: false };
    } else if ((after = skip(LIST_MARKER, text, at)) > 0) {
      if (interruptsParagraph && skip(INTERRUPTING_MARKER, text, at) < 0) return false;
      const markerEnd = this.#column + after - at;
      this.#advance(after - at);
      const content = this.isBlank || this.#column - markerEnd > 4 ? markerEnd + 1 : this.#column;
      container = { width: content - this.#base, empty: this.isBlank };
      this.#base = content;
    } else if ((after = skip(INDENTING_OPENER, text, at)) > 0) {
      this.#advance(after - at);
      this.#base = this.#column;
      container = { width: 4, empty: false };
    } else return false;
    this.closeLeft();
    this.#matched = this.#open.push(container);
    this.quoted ||= container.width === "quote";
    return true;
  }

  #stayIn(container: Container): boolean {
    if (container.width === "quote") {
      if (this.indent > 3 || this.text[this.at] !== ">") return false;
      this.#passQuoteMarker();
      return true;
    }
    if (this.isBlank) return !container.empty;
    if (this.indent < container.width) return false;
    this.#base += container.width;
    container.empty = false;
    return true;
  }

  #passQuoteMarker(): void {
    const after = this.#column + 1;
    this.#advance(1);
    this.#base = Math.min(after + 1, this.#column);
  }

  /** Passes `length` characters and the space after them. */
  #advance(length: number): void {
    let at = this.at + length;
    let column = this.#column + length;
    for (; at < this.end; at++) {
      const code = this.text.charCodeAt(at);
      if (code === 32) column++;
      else if (code === 9) column += 4 - column % 4;
      else break;
    }
    this.at = at;
    this.#column = column;
  }
}
