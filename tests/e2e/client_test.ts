import { PRESENT_NOTE } from "../../adr/notes.ts";
import { includes, lacks, same } from "../support/assert.ts";
import { ADRS, Project, replyOf, SOURCE } from "../support/project.ts";
import { DEAD } from "../support/scan.ts";
import { Client, clone } from "./client.ts";

const checkout = clone();
const COMPILED = Deno.env.get("CC_OS_COMPILED");
const snippets = [
  ...Deno.readTextFileSync(`${SOURCE}/docs/install.md`).matchAll(/```json\n([^]*?)```/g),
]
  .map((block) => block[1].replaceAll("/path/to/cc-os", checkout));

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

  const project = new Project({ "README.md": `${DEAD}[a](A.txt)`, "a.txt": "" }).commit();
  const expansions = {
    "/os-status:status": "warn doc-hygiene",
    "/os-status:snooze $(touch ran)": "warn adr-system-present",
    "/os-adr:init": "No decision records set up",
    "/os-adr:create Use queues": "The decision to record: Use queues",
    "/os-adr:find caching": "The question: caching",
    "/os-adr:migrate": "No decision records set up",
    "/os-doc-hygiene:clean": "A.txt → a.txt",
    "/os-doc-hygiene:check": "README.md:3:8: error: link gone.md",
  };
  for (const [prompt, words] of Object.entries(expansions)) {
    await t.step(`${prompt} expands`, async () => {
      includes((await client.session(project, prompt)).sent, words);
      same(project.has("ran"), false);
    });
  }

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
      ".claude/settings.json": snippets.find((text) => text.includes("SessionStart")),
    }),
  ));

Deno.test("the manual's team settings enable the plugin", async () => {
  const project = new Project({
    ...ADRS,
    ".claude/settings.json": snippets.find((text) => text.includes("enabledPlugins")),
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
