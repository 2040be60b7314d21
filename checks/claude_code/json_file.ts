import { type FileSystem, tryReadText } from "../../project/file_system.ts";
import {
  asObject,
  jsonLines,
  type JsonObject,
  type JsonPath,
  parseJson,
} from "../../project/json.ts";
import { child } from "../../project/path.ts";
import type { Place } from "./finding.ts";

/** A settings file or a server list that parses. */
export interface JsonFile {
  fs: FileSystem;
  /** The root or the launch folder, whichever this file sets up. */
  folder: string;
  file: string;
  text: string;
  value: JsonObject;
  /** The place of the value at `path`. Of a repeated key, the last one is meant. */
  at(...path: JsonPath): Place;
}

/** Each of `names` in the project root and in the launch folder, with that folder. */
export function setupFiles(
  launchFolder: string,
  names: string[],
): { folder: string; file: string }[] {
  return [...new Set(["", launchFolder])]
    .flatMap((folder) => names.map((name) => ({ folder, file: child(folder, name) })));
}

/** Those of the `setupFiles` that exist and parse. */
export function readJsonFiles(fs: FileSystem, launchFolder: string, names: string[]): JsonFile[] {
  return setupFiles(launchFolder, names).flatMap(({ folder, file }) => {
    const text = tryReadText(fs, file);
    const parsed = parseJson(text);
    if (text === undefined || parsed === undefined) return [];
    let lines: Map<string, number> | undefined;
    const at = (...path: JsonPath): Place => {
      lines ??= new Map(jsonLines(text).map(({ path, line }) => [path.join("\n"), line]));
      return {
        file,
        line: lines.get(path.join("\n")) ?? 1,
        isOnlyLine: !text.trim().includes("\n"),
      };
    };
    return { fs, folder, file, text, value: asObject(parsed), at };
  });
}

/** Whether a file lists a server that the `.mcp.json` of its folder, where they are read, lacks. */
export function holdsUnreadServers({ fs, folder, value }: JsonFile): boolean {
  const names = Object.keys(asObject(value.mcpServers));
  if (names.length === 0) return false;
  const read = asObject(
    asObject(parseJson(tryReadText(fs, child(folder, ".mcp.json")))).mcpServers,
  );
  return names.some((name) => !Object.hasOwn(read, name));
}
