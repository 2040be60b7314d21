// Cheap ways to tell that something is no longer what it was.

import { child } from "./path.ts";

/** Text that changes whenever the file at `path` does. It is "" where there is no file. */
export function stampOf(root: string, path: string): string {
  try {
    const info = Deno.lstatSync(child(root, path));
    // A program can put back a file's mtime, but not its ctime. Deno 1.41 does not give the latter.
    const { ctime } = info as { ctime?: Date | null };
    return [info.ino, info.size, info.mtime?.getTime(), ctime?.getTime()].join();
  } catch {
    return "";
  }
}

/** The size of the file that has this stamp, or 0 where there is none. */
export function sizeIn(stamp: string): number {
  return Number(stamp.split(",")[1] ?? 0);
}

/** Sixteen hex digits that differ for different texts, unless someone contrives otherwise. */
export function digest(text: string): string {
  const lanes = [0x01000193, 0x5bd1e995].map((multiplier) => {
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, "0");
  });
  return lanes.join("");
}
