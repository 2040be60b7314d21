import { asObject, jsonLines } from "../../project/json.ts";
import { EVENTS, GUARD_EVENTS } from "./hooks.ts";
import type { Place, Rule } from "./finding.ts";
import { holdsUnreadServers, type JsonFile } from "./json_file.ts";
import { hookMisfits, misfits, placesOf, SETTING_SHAPES } from "./shapes.ts";

const WHOLE_FILE = "ignores the whole file";

function brokenHooks(settings: JsonFile, events: string[]): Place[] {
  const hooks = Object.entries(asObject(settings.value.hooks)).filter(([event]) =>
    events.includes(event)
  );
  return placesOf(settings, hooks.flatMap(([event, groups]) => hookMisfits(event, groups)));
}

function strayEvents({ value, at }: JsonFile, events: string[]): Place[] {
  return events.filter((event) => Array.isArray(value[event]) && value[event].length > 0).map((
    event,
  ) => at(event));
}

/** The first of two equal keys among hooks and permissions, as a merge of two branches leaves. */
function repeatedKeys({ file, text, value }: JsonFile): Place[] {
  const keysIn = (json: string): number => json.split(/"\s*:/).length;
  if (keysIn(text) === keysIn(JSON.stringify(value))) return [];
  const lines = new Map<string, number>();
  for (const { path, line } of jsonLines(text)) {
    if (path.length > 2 || !["hooks", "permissions"].includes(String(path[0]))) continue;
    const earlier = lines.get(path.join("\n"));
    if (earlier) return [{ file, line: earlier }];
    lines.set(path.join("\n"), line);
  }
  return [];
}

const OTHER_EVENTS = EVENTS.filter((event) => !GUARD_EVENTS.includes(event));

/** What Claude Code drops of a settings file that parses. */
export const SETTINGS_RULES: Rule<JsonFile>[] = [
  {
    name: "settings-as-list",
    fault: "holds a list",
    effect: WHOLE_FILE,
    remedy: "make it one object",
    find: ({ text, at }) => /^\s*\[\s*[^\s\]]/.test(text) ? [at()] : [],
  },
  {
    name: "setting-shape",
    fault: "%",
    effect: WHOLE_FILE,
    remedy: "fix that value",
    find: (settings) => placesOf(settings, misfits(settings.value, SETTING_SHAPES)),
  },
  {
    name: "guard-shape",
    fault: "%",
    effect: WHOLE_FILE,
    remedy: "fix that hook",
    find: (settings) => brokenHooks(settings, GUARD_EVENTS),
  },
  {
    name: "hooks-as-list",
    fault: 'has a list for "hooks"',
    effect: WHOLE_FILE,
    remedy: "make it an object with a key for each event",
    find: ({ value: { hooks }, at }) =>
      Array.isArray(hooks) && hooks.length > 0 ? [at("hooks")] : [],
  },
  {
    name: "guard-outside-hooks",
    fault: 'has an event outside "hooks"',
    effect: WHOLE_FILE,
    remedy: "move it in",
    find: (settings) => strayEvents(settings, GUARD_EVENTS),
  },
  {
    name: "hook-shape",
    fault: "%",
    effect: "never runs that hook",
    remedy: "fix it",
    find: (settings) => brokenHooks(settings, OTHER_EVENTS),
  },
  {
    name: "hooks-as-text",
    fault: 'has a string for "hooks"',
    effect: "runs no hook",
    remedy: "make it an object with a key for each event",
    find: ({ value: { hooks }, at }) => typeof hooks === "string" && hooks ? [at("hooks")] : [],
  },
  {
    name: "event-outside-hooks",
    fault: 'has an event outside "hooks"',
    effect: "never runs its hooks",
    remedy: "move it in",
    find: (settings) => strayEvents(settings, OTHER_EVENTS),
  },
  {
    name: "repeated-key",
    fault: "has a key that comes again below",
    effect: "reads only the later one",
    remedy: "merge the two",
    find: repeatedKeys,
  },
  {
    name: "servers-in-settings",
    fault: "holds mcpServers",
    effect: "does not start them",
    remedy: "move them to .mcp.json",
    find: (settings) => holdsUnreadServers(settings) ? [settings.at("mcpServers")] : [],
  },
  {
    name: "relative-exclude",
    fault: "has a relative pattern in claudeMdExcludes",
    effect: "excludes nothing by it",
    remedy: "start it with **/",
    isRemark: true,
    find: ({ value, at }) =>
      (Array.isArray(value.claudeMdExcludes) ? value.claudeMdExcludes : []).flatMap((
        pattern,
        index,
      ) =>
        typeof pattern === "string" && /^(?!\w:)[\w.]/.test(pattern)
          ? at("claudeMdExcludes", index)
          : []
      ),
  },
];
