import { PRESENT_NOTE } from "../../adr/notes.ts";
import { includes, lacks, ok, same } from "../support/assert.ts";
import { ADRS, filesIn, Project } from "../support/project.ts";
import { clone } from "./client.ts";
import { Codex } from "./codex.ts";

const checkout = clone();
const codex = new Codex();
await codex.install(checkout);

const MOVE = { shell: "mv docs/setup.md docs/start.md" };

function kettle(files = {}) {
  return new Project({
    ...ADRS,
    "docs/adr/0001-boil.md":
      "# Boil only once\n\nStatus: accepted\n\n## Decision\n\n`src/boil.ts` never reheats.\n",
    "AGENTS.md": "Start at [setup](docs/setup.md).\n\nThe heater is in `src/heat.ts`.\n",
    "docs/setup.md": "# Setup\n\nPlug it in, and fill it.\n",
    "src/boil.ts": "boil\n",
    "src/heat.ts": "heat\n",
    ...files,
  }).commit();
}

function patch(body) {
  return { patch: `*** Begin Patch\n${body}\n*** End Patch\n` };
}

/** Runs a session in which every hook must succeed. Returns the requests to the model. */
async function session(project, options, prompt = "hi") {
  const { requests, hooks } = await codex.session(project, prompt, options);
  includes(hooks, "SessionStart Completed", "Stop Completed");
  same(hooks.filter((hook) => !/ (Completed|Blocked)$/.test(hook)), []);
  return requests;
}

Deno.test("in Codex, the model gets the note and not the banner", async () => {
  const [request] = await session(kettle());
  includes(request, PRESENT_NOTE);
  lacks(request, "Docs were never checked");
});

Deno.test("in Codex, a patch brings the decisions of its file, from a subfolder too", async () => {
  for (const [cwd, path] of [["", "src/boil.ts"], ["src", "boil.ts"]]) {
    const replies = [patch(`*** Update File: ${path}\n@@\n-boil\n+simmer`)];
    const [before, after] = await session(kettle(), { replies, cwd });
    lacks(before, "Boil only once");
    includes(after, "Boil only once", "docs/adr/0001-boil.md");
  }
});

Deno.test("in Codex, a patch or a command brings the lines that it made stale", async () => {
  const replies = [patch("*** Delete File: src/heat.ts"), MOVE, { shell: "false" }];
  const requests = await session(kettle(), { replies });
  includes(requests[1], "AGENTS.md:3");
  lacks(requests[1], "AGENTS.md:1");
  includes(requests[2], "AGENTS.md:1");
  same(requests.length, 4, "nothing is handed back");
});

Deno.test("in Codex, hooks.hand_back = always continues the turn once", async () => {
  const project = kettle({ ".cc-os/config": "hooks.hand_back = always\n" });
  const requests = await session(project, { replies: [MOVE, "done"] });
  same(requests.length, 3);
  includes(requests[2].slice(requests[1].length), "AGENTS.md:1");
});

Deno.test("every skill tells Codex how to run cc-os, and that works in its sandbox", async () => {
  const skills = Object.keys(filesIn(checkout, "plugins")).filter((path) => /SKILL/.test(path));
  const names = skills.map((path) => path.replace(/plugins\/(.*)\/skills\/(.*)\/.*/, "$$$1:$2"));
  const [request] = await session(kettle(), {}, names.join(" "));
  const texts = request.match(/<skill>[^]*?<\/skill>/g);
  same(texts.length, skills.length);
  for (const text of texts) lacks(text, "!`", "$ARGUMENTS");
  const launchers = new Set(texts.map((text) => text.match(/not on PATH.*`(.*)`/)[1]));
  same(launchers.size, 1);

  const [launcher] = launchers;
  const project = kettle();
  const replies = ["adr find reheat", "audit --done AGENTS.md"]
    .map((command) => ({ shell: `${launcher} ${command}` }));
  includes((await session(project, { replies }))[1], "docs/adr/0001-boil.md");
  ok((await project.json("audit --json AGENTS.md"))[0].last_audit);

  const fromSubfolder = { replies: replies.slice(0, 1), cwd: "src" };
  includes((await session(kettle(), fromSubfolder))[1], "docs/adr/0001-boil.md");
});

Deno.test("an update leaves Codex one copy of cc-os, which the skills find by a glob", async () => {
  const [user, copy] = [new Codex(), clone()];
  await user.install(copy);
  const manifest = `${copy}/.claude-plugin/plugin.json`;
  const plugin = JSON.parse(Deno.readTextFileSync(manifest));
  Deno.writeTextFileSync(manifest, JSON.stringify({ ...plugin, version: "99.0.0" }));
  await user.codex(["plugin", "add", "cc-os@cc-os"]);
  const copies = Deno.readDirSync(`${user.home.root}/.codex/plugins/cache/cc-os/cc-os`);
  same([...copies].map(({ name }) => name), ["99.0.0"]);
});
