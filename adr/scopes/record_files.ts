import { type FileSystem, locate, unlessUnreadable } from "../../project/file_system.ts";
import { adrFolders, type Config } from "../../state/config.ts";
import { pagesIn } from "../file_names.ts";

/** The files of a project's collection, read but not yet parsed. */
export interface RecordFiles {
  /** The folders, or single-file logs, that hold them. */
  places: string[];
  /** A file that cannot be read is empty here. */
  pages: [path: string, bytes: Uint8Array][];
}

/** Reads the files that may hold the project's records. */
export function readRecordFiles(fs: FileSystem, config: Config): RecordFiles {
  const found = adrFolders(fs, config).flatMap((place) => locate(fs, place) ?? []);
  return {
    places: found.map(({ path }) => path),
    pages: found.flatMap(({ path, kind }) => kind === "file" ? path : pagesIn(fs, path))
      .map((page) => [page, unlessUnreadable(() => fs.read(page)) ?? new Uint8Array()]),
  };
}
