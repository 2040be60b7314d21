import { decode, isBinary } from "../../project/encoding.ts";
import { type FileSystem, locate, unlessUnreadable } from "../../project/file_system.ts";

/** The text in which a file may cite records. A missing, binary or huge file has none. */
export function citingText(fs: FileSystem, path: string): string {
  const found = locate(fs, path);
  const bytes = found?.kind === "file" && unlessUnreadable(() => fs.read(found.path));
  return bytes && !isBinary(bytes) ? decode(bytes) : "";
}
