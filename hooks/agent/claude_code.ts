import { addContext, type Client } from "./client.ts";

/** Claude Code. */
export const claudeCode: Client = {
  turnField: "prompt_id",
  filesOf: (tool, { file_path, notebook_path }) =>
    tool.startsWith("mcp__")
      ? []
      : [file_path, notebook_path].filter((path): path is string => typeof path === "string"),
  // A version that does not say who attends still tells a script by its entry point.
  isAttended: ({ attended, entrypoint }) =>
    attended === undefined ? entrypoint?.startsWith("sdk") === false : attended === "1",
  handBack: (text) => addContext("Stop", text),
  hasCommandOnPath: true,
};
