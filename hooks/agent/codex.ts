import type { Client } from "./client.ts";

const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Delete File|Move to): (.+)$/gm;

/** Codex, which edits by patches and reads only through its shell. */
export const codex: Client = {
  turnField: "turn_id",
  filesOf: (tool, { command }) =>
    tool === "apply_patch" && typeof command === "string"
      ? [...command.matchAll(PATCHED_FILE)].map(([, path]) => path.trim())
      : [],
  // Nothing tells an unattended run from an attended one.
  isAttended: () => false,
  // Added context fails a Stop hook there.
  handBack: (text) => ({ decision: "block", reason: text }),
  hasCommandOnPath: false,
};
