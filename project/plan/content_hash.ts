// Journals store these hashes, so they must stay as they are. They only tell an edit from no edit;
// Web Crypto would do that too, but it is asynchronous, and a plan is made without a pause.

import type { FileSystem } from "../file_system.ts";
import { child } from "../path.ts";

/** The hash of the bytes in `chunks`: two 32-bit lanes of multiply and shift, and the length. */
export function hashOf(chunks: Iterable<Uint8Array>): string {
  let [low, high, length] = [0x811c9dc5, 0x9e3779b9, 0];
  for (const chunk of chunks) {
    length += chunk.length;
    for (let at = 0; at < chunk.length; at++) {
      low = Math.imul(low ^ chunk[at], 0x85ebca6b);
      high = Math.imul(high ^ chunk[at], 0xc2b2ae35);
      low ^= low >>> 13;
      high ^= high >>> 16;
    }
  }
  return [low >>> 0, high >>> 0, length].map((part) => part.toString(16)).join("-");
}

/** An asset that moves with its records may be too large to read at once. */
function* chunksOf(path: string): Generator<Uint8Array> {
  const file = Deno.openSync(path);
  try {
    const buffer = new Uint8Array(1 << 16);
    for (let read; (read = file.readSync(buffer));) yield buffer.subarray(0, read);
  } finally {
    file.close();
  }
}

/** The hash of the file on the disk, a description of anything else, or undefined for nothing. */
export function hashAt(fs: FileSystem, path: string): string | undefined {
  const kind = fs.stat(path)?.kind;
  if (kind === "symlink") return `symlink to ${fs.readLink(path)}`;
  if (kind !== "file") return kind;
  try {
    return hashOf(chunksOf(child(fs.root, path)));
  } catch {
    return "unreadable";
  }
}
