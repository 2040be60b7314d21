// The real Codex CLI, talking to a mock of the model on loopback.

import { encode } from "../../project/encoding.ts";
import { ok } from "../support/assert.ts";
import { ENV, Project } from "../support/project.ts";
import { tool } from "./tools.ts";

const CONFIG = ".codex/config.toml";
const CODEX = tool("CC_OS_CODEX");
ok(
  Deno.networkInterfaces().every(({ name }) => name === "lo"),
  "run this with no network: deno task test:e2e",
);

function outputItem(reply, id) {
  if (reply.patch) {
    return { type: "custom_tool_call", call_id: id, name: "apply_patch", input: reply.patch };
  }
  if (reply.shell) {
    const input = JSON.stringify({ cmd: reply.shell, login: false, yield_time_ms: 30_000 });
    return { type: "function_call", call_id: id, name: "exec_command", arguments: input };
  }
  return {
    type: "message",
    id,
    role: "assistant",
    content: [{ type: "output_text", text: reply }],
  };
}

/** All the text in a value of any shape. */
function textOf(value) {
  return typeof value === "object" ? Object.values(value ?? {}).map(textOf).join("\n") : `${value}`;
}

/** Serves `replies` in order, and then "ok". The text of each request is added to `requests`. */
function mockModel(replies, requests) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (!request.url.endsWith("/v1/responses")) return new Response(null, { status: 404 });
    const turn = requests.push(textOf((await request.json()).input));
    const item = outputItem(replies[turn - 1] ?? "ok", `id_${turn}`);
    const events = [
      { type: "response.created", response: { id: `response_${turn}` } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id: `response_${turn}` } },
    ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    return new Response(events.join(""), { headers: { "content-type": "text/event-stream" } });
  });
}

/** One user of Codex, with a home folder of their own. */
export class Codex {
  home = new Project({ [CONFIG]: "" }, { git: false });
  env = {
    HOME: this.home.root,
    PATH: `${Deno.execPath().replace(/\/[^/]*$/, "")}:${ENV.PATH}`,
    CC_OS_DENO: "",
  };

  codex(args, project = this.home, options = {}) {
    return project.exec([CODEX, ...args], { ...options, env: { ...this.env, ...options.env } });
  }

  /** Installs the four plugins from a checkout, and trusts their hooks as a user would. */
  async install(checkout) {
    await this.codex(["plugin", "marketplace", "add", checkout]);
    for (const name of ["cc-os", "os-status", "os-adr", "os-doc-hygiene"]) {
      await this.codex(["plugin", "add", `${name}@cc-os`]);
    }
    const trust = (await this.#hooks()).map(({ key, currentHash }) => {
      const [hook, content] = currentHash.split("/");
      return `\n[hooks.state."${key}"]\ntrusted_hash = "${hook}"\n` +
        `trusted_content_hash = "${content}"\n`;
    });
    this.home.write({ [CONFIG]: this.home.read(CONFIG) + trust.join("") });
  }

  /** The hooks that Codex knows of, which only its app server lists. */
  async #hooks() {
    const options = { env: this.env, stdin: "piped", stderr: "null" };
    const server = this.home.command([CODEX, "app-server"], options).spawn();
    const stdin = server.stdin.getWriter();
    const messages = [
      { id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } },
      { method: "initialized" },
      { id: 2, method: "hooks/list", params: { cwds: [this.home.root] } },
    ];
    await stdin.write(encode(messages.map((each) => `${JSON.stringify(each)}\n`).join("")));
    let output = "";
    let answer;
    for await (const text of server.stdout.pipeThrough(new TextDecoderStream())) {
      output += text;
      // The server ends when its input does, so that stays open until the answer has come.
      if (!answer && (answer = output.match(/^\{"id":2,.*\n/m))) await stdin.close();
    }
    await server.status;
    return JSON.parse(answer[0]).result.data[0].hooks;
  }

  /**
   * Runs one prompt in the folder `cwd`, in Codex's sandbox. Each of the model's `replies` is text,
   * `{ shell }` or `{ patch }`. Returns the text of the `requests` to the model, and how each of
   * the `hooks` ended, such as "Stop Completed".
   */
  async session(project, prompt = "hi", { replies = [], cwd = "" } = {}) {
    const requests = [];
    const server = mockModel(replies, requests);
    const url = `http://127.0.0.1:${server.addr.port}`;
    this.home.write({
      ".codex/mock.config.toml": `model_provider = "mock"\n[model_providers.mock]\n` +
        `name = "mock"\nbase_url = "${url}/v1"\nwire_api = "responses"\n`,
    });
    try {
      const args = ["exec", "--profile", "mock", "--sandbox", "workspace-write", prompt];
      const { stderr } = await this.codex(args, project, { cwd, env: { HTTPS_PROXY: url } });
      return { requests, hooks: stderr.match(/(?<=^hook: )\w+ \w+/gm) ?? [] };
    } finally {
      await server.shutdown();
    }
  }
}
