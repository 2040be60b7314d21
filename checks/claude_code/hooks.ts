import type { FileSystem } from "../../project/file_system.ts";
import { asObject, type JsonObject, type JsonPath } from "../../project/json.ts";
import type { Place } from "./finding.ts";
import type { JsonFile } from "./json_file.ts";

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

/** The events that the rules know. Any other may be new, and is left alone. */
export const EVENTS = [
  ...TOOL_EVENTS,
  ...TOOLLESS_EVENTS,
  ...(
    "SubagentStart SubagentStop PreCompact PostCompact Notification Setup StopFailure TaskCreated " +
    "TaskCompleted TeammateIdle ConfigChange CwdChanged FileChanged InstructionsLoaded " +
    "WorktreeCreate WorktreeRemove Elicitation ElicitationResult PermissionDenied"
  ).split(" "),
];

/** One handler of a hook, or the status line. */
export interface Hook {
  fs: FileSystem;
  /** The folder that the settings file sets up. */
  folder: string;
  /** What `$CLAUDE_PROJECT_DIR` names when it runs. */
  projectDir: string;
  /** "" for the status line. */
  event: string;
  matcher: unknown;
  handler: JsonObject;
  /** What it runs, as shell text. "" when it runs nothing, or not through a POSIX shell. */
  command: string;
  /** The place of a key of the handler, or of the "matcher" beside it. */
  at(key: string, subject?: string): Place[];
}

function shellText({ type = "command", command, args, shell = "bash" }: JsonObject): string {
  if (type !== "command" || typeof command !== "string" || shell !== "bash") return "";
  // With `args` there is no shell: each is one word.
  return Array.isArray(args)
    ? [command, ...args].map((word) => JSON.stringify(word)).join(" ")
    : command;
}

/** The hooks in a settings file of any shape, for a session that starts in `launchFolder`. */
export function hooksIn({ fs, folder, file, value, at }: JsonFile, launchFolder: string): Hook[] {
  // The root's personal settings load from a subfolder too, and then count from there.
  const projectDir = file.endsWith(".local.json") ? launchFolder : folder;
  const hook = (event: string, matcher: unknown, handler: JsonObject, path: JsonPath): Hook => ({
    fs,
    folder,
    projectDir,
    event,
    matcher,
    handler,
    command: shellText(handler),
    at: (key, subject) => [{ ...at(...key === "matcher" ? path.slice(0, 3) : path, key), subject }],
  });
  const listed = (list: unknown): JsonObject[] => Array.isArray(list) ? list.map(asObject) : [];
  return [
    ...Object.entries(asObject(value.hooks)).flatMap(([event, groups]) =>
      listed(groups).flatMap(({ matcher, hooks }, group) =>
        listed(hooks).map((handler, index) =>
          hook(event, matcher, handler, ["hooks", event, group, "hooks", index])
        )
      )
    ),
    hook("", undefined, asObject(value.statusLine), ["statusLine"]),
  ];
}
