// The agent hears what its own turn made stale, and nothing else.

import { Agent, CLAUDE_CODE } from "../support/agent.ts";
import { includes, lacks, match, ok, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";

const GUIDE = "# Guide\n\nA page that is long enough to be followed.\n\n## Care\n";

function kettle(files = {}) {
  return new Project({
    "CLAUDE.md": "# Kettle\n\nRun `scripts/gen.sh`.\n\nCall `boilWater()`.\n\n" +
      "Read [the guide](docs/guide.md#care).\n",
    "README.md": "# Kettle\n\nAn [old fault](gone.md).\n",
    "docs/guide.md": GUIDE,
    "scripts/gen.sh": "echo generate\n",
    "src/heat.ts": "export function boilWater() {}\n",
    ...files,
  }).commit();
}

/** The places that a message lists. */
const places = (told) => [...told.matchAll(/^- (.*?:\d+): "/gm)].map(([, place]) => place);

Deno.test("a stale line is told once, and handed back once if it is left", async () => {
  const agent = await Agent.start(kettle());
  same(places(await agent.bash("rm scripts/gen.sh")), ["CLAUDE.md:3"]);
  same(await agent.edit("CLAUDE.md", "# Kettle", "# Kettle\n\nIt boils."), "");
  same(await agent.stop({ stop_hook_active: true }), "");
  same(places(await agent.stop()), ["CLAUDE.md:5"]);
  same(await agent.stop(), "");
  same(await agent.prompt() + await agent.bash("touch a") + await agent.stop(), "");
});

Deno.test("a line that was mended is not handed back", async () => {
  const agent = await Agent.start(kettle());
  same(places(await agent.edit("docs/guide.md", "Care", "Upkeep")), ["CLAUDE.md:7"]);
  same(await agent.edit("CLAUDE.md", "#care", "#upkeep") + await agent.stop(), "");
});

Deno.test("a stale name is told, but never continues a turn", async () => {
  const agent = await Agent.start(kettle());
  same(places(await agent.edit("src/heat.ts", "boilWater", "heatWater")), ["CLAUDE.md:5"]);
  same(await agent.stop(), "");
});

Deno.test("a command that fails can still break a line", async () => {
  const agent = await Agent.start(kettle());
  same(places(await agent.bash("rm scripts/gen.sh; false")), ["CLAUDE.md:3"]);
});

Deno.test("the command in the message mends a move, from the agent's folder", async () => {
  const project = kettle({ "docs/it's $HOME.md": "[guide](guide.md)\n" });
  const agent = await Agent.start(project, { cwd: "src" });
  const told = await agent.bash("git mv ../docs/guide.md ../docs/care.md && git commit -qm move");
  includes(told, "docs/care.md");
  const command = /cc-os (clean .*)/.exec(told)[1];
  await project.exec(["/bin/sh", "-c", `sh "$0/bin/cc-os" ${command}`, project.plugin], {
    cwd: "src",
  });
  same(project.read("docs/it's $HOME.md"), "[guide](care.md)\n");
  same(await agent.stop(), "");
});

Deno.test("after a plain mv, the agent hears which new file has the text", async () => {
  const agent = await Agent.start(kettle());
  const told = await agent.bash("mv scripts/gen.sh src/make.sh; echo other > src/gen.sh");
  same(places(told), ["CLAUDE.md:3"]);
  includes(told, 'The text of "scripts/gen.sh" is now in "src/make.sh".');
  const twice = await agent.bash("cp docs/guide.md a.md; mv docs/guide.md b.md");
  same(places(twice), ["CLAUDE.md:7"]);
  lacks(twice, "The text of");
});

Deno.test("a plain mv is told for the file that a link names, and not for one of another type", async () => {
  const files = { "a.md": "[a](caf%C3%A9.md)", "café.md": "# Tea", "café.py": "boil()" };
  const agent = await Agent.start(kettle().write(files).commit());
  const told = await agent.bash("mv café.md tea.md; mv café.py tea.py");
  includes(told, 'The text of "café.md" is now in "tea.md".');
  lacks(told, "tea.py");
});

Deno.test("what was stale in uncommitted files when the turn began is not the agent's", async () => {
  const project = kettle().write({ "docs/new.md": "[a](a.md) [b](b.md)\n", "docs/b.md": "# B\n" });
  Deno.removeSync(`${project.root}/scripts/gen.sh`);
  const agent = await Agent.start(project);
  same(await agent.edit("docs/new.md", "[a]", "\n[a]"), "");
  same(await agent.bash("git add -A && git commit -qm all"), "");
  includes(await agent.bash("rm docs/b.md"), "docs/new.md:2", "b.md");
});

for (
  const command of [
    "git checkout -q other",
    "git merge -q --no-ff -m merge other",
    "git merge -q --no-commit other",
    "git rebase -q other",
    "git pull -q --rebase . other",
    "git reset -q --hard other",
  ]
) {
  Deno.test(`what ${command} brings is not the agent's, and the rest still is`, async () => {
    const project = kettle();
    project.git("checkout", "-qb", "other");
    project.git("rm", "-q", "scripts/gen.sh");
    project.commit().git("checkout", "-q", "main");
    const agent = await Agent.start(project.commit({ "src/mine.ts": "" }));
    same(places(await agent.bash(`${command} && rm docs/guide.md`)), ["CLAUDE.md:7"]);
  });
}

Deno.test("a commit of its own hides nothing, even when it is then rebased", async () => {
  const project = kettle();
  project.git("checkout", "-qb", "other");
  project.commit({ "docs/theirs.md": "[x](x.md)\n" }).git("checkout", "-q", "main");
  const agent = await Agent.start(project);
  const told = await agent.bash("git rm -q docs/guide.md && git commit -qm rm && git rebase other");
  same(places(told), ["CLAUDE.md:7"]);
});

Deno.test("a project with no commit yet is watched too", async () => {
  const agent = await Agent.start(new Project({ "README.md": "[a](a.md)\n", "a.md": "# A\n" }));
  same(places(await agent.bash("rm a.md")), ["README.md:1"]);
});

Deno.test("a turn that only looks is not blamed for another's change", async () => {
  const project = kettle();
  const agent = await Agent.start(project);
  Deno.removeSync(`${project.root}/scripts/gen.sh`);
  const looked = await agent.read("src/heat.ts") + await agent.bash("ls src 2>&1 | grep heat");
  same(looked + await agent.stop(), "");
});

for (const command of ["cat src/heat.ts > docs/guide.md", "find docs -name guide.md -delete"]) {
  Deno.test(`${command} does more than look`, async () => {
    same(places(await (await Agent.start(kettle())).bash(command)), ["CLAUDE.md:7"]);
  });
}

for (
  const [attended, setting, isHandedBack] of [
    ["0", "attended", false],
    ["0", "always", true],
    ["1", "never", false],
  ]
) {
  Deno.test(`hand_back = ${setting}, attended = ${attended}: ${isHandedBack}`, async () => {
    const project = kettle({ ".cc-os/config": `hooks.hand_back = ${setting}\n` });
    const env = { ...CLAUDE_CODE, CLAUDE_CODE_SESSION_ATTENDED: attended };
    const agent = await Agent.start(project, { env });
    same(places(await agent.bash("rm scripts/gen.sh")), ["CLAUDE.md:3"]);
    same(await agent.stop() !== "", isHandedBack);
  });
}

Deno.test("calls that end together tell a line once between them", async () => {
  const agent = await Agent.start(kettle());
  Deno.removeSync(`${agent.project.root}/scripts/gen.sh`);
  const told = await Promise.all([1, 2, 3].map(() => agent.bash("true")));
  same(told.flatMap(places), ["CLAUDE.md:3"]);
});

Deno.test("what a background subagent leaves is handed back once it has ended", async () => {
  const agent = await Agent.start(kettle());
  const [subagent] = await agent.subagent();
  same(places(await subagent.bash("rm scripts/gen.sh")), ["CLAUDE.md:3"]);
  same(await agent.stop({ background_tasks: [{ type: "subagent" }] }), "");
  await agent.prompt("<task-notification>done</task-notification>");
  same(places(await agent.stop()), ["CLAUDE.md:3"]);
});

Deno.test("a subagent in a checkout of its own is told too", async () => {
  const [subagent] = await (await Agent.start(kettle())).subagent(kettle());
  same(places(await subagent.bash("rm scripts/gen.sh")), ["CLAUDE.md:3"]);
});

Deno.test("instructions come first, and past ten lines the rest are counted", async () => {
  const pages = Array.from({ length: 30 }, (_, n) => [`A${n}.md`, "[gen](scripts/gen.sh)\n"]);
  const told = await (await Agent.start(kettle(Object.fromEntries(pages))))
    .bash("rm scripts/gen.sh");
  same([places(told).length, places(told)[0]], [10, "CLAUDE.md:3"]);
  match(told, /21 more lines, run: cc-os check --since [\da-f]{12}$/);
});

Deno.test("text from the project is quoted, shortened and free of control characters", async () => {
  const links = Array.from({ length: 12 }, (_, n) => `[a](<"\u202e${"語".repeat(60)}${n}.md>)\n`);
  const told = await (await Agent.start(kettle())).write("a\x1b[2J.md", links.join(""));
  ok(places(told).length > 0);
  lacks(told, "\x1b", "\u202e");
  includes(told, '\\"');
});

Deno.test("Codex is told how to run the command, and is handed back only on request", async () => {
  const start = (project) => Agent.start(project, { env: { PLUGIN_ROOT: project.plugin } });
  const agent = await start(kettle());
  includes(await agent.bash("git mv docs/guide.md docs/care.md"), "CLAUDE.md:7", "/bin/cc-os");
  same(await agent.reply("Stop"), {});
  const asking = await start(kettle({ ".cc-os/config": "hooks.hand_back = always\n" }));
  await asking.bash("rm scripts/gen.sh");
  const { decision, reason } = await asking.reply("Stop");
  same([decision, places(reason)], ["block", ["CLAUDE.md:3"]]);
});

for (
  const merge of ["git merge -q fix", "git merge -q --no-ff -m merge fix", "git checkout -q fix"]
) {
  Deno.test(`a branch that the agent made is still its own after ${merge}`, async () => {
    const agent = await Agent.start(kettle());
    const onBranch = "git checkout -qb fix && git rm -q docs/guide.md && git commit -qm rm";
    const told = await agent.bash(`${onBranch} && git checkout -q main && ${merge}`);
    same(places(told), ["CLAUDE.md:7"]);
  });
}

Deno.test("amending the commit that had a name or a file hides nothing", async () => {
  const agent = await Agent.start(kettle());
  const change = "git rm -q src/heat.ts && git mv docs/guide.md docs/care.md";
  const told = await agent.bash(`${change} && git commit -q --amend -m again`);
  same(places(told), ["CLAUDE.md:5", "CLAUDE.md:7"]);
  includes(told, "docs/care.md");
  lacks(told, "cc-os clean");
});

Deno.test("a folder that was left empty is missed when it goes", async () => {
  const agent = await Agent.start(kettle({ "README.md": "[Sounds](sounds/)\n", "sounds/a": "" }));
  same(await agent.bash("rm sounds/a"), "");
  same(places(await agent.bash("rmdir sounds")), ["README.md:1"]);
});

Deno.test("a large uncommitted file does not hide edits to the small ones", async () => {
  const project = kettle().write({
    "a.csv": "1".repeat(1_999_990),
    "src/heat.ts": "export function boilWater(cups) {}\n",
  });
  const agent = await Agent.start(project);
  same(places(await agent.edit("src/heat.ts", "boilWater", "heatWater")), ["CLAUDE.md:5"]);
});
