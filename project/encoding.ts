import { applyEdits, type TextEdit } from "./text.ts";

const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** The encoding that a BOM announces, and the BOM's length. */
function encodingOf(bytes: Uint8Array): { name: string; bom: number } {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { name: "utf-16le", bom: 2 };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { name: "utf-16be", bom: 2 };
  return {
    name: "utf-8",
    bom: bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0,
  };
}

/** A file's text with no BOM, and its line ends as they are. */
function decodeKeepingLineEnds(bytes: Uint8Array): string {
  const { name, bom } = encodingOf(bytes);
  const decoder = name === "utf-8" ? UTF8 : new TextDecoder(name, { ignoreBOM: true });
  return decoder.decode(bytes.subarray(bom));
}

/** A file's text with no BOM and "\n" line ends. Invalid UTF-8 is read lossily. */
export function decode(bytes: Uint8Array): string {
  const text = decodeKeepingLineEnds(bytes);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** `text` as UTF-8. */
export function encode(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Git's test: a NUL near the start. UTF-16 with a BOM is text. */
export function isBinary(bytes: Uint8Array): boolean {
  return encodingOf(bytes).bom !== 2 && bytes.subarray(0, 8000).includes(0);
}

/** How often a file really holds U+FFFD, the character that stands in for an invalid sequence. */
export function countReplacements(bytes: Uint8Array): number {
  const text = decodeKeepingLineEnds(bytes);
  if (!text.includes("\ufffd")) return 0;
  const spelling = toByteString(encodeAs(encodingOf(bytes).name, "\ufffd"));
  return toByteString(bytes).split(spelling).length - 1;
}

/** How many invalid sequences a file has, such as Latin-1 letters. */
export function countUndecodable(bytes: Uint8Array): number {
  return decodeKeepingLineEnds(bytes).split("\ufffd").length - 1 - countReplacements(bytes);
}

/** One character for each byte, so that string tools can work on bytes of any encoding. */
export function toByteString(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return text;
}

/** The reverse of `toByteString`. */
export function fromByteString(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Whether two contents are the same, where undefined stands for no file. */
export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a && b ? a.length === b.length && a.every((byte, at) => byte === b[at]) : a === b;
}

/**
 * Applies edits, whose offsets count in `decode(original)`, to the bytes themselves. New text takes
 * the file's encoding and line ends, and every byte outside the edits stays, valid or not.
 */
export function editBytes(original: Uint8Array, edits: TextEdit[]): Uint8Array {
  const { name } = encodingOf(original);
  const lineEnd = /\r\n?|\n/.exec(decodeKeepingLineEnds(original))?.[0] ?? "\n";
  const offsets = byteOffsets(original);
  const inBytes = edits.map(({ start, end, text }) => ({
    start: offsets[start],
    end: offsets[end],
    text: toByteString(encodeAs(name, text.replaceAll("\n", lineEnd))),
  }));
  return fromByteString(applyEdits(toByteString(original), inBytes));
}

function encodeAs(name: string, text: string): Uint8Array {
  if (name === "utf-8") return encode(text);
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) {
    view.setUint16(at * 2, text.charCodeAt(at), name === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}

/** The byte offset of each code unit of `decode(bytes)`, and of the end. */
export function byteOffsets(bytes: Uint8Array): ArrayLike<number> {
  const { name, bom } = encodingOf(bytes);
  return name === "utf-8" ? utf8Offsets(bytes, bom) : utf16Offsets(bytes);
}

function utf16Offsets(bytes: Uint8Array): number[] {
  const text = decodeKeepingLineEnds(bytes);
  const offsets: number[] = [];
  for (let at = 0; at < text.length; at++) {
    if (text[at] !== "\n" || text[at - 1] !== "\r") offsets.push(2 + at * 2);
  }
  return [...offsets, bytes.length];
}

/** A broken sequence decodes to one unit, by the Encoding Standard's rules. */
function utf8Offsets(bytes: Uint8Array, at: number): number[] {
  const offsets: number[] = [];
  while (at < bytes.length) {
    const start = at;
    const lead = bytes[at++];
    offsets.push(start);
    if (lead === 0x0d && bytes[at] === 0x0a) at++;
    const length = lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    let low = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
    let high = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
    while (at - start < length && bytes[at] >= low && bytes[at] <= high) {
      [at, low, high] = [at + 1, 0x80, 0xbf];
    }
    if (at - start === 4) offsets.push(start);
  }
  return [...offsets, bytes.length];
}
