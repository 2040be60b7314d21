// Plays a client's part in a session: it sends events to the commands that hooks.json registers.

import { ok, same } from "./assert.ts";

const hooksOf = (plugin) => JSON.parse(Deno.readTextFileSync(`${plugin}/hooks/hooks.json`)).hooks;

export const CLAUDE_CODE = { CLAUDE_PROJECT_DIR: "/", CLAUDE_CODE_SESSION_ATTENDED: "1" };

/** An agent at work in a project. Each method returns what the model was told by it. */
export class Agent {
  fields = { session_id: crypto.randomUUID() };

  constructor(project, { env = CLAUDE_CODE, cwd = "", fields = {} } = {}) {
    Object.assign(this, { project, cwd, env: { CLAUDE_PLUGIN_ROOT: project.plugin, ...env } });
    Object.assign(this.fields, fields);
  }

  /** An agent whose first turn has begun. */
  static async start(project, options) {
    const agent = new Agent(project, options);
    await agent.prompt();
    return agent;
  }

  /** The hook's whole reply to an event. */
  async reply(event, fields = {}) {
    const group = hooksOf(this.project.plugin)[event]
      .find(({ matcher = "" }) => new RegExp(matcher).test(fields.tool_name));
    if (!group) return {};
    const stdin = JSON.stringify({ hook_event_name: event, ...this.fields, ...fields }) + "\n";
    const { bytes, stdout, stderr } = await this.project
      .exec(["/bin/sh", "-c", group.hooks[0].command], { cwd: this.cwd, env: this.env, stdin });
    ok(bytes.length < 4096, "the reply is under 4 KB");
    same(stderr, "");
    return JSON.parse(stdout || "{}");
  }

  async emit(event, fields) {
    const reply = await this.reply(event, fields);
    const told = reply.hookSpecificOutput?.additionalContext ?? "";
    const onlyContext = { hookSpecificOutput: { hookEventName: event, additionalContext: told } };
    same(reply, told ? onlyContext : {});
    return told;
  }

  prompt(prompt = "Go on.") {
    this.fields.prompt_id = crypto.randomUUID();
    return this.emit("UserPromptSubmit", { prompt });
  }

  async bash(command) {
    const { code } = await this.project.exec(["/bin/sh", "-c", command], {
      cwd: this.cwd,
      code: null,
    });
    const call = { tool_name: "Bash", tool_input: { command } };
    return this.emit(code === 0 ? "PostToolUse" : "PostToolUseFailure", call);
  }

  read(path) {
    return this.#touch("Read", path);
  }

  write(path, text) {
    this.project.write({ [path]: text });
    return this.#touch("Write", path);
  }

  edit(path, from, to) {
    this.project.write({ [path]: this.project.read(path).replaceAll(from, to) });
    return this.#touch("Edit", path);
  }

  stop(fields) {
    return this.emit("Stop", { stop_hook_active: false, ...fields });
  }

  compact() {
    return this.emit("PreCompact", { trigger: "auto" });
  }

  /** A new subagent, and what it was told at its start. */
  async subagent(project = this.project) {
    const fields = { ...this.fields, agent_id: crypto.randomUUID() };
    const child = new Agent(project, { env: this.env, fields });
    return [child, await child.emit("SubagentStart")];
  }

  #touch(tool_name, path) {
    const tool_input = { file_path: `${this.project.root}/${path}` };
    return this.emit("PostToolUse", { tool_name, tool_input });
  }
}
