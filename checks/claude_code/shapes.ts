// The shapes that Claude Code insists on. What is not listed here may have any.

import { asObject, type JsonObject, type JsonPath } from "../../project/json.ts";
import type { Place } from "./finding.ts";
import type { JsonFile } from "./json_file.ts";

/** A value that lacks its shape, with words for what it is and what it should be. */
interface Misfit {
  path: JsonPath;
  what: string;
  wanted: string;
}

const isObject = (value: unknown): value is JsonObject => asObject(value) === value;
const isString = (value: unknown): boolean => typeof value === "string";

const SHAPES = {
  "a string": isString,
  "a list": Array.isArray,
  "a list of strings": (value: unknown) => Array.isArray(value) && value.every(isString),
  "an object": isObject,
  "an object of strings": (value: unknown) =>
    isObject(value) && Object.values(value).every(isString),
  "true or false": (value: unknown) => typeof value === "boolean",
  "a number above 0": (value: unknown) => typeof value === "number" && value > 0,
  '{"type": "command", "command": …}': (value: unknown) =>
    isObject(value) && isString(value.type) && isString(value.command),
};

/** The shape of each key, should it be there. A dot leads into an object. */
export type Shapes = Record<string, keyof typeof SHAPES>;

/** A settings file is dropped whole when one of these has another shape. */
export const SETTING_SHAPES: Shapes = {
  "permissions": "an object",
  "permissions.allow": "a list",
  "permissions.ask": "a list",
  "permissions.deny": "a list",
  "permissions.additionalDirectories": "a list of strings",
  "permissions.defaultMode": "a string",
  "permissions.disableBypassPermissionsMode": "a string",
  "model": "a string",
  "outputStyle": "a string",
  "language": "a string",
  "env": "an object",
  "sandbox": "an object",
  "enabledPlugins": "an object",
  "statusLine": '{"type": "command", "command": …}',
  "attribution.commit": "a string",
  "claudeMdExcludes": "a list of strings",
  "cleanupPeriodDays": "a number above 0",
  "includeCoAuthoredBy": "true or false",
  "enableAllProjectMcpServers": "true or false",
  "alwaysThinkingEnabled": "true or false",
  "disableAllHooks": "true or false",
};

/** A server in `.mcp.json` is skipped when one of these has another shape. */
export const SERVER_SHAPES: Shapes = {
  command: "a string",
  args: "a list of strings",
  env: "an object of strings",
};

/** The same for a hook's handler. */
export const HANDLER_SHAPES: Shapes = {
  command: "a string",
  args: "a list of strings",
  if: "a string",
  timeout: "a number above 0",
  async: "true or false",
};

/** What a handler of each type cannot do without. A type that is not listed may be a new one. */
const HANDLER_NEEDS = new Map([
  ["command", "command"],
  ["prompt", "prompt"],
  ["agent", "prompt"],
  ["http", "url"],
]);

/** The keys of `value`, which lies at `path`, that lack their shape. */
export function misfits(value: unknown, shapes: Shapes, path: JsonPath = []): Misfit[] {
  return Object.entries(shapes).flatMap(([what, wanted]) => {
    const keys = what.split(".");
    const found = keys.reduce((outer, key) => asObject(outer)[key], value);
    return found === undefined || SHAPES[wanted](found)
      ? []
      : { path: [...path, ...keys], what, wanted };
  });
}

/** Where misfits lie in their file. The words are this module's, never the user's. */
export function placesOf({ at }: JsonFile, found: Misfit[]): Place[] {
  return found.map(({ path, what, wanted }) => ({
    ...at(...path),
    words: `${what} is not ${wanted}`,
  }));
}

function handlerMisfits(handler: unknown, path: JsonPath): Misfit[] {
  const { type } = asObject(handler);
  const needed = typeof type === "string" ? HANDLER_NEEDS.get(type) : "type";
  return needed && asObject(handler)[needed] === undefined
    ? [{ path, what: "the handler", wanted: `an object with "${needed}"` }]
    : misfits(handler, HANDLER_SHAPES, path);
}

/** What is out of shape in the hooks of one event. */
export function hookMisfits(event: string, groups: unknown): Misfit[] {
  const path = ["hooks", event];
  if (groups === null) return [];
  if (!Array.isArray(groups)) return [{ path, what: "the event", wanted: "a list" }];
  return groups.flatMap((group, at) => {
    const { hooks } = asObject(group);
    if (hooks === undefined) {
      return { path: [...path, at], what: "the handler", wanted: 'in a "hooks" list' };
    }
    return [
      ...misfits(group, { matcher: "a string", hooks: "a list" }, [...path, at]),
      ...(Array.isArray(hooks) ? hooks : [])
        .flatMap((handler, index) => handlerMisfits(handler, [...path, at, "hooks", index])),
    ];
  });
}
