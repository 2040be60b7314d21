// The real Claude Code client, talking to a mock of the model on loopback.

import { ok } from "../support/assert.ts";
import { ENV, Project, SOURCE } from "../support/project.ts";

const CLAUDE = Deno.env.get("CC_OS_CLAUDE");
ok(CLAUDE, "set CC_OS_CLAUDE to the path of the claude binary");
ok(
  Deno.networkInterfaces().every(({ name }) => name === "lo"),
  "run this with no network: deno task test:e2e",
);

const EVENTS = [
  {
    type: "message_start",
    message: {
      id: "m",
      role: "assistant",
      model: "mock",
      content: [],
      usage: { input_tokens: 1, output_tokens: 1 },
    },
  },
  { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
  { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "ok" } },
  { type: "content_block_stop", index: 0 },
  { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 1 } },
  { type: "message_stop" },
].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");

/** A clone of the committed sources, as a user would have it. */
export function clone() {
  const folder = new Project({}, { git: false });
  folder.git("-c", "safe.directory=*", "clone", "-q", `file://${SOURCE}`, "cc-os");
  return `${folder.root}/cc-os`;
}

/** One user, with a home folder of their own. */
export class Client {
  home = new Project({}, { git: false });

  constructor(env = {}) {
    this.env = {
      HOME: this.home.root,
      ANTHROPIC_AUTH_TOKEN: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      ...env,
    };
    this.env.PATH ??= `${Deno.execPath().replace(/\/[^/]*$/, "")}:${ENV.PATH}`;
    this.env.CC_OS_DENO = "";
  }

  async claude(args, project = this.home, env = {}) {
    return (await project.exec([CLAUDE, ...args], { env: { ...this.env, ...env } })).stdout;
  }

  /** Starts a session. Returns each hook's output, and all that was sent to the model. */
  async session(project, prompt = "hi") {
    let sent = "";
    const server = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      async (request) => {
        sent += await request.text();
        return new Response(EVENTS, { headers: { "content-type": "text/event-stream" } });
      },
    );
    try {
      const env = { ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.addr.port}` };
      const stream = await this.claude(
        ["-p", prompt, "--output-format", "stream-json", "--verbose"],
        project,
        env,
      );
      const events = stream.trim().split("\n").map((line) => JSON.parse(line));
      return {
        hooks: events.filter(({ subtype }) => subtype === "hook_response").map(({ stdout }) =>
          stdout
        ),
        sent,
      };
    } finally {
      await server.shutdown();
    }
  }
}
