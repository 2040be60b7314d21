// The hook events that the rules know. Any other may be new, and is left alone.

/** One broken hook on these makes the client drop the whole file, and not just that hook. */
export const GUARD_EVENTS = ["PreToolUse", "PermissionRequest"];

/** Their matcher is tested against a tool's name. */
export const TOOL_EVENTS = [...GUARD_EVENTS, "PostToolUse", "PostToolUseFailure"];

/** These have no one tool call for an `if` to test. */
export const TOOLLESS_EVENTS = [
  "SessionStart",
  "SessionEnd",
  "UserPromptSubmit",
  "PostToolBatch",
  "Stop",
];

/** Every event that is known. */
export const EVENTS = [
  ...TOOL_EVENTS,
  ...TOOLLESS_EVENTS,
  "SubagentStart",
  "SubagentStop",
  "PreCompact",
  "PostCompact",
  "Notification",
];
