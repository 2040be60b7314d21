const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** The encoding that a BOM announces, and the BOM's length. */
export function encodingOf(bytes: Uint8Array): { name: string; bom: number } {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { name: "utf-16le", bom: 2 };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { name: "utf-16be", bom: 2 };
  return {
    name: "utf-8",
    bom: bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0,
  };
}

/** A file's text with no BOM, and its line ends as they are. */
export function decodeKeepingLineEnds(bytes: Uint8Array): string {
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
