import { PRESENT_NOTE } from "../../adr/notes.ts";
import { includes, lacks, same } from "../support/assert.ts";
import { ADRS, Project, replyOf } from "../support/project.ts";
import { DEAD } from "../support/scan.ts";
import { Client, clone } from "./client.ts";
import { recipe } from "./tools.ts";

const checkout = clone();
const COMPILED = Deno.env.get("CC_OS_COMPILED");

const settings = (words) => recipe("install.md", words).replaceAll("/path/to/cc-os", checkout);
const bash = (command) => ({ tool: "Bash", input: { command } });
const useSkill = (skill) => ({ tool: "Skill", input: { skill } });
const asArguments = (text) => `ARGUMENTS: ${text}`;

async function assertHookWorks(client, project = new Project(ADRS)) {
  const { hooks, sent } = await client.session(project);
  same(hooks.length, 1);
  includes(replyOf(hooks[0]).banner, "/os-doc-hygiene:check");
  includes(sent, JSON.stringify(PRESENT_NOTE).slice(1, -1));
  lacks(sent, "Docs were never checked");
}

Deno.test("the manifests pass strict validation", async () => {
  for (
    const path of [
      ".",
      ".claude-plugin/plugin.json",
      "plugins/os-status",
      "plugins/os-adr",
      "plugins/os-doc-hygiene",
    ]
  ) {
    includes(
      await new Client().claude(["plugin", "validate", "--strict", `${checkout}/${path}`]),
      "passed",
    );
  }
});

Deno.test("installed from a clone", async (t) => {
  const client = new Client();
  await client.claude(["plugin", "install", "cc-os", "--marketplace", checkout]);
  await t.step(
    "the hook runs once, the user gets the banner, and the model gets the note",
    () => assertHookWorks(client),
  );

  const project = new Project({
    "README.md": `${DEAD}[a](A.txt)`,
    "a.txt": "",
    "src/billing/tax.ts": "",
    "docs/adr/0001-round.md": "# Round down\n\nStatus: accepted\n\nIn `src/billing/tax.ts`.\n",
  }).commit();
  // Each row is a prompt, a command that its skill gives, and what that command prints.
  const skills = [
    ["/os-status:status", "cc-os status", "warn doc-hygiene"],
    ["/os-status:snooze $(touch ran)", "cc-os status", "warn adr-system-present"],
    ["/os-adr:init", "cc-os adr init", "docs/adr/README.md"],
    ["/os-adr:migrate", "cc-os adr lint", "1 record"],
    ["/os-adr:find caching", "cc-os adr find --path src/billing/tax.ts", "Round down"],
    ["/os-doc-hygiene:clean", "cc-os clean --list", "A.txt → a.txt"],
    ["/os-doc-hygiene:check", "cc-os check --limit 40 --exit-zero", "README.md:3:8: error"],
    ["/os-doc-hygiene:check docs/adr", "cc-os audit", "never read"],
  ];
  for (const [prompt, command, output] of skills) {
    await t.step(`${prompt} may run ${command} unasked`, async () => {
      const { requests } = await client.session(project, prompt, { replies: [bash(command)] });
      includes(requests[0], command, ...prompt.split(/ (.*)/).slice(1, 2).map(asArguments));
      includes(requests[1], output);
      same(project.has("ran"), false);
    });
  }

  await t.step("the manual's allow rules let the model read, and not write", async () => {
    const rules = settings("permissions");
    const reading = [
      ...[...rules.matchAll(/Bash\((.*) \*\)/g)].map(([, command]) => bash(command)),
      bash("cc-os adr find 'a topic' --json"),
      ...[...rules.matchAll(/Skill\((.*)\)/g)].map(([, skill]) => useSkill(skill)),
    ];
    const writing = [
      bash("cc-os clean --apply"),
      bash("cc-os adr create Queues"),
      bash("cc-os suppress doc-hygiene"),
      useSkill("os-doc-hygiene:clean"),
    ];
    const denied = async (args) => {
      const replies = [...reading, ...writing];
      const { events } = await client.session(project, "hi", { replies, args });
      return events.at(-1).permission_denials.map(({ tool_name: tool, tool_input: input }) => ({
        tool,
        input,
      }));
    };
    same(await denied([]), [...reading, ...writing]);
    same(await denied(["--settings", rules]), writing);
  });

  await t.step("removing the marketplace removes the hook", async () => {
    await client.claude(["plugin", "marketplace", "remove", "cc-os"]);
    same((await client.session(new Project(ADRS))).hooks, []);
  });
});

Deno.test(
  "the compiled folder is a marketplace that needs no Deno",
  { ignore: !COMPILED },
  async () => {
    const client = new Client({ PATH: "/usr/bin:/bin" });
    await client.claude(["plugin", "install", "os-adr", "--marketplace", COMPILED]);
    await assertHookWorks(client);
  },
);

Deno.test("the manual's hand-wired hook works", () =>
  assertHookWorks(
    new Client(),
    new Project({
      ...ADRS,
      ".claude/settings.json": settings("SessionStart"),
    }),
  ));

Deno.test("hooks.json works as settings, once it names the clone", () => {
  const hooks = Deno.readTextFileSync(`${checkout}/hooks/hooks.json`)
    .replaceAll("${CLAUDE_PLUGIN_ROOT}", checkout);
  return assertHookWorks(new Client(), new Project({ ...ADRS, ".claude/settings.json": hooks }));
});

Deno.test("the manual's team settings enable the plugin", async () => {
  const project = new Project({
    ...ADRS,
    ".claude/settings.json": settings("enabledPlugins"),
  });
  const client = new Client();
  client.home.write({
    ".claude.json": JSON.stringify({
      hasCompletedOnboarding: true,
      projects: { [project.root]: { hasTrustDialogAccepted: true } },
    }),
  });
  // The first session fetches the marketplace.
  await client.session(project);
  Deno.removeSync(`${project.root}/docs`, { recursive: true });
  if (project.has(".cc-os")) Deno.removeSync(`${project.root}/.cc-os`, { recursive: true });
  await assertHookWorks(client, project.write(ADRS));
});
