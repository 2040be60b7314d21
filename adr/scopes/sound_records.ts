import { decode, isBinary } from "../../project/encoding.ts";
import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { readCollection } from "../collection.ts";
import type { DecisionRecord } from "../record.ts";
import type { RecordFiles } from "./record_files.ts";

/** An empty or binary file, or one with a merge conflict, holds no decision that can be trusted. */
function isSound(bytes: Uint8Array): boolean {
  const text = decode(bytes);
  return !isBinary(bytes) && /\S/.test(text) && !(/^<{7} /m.test(text) && /^>{7} /m.test(text));
}

/** The records in some files. Malformed ones are passed over, and left for `adr lint` to name. */
export function soundRecords({ places, pages }: RecordFiles): DecisionRecord[] {
  return readCollection(memoryFileSystem(pages.filter(([, bytes]) => isSound(bytes))), places);
}
