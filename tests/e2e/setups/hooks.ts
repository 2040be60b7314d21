import { bash, hook, hookRan, json, SCRIPT, TOUCH } from "./observe.ts";

const matching = (matcher) => hook("PreToolUse", TOUCH, matcher);
const each = (keys, files) => Object.fromEntries(keys.map((key) => [key, files(key)]));
/** A file in bin/ gets its execute bit. */
const running = (command, files, args) => ({
  ...hook("Stop", { type: "command", command, args }),
  ...files,
});
const AT_ROOT = '"$CLAUDE_PROJECT_DIR"';

/** A server with the one tool `list`, which gives every request the same answer. */
const PANTRY = {
  ".mcp.json": json({ mcpServers: { pantry: { command: "sh", args: ["pantry.sh"] } } }),
  "pantry.sh": String.raw`while read -r request; do
    printf '%s\n' "$request" | sed -n 's/.*"id":\([0-9]*\).*/{"jsonrpc":"2.0","id":\1,"result":${
    JSON.stringify({
      protocolVersion: "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "pantry", version: "1" },
      tools: [{ name: "list", inputSchema: { type: "object" } }],
      content: [],
    })
  }}/p'
  done`,
};

const personal = (command) => ({
  ".claude/settings.local.json": running(command)[".claude/settings.json"],
  "a.sh": SCRIPT,
  "web/b.sh": SCRIPT,
});

export const HOOKS = {
  "dead-matcher": [{
    works: hookRan,
    replies: [bash("echo hi")],
    healthy: matching("Edit, Bash"),
    faulty: each(
      ["Bash(echo:*)", "Bash(echo*)", "Bash(*)", "bash", "Edit Bash", "*.ts", 'tool == "Bash"'],
      matching,
    ),
  }, {
    works: hookRan,
    replies: [bash("sleep 1"), { tool: "mcp__pantry__list", input: {} }],
    healthy: { ...PANTRY, ...matching("mcp__pantry__.*") },
    faulty: { "a server's name": { ...PANTRY, ...matching("mcp__pantry") } },
  }],
  "partly-dead-matcher": {
    works: hookRan,
    replies: [bash("echo hi")],
    healthy: matching("(Edit|Write)|Bash(Output)?"),
    faulty: each(["Edit|Bash(echo:*)"], matching),
  },
  "if-without-tool": {
    works: hookRan,
    replies: [bash("echo hi")],
    healthy: hook("PreToolUse", { ...TOUCH, if: "Bash(echo *)" }),
    faulty: each(
      ["SessionStart", "SessionEnd", "UserPromptSubmit", "PostToolBatch", "Stop"],
      (event) => hook(event, { ...TOUCH, if: "Bash(echo *)" }),
    ),
  },
  "variable-in-args": [{
    works: hookRan,
    healthy: running("sh", { "a.sh": SCRIPT }, ["${CLAUDE_PROJECT_DIR}/a.sh"]),
    faulty: { "no braces": running("sh", { "a.sh": SCRIPT }, ["$CLAUDE_PROJECT_DIR/a.sh"]) },
  }, {
    works: hookRan,
    healthy: running("sh", {}, ["-c", 'touch "$PWD/ran"']),
    faulty: { "another variable": running("touch", {}, ["${PWD}/ran"]) },
  }],
  "script-not-executable": {
    works: hookRan,
    healthy: running(`chmod +x ${AT_ROOT}/a.sh && ${AT_ROOT}/a.sh`, { "a.sh": SCRIPT }),
    faulty: { "run directly": running(`${AT_ROOT}/a.sh`, { "a.sh": SCRIPT }) },
  },
  "script-missing": {
    works: hookRan,
    healthy: running(`cd ${AT_ROOT} && cp a.sh b.sh && sh b.sh`, { "a.sh": SCRIPT }),
    faulty: { "under another name": running(`sh ${AT_ROOT}/b.sh`, { "a.sh": SCRIPT }) },
  },
  "script-crlf": {
    works: hookRan,
    healthy: running(`sh ${AT_ROOT}/bin/a.sh`, { "bin/a.sh": SCRIPT.replace("\n", "\r\n") }),
    faulty: {
      "run directly": running(`${AT_ROOT}/bin/a.sh`, { "bin/a.sh": SCRIPT.replace("\n", "\r\n") }),
    },
  },
  "script-only-at-root": {
    works: hookRan,
    cwd: "web",
    healthy: personal(`sh ${AT_ROOT}/b.sh`),
    faulty: { "from a subfolder": personal(`sh ${AT_ROOT}/a.sh`) },
  },
  "script-relative": {
    works: hookRan,
    replies: [bash("cd bin")],
    healthy: running(`${AT_ROOT}/bin/a.sh`, { "bin/a.sh": SCRIPT }),
    faulty: { "after a cd": running("bin/a.sh", { "bin/a.sh": SCRIPT }) },
  },
};
