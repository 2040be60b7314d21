import { asObject } from "../../project/json.ts";
import { child } from "../../project/path.ts";
import type { Rule } from "./finding.ts";
import type { JsonFile } from "./json_file.ts";
import { misfits, placesOf, SERVER_SHAPES } from "./shapes.ts";

const serversIn = (list: JsonFile): [string, unknown][] =>
  Object.entries(asObject(list.value.mcpServers));

/** What Claude Code drops of an `.mcp.json` that parses. */
export const SERVER_RULES: Rule<JsonFile>[] = [
  {
    name: "servers-without-key",
    fault: 'has no "mcpServers" object',
    effect: "starts none of its servers",
    remedy: "put them in one, by name",
    find({ fs, folder, value, at }) {
      const key = Object.keys(value).find((key) =>
        key === "servers" || asObject(value[key]).command || asObject(value[key]).url
      );
      if (value.mcpServers !== undefined) {
        return Array.isArray(value.mcpServers) && value.mcpServers.length > 0
          ? [at("mcpServers")]
          : [];
      }
      // A plugin's own list may do without the key.
      return key && !fs.stat(child(folder, ".claude-plugin")) ? [at(key)] : [];
    },
  },
  {
    name: "server-without-type",
    fault: "has a server with a url and no type",
    effect: "skips that server",
    remedy: 'add "type": "http"',
    find: (list) =>
      serversIn(list).flatMap(([name, server]) => {
        const { url, type, command } = asObject(server);
        return url && !type && !command ? list.at("mcpServers", name) : [];
      }),
  },
  {
    name: "server-shape",
    fault: "%",
    effect: "skips that server",
    remedy: "fix that value",
    find: (list) =>
      serversIn(list).filter(([, server]) => (asObject(server).type ?? "stdio") === "stdio")
        .flatMap(([name, server]) =>
          placesOf(list, misfits(server, SERVER_SHAPES, ["mcpServers", name]))
        ),
  },
];
