import { decode, editBytes, sameBytes } from "./encoding.ts";
import type { FileSystem } from "./file_system.ts";
import type { TextEdit } from "./text.ts";
import { UserError } from "./user_error.ts";

/**
 * One change to a project's files. `before` is what the file must still hold. `modeOf` is the file
 * that a new file's text comes from: it gives its mode, and git must see both or neither.
 */
export type FileChange =
  | { action: "write"; path: string; before?: Uint8Array; after: Uint8Array; modeOf?: string }
  | { action: "move"; path: string; from: string }
  | { action: "remove"; path: string; before: Uint8Array };

/** Changes that are made all together or not at all. */
export type EditPlan = FileChange[];

/** The refusal to touch a file that is no longer what was read. */
export function changedSinceRead(path: string): UserError {
  return new UserError(
    `${path} changed while cc-os was working; nothing was changed, so run it again`,
  );
}

/** Creates a file that must not exist yet, in the encoding and line ends of `like`. */
export function createFile(
  path: string,
  text: string,
  like: Uint8Array = new Uint8Array(),
): EditPlan {
  return [{
    action: "write",
    path,
    after: editBytes(like, [{ start: 0, end: decode(like).length, text }]),
  }];
}

/** Edits the file that was read as `text`, and moves it if `to` is another path. */
export function editFile(
  fs: FileSystem,
  path: string,
  text: string,
  edits: TextEdit[],
  to = path,
): EditPlan {
  const before = fs.read(path);
  if (decode(before) !== text) throw changedSinceRead(path);
  const after = edits.length > 0 ? editBytes(before, edits) : before;
  if (sameBytes(before, after)) {
    return to === path ? [] : [{ action: "move", path: to, from: path }];
  }
  if (to === path) return [{ action: "write", path, before, after }];
  return [{ action: "write", path: to, after, modeOf: path }, { action: "remove", path, before }];
}
