import { decode } from "../encoding.ts";
import { type FileSystem, unlessUnreadable } from "../file_system.ts";
import { UserError } from "../user_error.ts";

const FENCES_AND_MARKERS = /^(?:[ \t]*(`{3,}|~{3,})(.*)|(<{7,}|>{7,})(?: .*)?)$/gm;

/**
 * Where a file has a pair of git's conflict markers. A pair in a code fence may be the sample of a
 * page about git, so only git can tell whether that one is a conflict.
 */
export function conflictIn(fs: FileSystem, path: string): "in prose" | "in a fence" | undefined {
  if (fs.stat(path)?.kind !== "file") return undefined;
  const text = unlessUnreadable(() => decode(fs.read(path))) ?? "";
  if (!text.includes("<<<<<<<")) return undefined;
  let found: "in a fence" | undefined;
  let opened: "in prose" | "in a fence" | undefined;
  let fence: string | undefined;
  for (const [, run, info, marker] of text.matchAll(FENCES_AND_MARKERS)) {
    if (run && !fence) fence = info.includes("`") ? undefined : run;
    else if (run?.startsWith(fence!) && info.trim() === "") fence = undefined;
    else if (marker?.[0] === "<") opened = fence ? "in a fence" : "in prose";
    else if (marker && opened === "in prose") return opened;
    else if (marker && opened) found = "in a fence";
  }
  return found;
}

/** The refusal to touch a file whose merge is not finished. */
export function inConflict(path: string): UserError {
  return new UserError(`${path} has conflict markers; resolve the conflict first`);
}
