import plugin from "../.claude-plugin/plugin.json" with { type: "json" };
import { encode } from "../project/encoding.ts";
import type { FileSystem } from "../project/file_system.ts";
import { STATE_FOLDER } from "./folder.ts";
import { readState } from "./state_store.ts";
import { withStateLock } from "./state_writer.ts";

/** Nobody should wait long for the lock only to save time later. */
const LOCK_WAIT_MS = 100;

/** A short text that differs whenever any of `parts` does. */
async function digestOf(parts: (string | Uint8Array)[]): Promise<string> {
  const chunks = parts.map((part) => typeof part === "string" ? encode(part) : part);
  const lengths = chunks.map(({ length }) => length);
  const header = encode(`${lengths}\n`);
  const all = new Uint8Array(lengths.reduce((sum, length) => sum + length, header.length));
  let at = 0;
  for (const chunk of [header, ...chunks]) {
    all.set(chunk, at);
    at += chunk.length;
  }
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-1", all))));
}

/**
 * The result of `compute`, which must be plain data that follows from `inputs` alone.
 *
 * The file `.cc-os/cache/NAME` holds a digest and, on the next line, the result as JSON. The digest
 * covers this release's version, the inputs and that JSON, so one comparison rejects a cache that is
 * out of date, damaged or from another release.
 */
export async function cached<Value>(
  fs: FileSystem,
  name: string,
  inputs: (string | Uint8Array)[],
  compute: () => Promise<Value>,
): Promise<Value> {
  const path = `${STATE_FOLDER}/cache/${name}`;
  const digestFor = (json: string): Promise<string> => digestOf([plugin.version, ...inputs, json]);
  const [digest, stored] = readState(fs, path)?.split("\n") ?? [];
  if (stored && digest === await digestFor(stored)) return JSON.parse(stored);
  const json = JSON.stringify(await compute());
  const text = `${await digestFor(json)}\n${json}\n`;
  // A cache that cannot be written costs only time.
  await withStateLock(fs.root, (writer) => writer.write(path, text), LOCK_WAIT_MS).catch(() => {});
  return JSON.parse(json);
}
