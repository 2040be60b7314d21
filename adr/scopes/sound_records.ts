import { memoryFileSystem } from "../../project/memory_file_system.ts";
import { readCollection } from "../collection.ts";
import type { DecisionRecord } from "../record.ts";
import type { RecordFiles } from "./record_files.ts";

/** The records in some files. Empty and malformed ones are left for `adr lint` to name. */
export function soundRecords({ places, pages }: RecordFiles): DecisionRecord[] {
  return readCollection(memoryFileSystem(pages), places)
    .filter(({ malformed, page }) => !malformed && /\S/.test(page.text));
}
