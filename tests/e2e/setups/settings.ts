import {
  HANDLER_SHAPES,
  SERVER_SHAPES,
  SETTING_SHAPES,
} from "../../../checks/claude_code/shapes.ts";
import {
  bash,
  CANARY,
  hook,
  hookRan,
  json,
  modelWasSpared,
  SERVER,
  serverStarted,
  settings,
  TOUCH,
} from "./observe.ts";

/** Settings whose own sound hook shows whether the file was loaded at all. */
const withCanary = (value) =>
  settings({ ...value, hooks: { SessionStart: [{ hooks: [TOUCH] }], ...value.hooks } });
const TRUE = { type: "command", command: "true" };
const guard = (group, event = "PreToolUse") => withCanary({ hooks: { [event]: [group] } });
const servers = (value) => ({ ".mcp.json": json(value) });
const excluding = (value) => ({
  ...settings({ claudeMdExcludes: ["**/CLAUDE.md"], ...value }),
  "CLAUDE.md": CANARY,
});

/** A value that each shape refuses. */
const wrong = (shape) => shape === "a string" ? 4 : "word";
const nested = (key, value) =>
  key.split(".").reduceRight((inner, name) => ({ [name]: inner }), value);

export const SETTINGS = {
  "not-json": {
    works: hookRan,
    healthy: {
      ".claude/settings.json": `\ufeff${
        withCanary({})[".claude/settings.json"].replaceAll("\n", "\r\n")
      }`,
    },
    faulty: {
      "a comment": {
        ".claude/settings.json": `// Ours\n${withCanary({})[".claude/settings.json"]}`,
      },
    },
  },
  "settings-as-list": {
    works: hookRan,
    healthy: hook("Stop", TOUCH),
    faulty: { "around the object": settings([{ hooks: { Stop: [{ hooks: [TOUCH] }] } }]) },
  },
  "setting-shape": {
    works: hookRan,
    healthy: withCanary({
      aKeyOfNextYear: 1,
      permissions: { allow: ["Bash", 1], defaultMode: "default" },
      model: "sonnet",
      env: { COUNT: 1 },
      statusLine: TRUE,
      attribution: false,
      cleanupPeriodDays: 30,
    }),
    faulty: Object.fromEntries(
      Object.entries(SETTING_SHAPES).map((
        [key, shape],
      ) => [key, withCanary(nested(key, wrong(shape)))]),
    ),
  },
  "guard-shape": {
    works: hookRan,
    healthy: withCanary({
      hooks: { PreToolUse: [{ hooks: [{ ...TRUE, timeout: 5 }] }], NextYear: [TRUE] },
    }),
    faulty: {
      "a handler outside a list": guard(TRUE),
      "the same on PermissionRequest": guard(TRUE, "PermissionRequest"),
      "an event that is no list": withCanary({ hooks: { PreToolUse: { hooks: [TRUE] } } }),
      "a matcher that is no string": guard({ matcher: ["Bash"], hooks: [TRUE] }),
      "hooks that are no list": guard({ hooks: TRUE }),
      "no type": guard({ hooks: [{ command: "true" }] }),
      ...Object.fromEntries(
        ["command", "prompt", "agent", "http"].map((
          type,
        ) => [`a bare ${type} handler`, guard({ hooks: [{ type }] })]),
      ),
      ...Object.fromEntries(
        Object.entries(HANDLER_SHAPES).map((
          [key, shape],
        ) => [key, guard({ hooks: [{ ...TRUE, [key]: wrong(shape) }] })]),
      ),
    },
  },
  "hooks-as-list": {
    works: modelWasSpared,
    healthy: excluding({ hooks: [] }),
    faulty: { "a list of handlers": excluding({ hooks: [TRUE] }) },
  },
  "guard-outside-hooks": {
    works: hookRan,
    healthy: withCanary({ PreToolUse: [] }),
    faulty: { PreToolUse: withCanary({ PreToolUse: [{ hooks: [TRUE] }] }) },
  },
  "hook-shape": {
    works: hookRan,
    replies: [bash("echo")],
    healthy: hook("PostToolUse", TOUCH),
    faulty: {
      "a handler outside a list": settings({ hooks: { PostToolUse: [TOUCH] } }),
      "no type": hook("Stop", { command: TOUCH.command }),
    },
  },
  "hooks-as-text": {
    works: hookRan,
    healthy: hook("Stop", TOUCH),
    faulty: {
      "a path, as in a plugin": {
        ...settings({ hooks: "./hooks.json" }),
        "hooks.json": hook("Stop", TOUCH)[".claude/settings.json"],
      },
    },
  },
  "event-outside-hooks": {
    works: hookRan,
    healthy: hook("Stop", TOUCH),
    faulty: { Stop: settings({ Stop: [{ hooks: [TOUCH] }] }) },
  },
  "repeated-key": {
    works: hookRan,
    healthy: {
      ".claude/settings.json": `{"hooks": {"Stop": ${
        json([{ hooks: [TOUCH] }])
      }, "SessionEnd": []}}`,
    },
    faulty: {
      Stop: {
        ".claude/settings.json": `{"hooks": {"Stop": ${json([{ hooks: [TOUCH] }])}, "Stop": []}}`,
      },
    },
  },
  "relative-exclude": {
    works: modelWasSpared,
    healthy: excluding({}),
    faulty: { "CLAUDE.md": excluding({ claudeMdExcludes: ["CLAUDE.md"] }) },
  },
  "settings-above-launch-folder": {
    works: hookRan,
    cwd: "web",
    healthy: { "web/.claude/settings.json": withCanary({})[".claude/settings.json"] },
    faulty: { "the root's": { ...withCanary({}), "web/a.txt": "" } },
  },
  "servers-in-settings": {
    works: serverStarted,
    healthy: {
      ...settings({ mcpServers: { pantry: SERVER } }),
      ...servers({ mcpServers: { pantry: SERVER } }),
    },
    faulty: { "there alone": settings({ mcpServers: { pantry: SERVER } }) },
  },
  "servers-without-key": {
    works: serverStarted,
    healthy: servers({ mcpServers: { pantry: SERVER }, servers: { pantry: SERVER } }),
    faulty: {
      "VS Code's key": servers({ servers: { pantry: SERVER } }),
      "no key": servers({ pantry: SERVER }),
      "a list": servers({ mcpServers: [SERVER] }),
    },
  },
  "server-without-type": {
    works: serverStarted,
    healthy: servers({ mcpServers: { pantry: { type: "http", url: "http://127.0.0.1:1/" } } }),
    faulty: { "a url alone": servers({ mcpServers: { pantry: { url: "http://127.0.0.1:1/" } } }) },
  },
  "server-shape": {
    works: serverStarted,
    healthy: servers({ mcpServers: { pantry: { ...SERVER, env: { COUNT: "1" } } } }),
    faulty: Object.fromEntries(
      Object.entries(SERVER_SHAPES)
        .map((
          [key, shape],
        ) => [key, servers({ mcpServers: { pantry: { ...SERVER, [key]: wrong(shape) } } })]),
    ),
  },
};
