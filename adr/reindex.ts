import { type FileSystem, locate } from "../project/file_system.ts";
import { readCollection } from "./collection.ts";
import { Draft } from "./writing/draft.ts";
import { updateIndex } from "./writing/index_edits.ts";
import type { Outcome } from "./writing/outcome.ts";

/** Plans to bring the index of each of `folders` up to date. A single-file log needs none. */
export function planIndexes(fs: FileSystem, folders: string[]): Outcome {
  const draft = new Draft(fs);
  const records = readCollection(fs, folders);
  const notices = folders.filter((folder) => locate(fs, folder)?.kind !== "file")
    .flatMap((folder) => updateIndex(draft, folder, records));
  return { plan: draft.toPlan(), notices };
}
