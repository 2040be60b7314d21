import { ABSENT_NOTE, PRESENT_NOTE } from "../../adr/notes.ts";
import { includes, lacks, match, ok, same } from "../support/assert.ts";
import { ADRS, checkedDocs, IS_COMPILED, Project, replyOf, SOURCE } from "../support/project.ts";

const SILENT = { banner: "", note: "" };
const FAULTY_CHECKS = {
  "throws": 'export const check = () => { throw new Error("s3cret"); };',
  // A compiler refuses this one.
  "fails to import": "export const check = (s3cret",
  "spins": "export const check = () => { while (true); };",
  "never settles": "export const check = () => new Promise(() => {});",
  "reads a pipe": 'export const check = () => Deno.readFileSync("pipe");',
  "returns nonsense": "export const check = () => 7;",
};

Deno.test("invariant 1, single banner: all warnings share one message, a line each", async () => {
  const { banner } = await new Project({ ".mcp.json": "{" }).hook();
  same(
    banner.split("\n").map((line) => /settings-valid|adr-system-present|doc-hygiene/.exec(line)[0]),
    ["settings-valid", "adr-system-present", "doc-hygiene"],
  );
});

Deno.test("invariant 2, notes are never suppressed", async () => {
  const project = new Project({
    ...ADRS,
    ...checkedDocs(),
    ".cc-os/status/suppress-adr-system-present": "",
    ".cc-os/status/snooze-adr-system-present": "2999-01-01",
    ".cc-os/config": "status.suppress = adr-system-present",
  });
  same(await project.hook({ env: { CC_OS_SUPPRESS: "adr-system-present" } }), {
    banner: "",
    note: PRESENT_NOTE,
  });
});

Deno.test("invariant 3, exit 0 always: whatever the project holds", async () => {
  for (
    const files of [{ ".cc-os": "a file" }, { ".cc-os/config": new Uint8Array([255, 0, 61]) }, {
      ".cc-os/lock/x": "",
    }, { "deno.json": "{" }]
  ) {
    const { banner, note } = await new Project({ ...ADRS, ...files }).hook({ stdin: "not json" });
    same(note, PRESENT_NOTE);
    includes(banner, "/os-doc-hygiene:check");
  }
  same(await new Project({}, { git: false }).hook(), SILENT);
});

Deno.test(
  "invariant 3, exit 0 always: when Deno is missing or fails",
  { ignore: IS_COMPILED },
  async () => {
    includes(
      (await new Project().hook({ env: { CC_OS_DENO: "/no/such/deno" } })).banner,
      "CC_OS_DENO",
    );
    includes((await new Project().hook({ env: { CC_OS_DENO: "false" } })).banner, "deno upgrade");
    includes(
      (await new Project().withSources({ "hooks/reply.ts": "syntax error(" }).hook()).banner,
      "could not run",
    );
  },
);

for (const [fault, source] of Object.entries(FAULTY_CHECKS)) {
  Deno.test(`invariant 4, failure isolation: a check that ${fault}`, {
    ignore: IS_COMPILED && fault === "fails to import",
  }, async () => {
    const project = new Project(ADRS).withSources({ "checks/hook_commands.ts": source });
    await project.exec(["mkfifo", "pipe"]);
    // This also fills Deno's cache, so that the hook does not spend its time compiling.
    match((await project.run("status hook-commands")).stdout, /It could not run: \w/);
    await project.run("hook --notes");
    const { banner, note } = await project.hook();
    includes(banner, "The hook-commands check could not run", "/os-doc-hygiene:check");
    lacks(banner, "s3cret");
    same([note, banner.split("\n").length], [PRESENT_NOTE, 2]);
  });
}

Deno.test("invariant 5, state only in .cc-os/, and none outside git", async () => {
  const project = new Project({ "src/a.ts": "", ".gitignore": "dist\n" }).commit();
  const before = project.files();
  await project.hook({ cwd: "src" });
  same(project.changedSince(before), [
    ".cc-os/.gitignore",
    ".cc-os/dochygiene/state.json",
    ".cc-os/lock",
    ".cc-os/status/snooze-adr-system-present",
    ".cc-os/status/snooze-doc-hygiene",
  ]);
  same(project.git("status", "--porcelain"), "");
  const outside = new Project(ADRS, { git: false });
  same(await outside.hook(), { banner: "", note: PRESENT_NOTE });
  ok(!outside.has(".cc-os"));
});

Deno.test("invariant 5, state only in .cc-os/: never through a symlink", async () => {
  for (const link of [".cc-os", ".cc-os/status", ".cc-os/dochygiene", ".cc-os/lock"]) {
    const outside = new Project({}, { git: false });
    const project = new Project({
      [link]: { link: outside.root + (link.endsWith("lock") ? "/lock" : "") },
    });
    same(await project.hook(), SILENT);
    includes(
      (await project.run("suppress doc-hygiene", { code: 2 })).stderr,
      `${link} is a symlink`,
    );
    same(outside.files(), {});
  }
});

Deno.test(
  "invariant 5, state only in .cc-os/: Deno itself refuses a check any more",
  async () => {
    const attempts = [
      'Deno.writeTextFileSync("escaped", "")',
      'new Deno.Command("git").outputSync()',
      'Deno.env.get("HOME")',
    ];
    const source = `export const check = () => ({ status: "note", message: [${
      attempts.map((each) => `() => ${each}`)
    }]
    .map((attempt) => { try { attempt(); return "allowed"; } catch { return "refused"; } }).join() });`;
    const project = new Project().withSources({ "checks/hook_commands.ts": source });
    same((await project.hook()).note, "refused,refused,refused");
    ok(!project.has("escaped"));
  },
);

Deno.test("invariant 6, one wording: both hooks give the notes byte for byte", async () => {
  for (const hook of ["hook status", "hook adr"]) {
    same(replyOf((await new Project(ADRS).run(hook)).stdout).note, PRESENT_NOTE);
    same(replyOf((await new Project(checkedDocs()).run(hook)).stdout).banner, ABSENT_NOTE);
  }
});

Deno.test("invariant 7, legacy suppress: .os-adr/suppress makes the check ok", async () => {
  const project = new Project({ ".os-adr/suppress": "", ...checkedDocs() });
  same(await project.hook(), SILENT);
  same((await project.json("status adr-system-present --json")).checks[0].status, "ok");
  includes(
    (await project.run("unsuppress adr-system-present")).stderr,
    "still silenced by .os-adr/suppress",
  );
});

Deno.test(
  "invariant 8, one seam: a file and a line in REGISTRY make a check",
  async () => {
    const manual = Deno.readTextFileSync(`${SOURCE}/docs/checks.md`);
    const [source, line] = [...manual.matchAll(/```ts\n([^]*?)```/g)].map((found) => found[1]);
    const registry = Deno.readTextFileSync(`${SOURCE}/checks/registry.ts`).replace(
      /\];\n$/,
      `${line}];\n`,
    );
    const project = new Project({ ...ADRS, ...checkedDocs() }).withSources({
      "checks/readme_present.ts": source,
      "checks/registry.ts": registry,
    });
    includes((await project.run("status")).stdout, "warn readme-present");
    match((await project.hook()).banner, /^There is no README.*\[readme-present\]$/);
    await project.run("unsuppress readme-present");
    await project.run("suppress readme-present");
    same((await project.hook()).banner, "");
  },
);
