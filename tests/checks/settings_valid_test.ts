import { includes, lacks, same } from "../support/assert.ts";
import { ADRS, checkedDocs, Project } from "../support/project.ts";
import { warningsIn } from "./findings.ts";

const FILE = ".claude/settings.json";

Deno.test("a wrong shape is named by its line, and none of the file is quoted", async () => {
  const text = `{
    "env": {"TOKEN": "s3cret", "list": [[], {}, [1, {"a": "]"}]]},
    "hooks": {"PreToolUse": [
      {"hooks": []},
      {"type": "command", "command": "s3cret"}
    ]},
    "permissions": {
      "allow": "s3cret"}}`;
  same(await warningsIn({ [FILE]: text }), [
    `${FILE}:8: permissions.allow is not a list, so Claude Code ignores the whole file; fix that value`,
    `${FILE}:5: the handler is not in a "hooks" list, so Claude Code ignores the whole file; fix that hook`,
  ]);
});

Deno.test("a broken hook that guards nothing is not said to take the file with it", async () => {
  const [warning] = await warningsIn({ [FILE]: '{"hooks": {"Stop": [{"type": "command"}]}}' });
  includes(warning, "never runs that hook");
});

Deno.test("an unknown key, event, type of handler or mode is no fault", async () => {
  const value = {
    nextYear: [1],
    permissions: { defaultMode: "nextYear" },
    hooks: { NextYear: 7, Stop: null, PreToolUse: [{ hooks: [{ type: "nextYear" }] }] },
  };
  same(await warningsIn({ [FILE]: JSON.stringify(value) }), []);
});

Deno.test("of a repeated key the line that is lost is named, and other repeats are left alone", async () => {
  const [warning] = await warningsIn({ [FILE]: '{"permissions": {\n"deny": [],\n"deny": []}}' });
  includes(warning, `${FILE}:2 `);
  same(await warningsIn({ [FILE]: '{"//": "a", "//": "b"}' }), []);
});

Deno.test("an empty mcpServers, and a plugin's list without that key, are no fault", async () => {
  const files = {
    [FILE]: '{"mcpServers": {}}',
    ".mcp.json": '{"pantry": {"command": "sh"}}',
    ".claude-plugin/plugin.json": "{}",
  };
  same(await warningsIn(files), []);
});

Deno.test("settings of any shape and depth never make a check fail", async () => {
  const deep = `${"[".repeat(3000)}${"]".repeat(3000)}`;
  for (
    const value of [
      "null",
      "7",
      '"a"',
      "[null]",
      '{"a": null}',
      '{"constructor": [{"hooks": 1}]}',
      deep,
    ]
  ) {
    const text = `{"hooks": ${value}, "mcpServers": ${value}, "statusLine": ${value}, "model": 1}`;
    includes(
      (await warningsIn({ [FILE]: text, ".mcp.json": text, ".claude/mcp.json": value })).join(),
      "model",
    );
  }
});

Deno.test("from a subfolder, only status says that the root's settings do not load", async () => {
  const project = new Project({ ...ADRS, ...checkedDocs(), [FILE]: "{}", "web/a.txt": "" });
  same((await project.hook({ cwd: "web" })).banner, "");
  includes(
    (await project.run("status", { cwd: "web" })).stdout,
    `${FILE} lies above the launch folder`,
  );
  lacks((await project.run("status")).stdout, "launch folder");
});

Deno.test("a handler outside its list is reported on the rarer events too", async () => {
  const hooks = { WorktreeCreate: [{ type: "command", command: "true" }] };
  const warnings = await warningsIn({ ".claude/settings.json": JSON.stringify({ hooks }) });
  includes(warnings.join(), 'is not in a "hooks" list');
});
