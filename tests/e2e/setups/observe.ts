// How a set-up shows whether Claude Code took it in. Each has a canary that is one of these.

/** A word for the model to be sent. */
export const CANARY = "Canary7";
/** A handler that leaves a file behind. */
export const TOUCH = { type: "command", command: 'touch "$CLAUDE_PROJECT_DIR/ran"' };
export const SCRIPT = `#!/bin/sh\n${TOUCH.command}\n`;
export const SERVER = { command: "sh", args: ["-c", "true"] };

export const hookRan = ({ project, cwd }) => project.has(`./${cwd}/ran`);
export const modelHeard = ({ sent }) => sent.includes(CANARY);
export const modelWasSpared = (session) => !modelHeard(session);
export const serverStarted = ({ events }) =>
  events.find(({ subtype }) => subtype === "init").mcp_servers.length > 0;

export const json = (value) => JSON.stringify(value, null, 2);
export const settings = (value) => ({ ".claude/settings.json": json(value) });
export const hook = (event, handler, matcher) =>
  settings({ hooks: { [event]: [{ matcher, hooks: [handler] }] } });
export const bash = (command) => ({ tool: "Bash", input: { command } });
