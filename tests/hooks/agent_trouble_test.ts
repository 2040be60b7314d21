// Whatever happens, the agent's hook only adds context, and writes only its own state.

import { PRESENT_NOTE } from "../../adr/notes.ts";
import { readableUntil } from "../../hooks/agent/context.ts";
import { disk } from "../../project/disk.ts";
import { Agent, CLAUDE_CODE } from "../support/agent.ts";
import { includes, lacks, ok, same, throws } from "../support/assert.ts";
import { record } from "../support/decisions.ts";
import { ADRS, filesIn, IS_COMPILED, Project } from "../support/project.ts";

const FILES = { "README.md": "[a](a.md)\n", "a.md": "# A\n" };
const linked = (files = {}) => new Project({ ...FILES, ...files }).commit();
const breakLink = async (project, options) => (await Agent.start(project, options)).bash("rm a.md");

Deno.test("a setting or a variable turns the hook off", async () => {
  includes(await breakLink(linked({ ".cc-os/config": "hooks.disabled = decisions\n" })), "a.md");
  same(await breakLink(linked({ ".cc-os/config": "hooks.disabled = Stale-Docs\n" })), "");
  same(await breakLink(linked(), { env: { ...CLAUDE_CODE, CC_OS_DISABLE: "1" } }), "");
});

Deno.test("a word that a hook's setting does not take is reported", async () => {
  const project = linked({ ".cc-os/config": "hooks.hand_back = often\n" });
  includes((await project.run("check")).stderr, "config:1", "attended, always, never");
});

Deno.test("outside git only a subagent's note is given, and nothing is written", async () => {
  const project = new Project({ ...FILES, ...ADRS }, { git: false });
  const agent = await Agent.start(project);
  same([await agent.bash("rm a.md"), (await agent.subagent())[1]], ["", PRESENT_NOTE]);
  ok(!project.has(".cc-os"));
});

Deno.test("without Deno there is no banner", { ignore: IS_COMPILED }, async () => {
  same(await breakLink(linked(), { env: { CC_OS_DENO: "/nonexistent" } }), "");
});

Deno.test("input that is no event is passed over", async () => {
  const project = linked();
  for (const stdin of ["", "{", "[]", '{"session_id": "s", "hook_event_name": "constructor"}']) {
    same((await project.run("hook agent", { stdin })).stdout, "");
  }
  ok(!project.has(".cc-os"));
});

Deno.test("an event is answered although stdin stays open", async () => {
  const project = linked(ADRS);
  const child = project
    .command(["/bin/sh", `${project.plugin}/bin/cc-os`, "hook", "agent"], { stdin: "piped" })
    .spawn();
  const writer = child.stdin.getWriter();
  await writer.write(
    new TextEncoder().encode('{"session_id": "s", "hook_event_name": "SubagentStart"}'),
  );
  includes(new TextDecoder().decode((await child.output()).stdout), "os-adr:find");
  await writer.close();
});

Deno.test("an event with a huge response full of braces is answered", async () => {
  const agent = await Agent.start(linked());
  agent.fields.tool_response = { stdout: "}".repeat(20_000_000) };
  includes(await agent.bash("rm a.md"), "README.md:1");
});

Deno.test("past the deadline a read ends the scan, which no timer could", () => {
  const fs = disk(linked().root);
  same(readableUntil(Infinity, fs).read("a.md").length, 4);
  throws(() => readableUntil(0, fs).read("a.md"), /took longer than 5 seconds/);
});

Deno.test("no session id leads out of the sessions folder", async () => {
  const project = linked();
  const before = project.files();
  includes(await breakLink(project, { fields: { session_id: "../../a" } }), "README.md:1");
  const elsewhere = project.changedSince(before).filter((path) =>
    !/^\.cc-os\/sessions\//.test(path)
  );
  same(elsewhere, [".cc-os/.gitignore", "a.md"].concat(".cc-os/lock").sort());
});

Deno.test("nothing is written through a symlinked sessions folder", async () => {
  const elsewhere = new Project({}, { git: false });
  same(await breakLink(linked().write({ ".cc-os/sessions": { link: elsewhere.root } })), "");
  same(elsewhere.files(), {});
});

Deno.test("git's files stay as they are, and no filter or converter runs", async () => {
  const project = linked({ ".gitattributes": "* filter=spy diff=spy\n", "b.md": "`a.md`\n" });
  for (const key of ["filter.spy.clean", "filter.spy.smudge", "diff.spy.textconv"]) {
    project.git("config", key, "touch .git/ran; cat");
  }
  const before = filesIn(`${project.root}/.git`);
  const agent = await Agent.start(project);
  // Only a file of unchanged size makes git look at its content.
  includes(await agent.edit("README.md", "a.md", "c.md"), "README.md:1");
  await agent.bash("rm a.md");
  same(filesIn(`${project.root}/.git`), before);
});

Deno.test("sessions are swept after a week, and other files are not", async () => {
  const project = linked({ ".cc-os/sessions/notes.json": "{}" });
  await Agent.start(project, { fields: { session_id: "earlier" } });
  const names = () => Object.keys(filesIn(`${project.root}/.cc-os/sessions`)).join(" ");
  const longAgo = new Date(Date.now() - 8 * 86_400_000);
  for (const name of names().split(" ")) {
    Deno.utimeSync(`${project.root}/.cc-os/sessions/${name}`, longAgo, longAgo);
  }
  await Agent.start(project, { fields: { session_id: "later" } });
  includes(names(), "notes.json", "later");
  lacks(names(), "earlier");
});

Deno.test("a damaged session begins afresh", async () => {
  const agent = await Agent.start(linked({ "b.md": "[c](c.md)\n", "c.md": "" }));
  for (const name of Object.keys(filesIn(agent.project.root, ".cc-os/sessions"))) {
    agent.project.write({ [name]: '{"version": 1, "heard": 5, "turn": {"told": 5' });
  }
  same(await agent.bash("rm a.md"), "");
  includes(await agent.bash("rm c.md"), "b.md:1");
});

Deno.test("a session of valid JSON in the wrong shape begins afresh too", async () => {
  const project = linked(record(1, "Keep it short", "So.", { appliesTo: "a.md" }));
  const agent = await Agent.start(project);
  for (const name of Object.keys(filesIn(project.root, ".cc-os/sessions"))) {
    const damage = { heard: [null, { agent: "", records: 5 }], turn: { told: 5 }, files: [null] };
    project.write({ [name]: JSON.stringify({ ...JSON.parse(project.read(name)), ...damage }) });
  }
  includes(await agent.read("a.md"), "Keep it short");
  await agent.bash("true");
  includes(await agent.bash("rm a.md"), "README.md:1");
});

for (const [when, prompts] of [["at the prompt", true], ["in a turn", false]]) {
  Deno.test(`a git that hangs ${when} is not asked again in that turn`, async () => {
    const agent = await Agent.start(linked());
    const tools = new Project({ git: '#!/bin/sh\necho >>"$0.calls"\nexec sleep 6\n' }, {
      git: false,
    });
    Deno.chmodSync(`${tools.root}/git`, 0o755);
    agent.env.PATH = `${tools.root}:${Deno.env.get("PATH")}`;
    same(await (prompts ? agent.prompt() : agent.bash("true")), "");
    const calls = tools.read("git.calls");
    same([await agent.bash("rm a.md"), tools.read("git.calls")], ["", calls]);
  });
}

Deno.test("status says that the hook is on, and why it last kept silent", async () => {
  const project = linked({ ".cc-os/config": "hooks.disabled = decisions\n" });
  const agent = await Agent.start(project);
  same(await agent.bash("rm a.md && echo broken > .git/index"), "");
  const { agent_hook } = await project.json("status --json");
  same(agent_hook.on, ["stale-docs"]);
  includes(agent_hook.trouble.reason, "stale-docs", "git could not tell what changed");
  includes((await project.run("status")).stdout, "git could not tell what changed");
});
