import { decode, isBinary } from "../../project/encoding.ts";
import { type FileSystem, unlessUnreadable } from "../../project/file_system.ts";
import { mayKeepNames } from "./code_files.ts";
import { nameFinder } from "./occurrences.ts";

/** Those of `names` that no file has now, in its text or as its own name or its folder's. */
export function missingNames(names: Set<string>, files: string[], fs: FileSystem): Set<string> {
  const missing = new Set(names);
  const existing = files.filter((path) => fs.stat(path)?.kind === "file");
  for (const word of existing.join("/").split(/[/.]/)) missing.delete(word);
  let [find, sought] = [nameFinder(missing), missing.size];
  for (const path of existing.filter(mayKeepNames)) {
    if (missing.size === 0) break;
    // The fewer the names, the faster the search.
    if (missing.size * 2 <= sought) [find, sought] = [nameFinder(missing), missing.size];
    const bytes = unlessUnreadable(() => fs.read(path));
    if (!bytes || isBinary(bytes)) continue;
    for (const { name } of find(decode(bytes))) missing.delete(name);
  }
  return missing;
}
