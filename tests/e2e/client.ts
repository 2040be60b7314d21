// The real Claude Code client, talking to a mock of the model on loopback.

import { ok } from "../support/assert.ts";
import { ENV, Project, SOURCE } from "../support/project.ts";
import { mockModel } from "./mock_model.ts";

const CLAUDE = Deno.env.get("CC_OS_CLAUDE");
ok(CLAUDE, "set CC_OS_CLAUDE to the path of the claude binary");
ok(
  Deno.networkInterfaces().every(({ name }) => name === "lo"),
  "run this with no network: deno task test:e2e",
);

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

  async claude(args, project = this.home, env = {}, cwd = "") {
    return (await project.exec([CLAUDE, ...args], { cwd, env: { ...this.env, ...env } })).stdout;
  }

  /**
   * Runs one prompt in the folder `cwd`, against a model that gives `replies` (see `mockModel`).
   * Returns each SessionStart hook's output, all that was `sent` to the model, the same as one JSON
   * text for each of the `requests`, the printed `answer`, and all the client's `events`.
   */
  async session(project, prompt = "hi", { replies = [], args = [], env = {}, cwd = "" } = {}) {
    const model = mockModel(replies);
    try {
      const stream = await this.claude(
        ["-p", prompt, "--output-format", "stream-json", "--verbose", ...args],
        project,
        { ANTHROPIC_BASE_URL: model.url, ...env },
        cwd,
      );
      const events = stream.trim().split("\n").map((line) => JSON.parse(line));
      return {
        hooks: events.filter(({ subtype }) => subtype === "hook_response").map(({ stdout }) =>
          stdout
        ),
        sent: model.sent,
        requests: model.requests,
        answer: events.findLast(({ type }) => type === "result")?.result,
        events,
      };
    } finally {
      await model.close();
    }
  }
}
