import { PRESENT_NOTE } from "../../adr/notes.ts";
import { formatReply } from "../../hooks/reply.ts";
import { includes, lacks, ok, same } from "../support/assert.ts";
import {
  ADRS,
  checkedDocs,
  daysAgo,
  IS_COMPILED,
  Project,
  replyOf,
  SOURCE,
  STATE,
} from "../support/project.ts";

const [WEST, EAST] = [{ env: { TZ: "Etc/GMT+12" } }, { env: { TZ: "Pacific/Kiritimati" } }];

Deno.test("a warning is shown once a local day, and a quiet run writes nothing", async () => {
  const project = new Project(checkedDocs());
  includes((await project.hook(WEST)).banner, "/os-adr:init");
  const before = project.files();
  same((await project.hook(WEST)).banner, "");
  same(project.changedSince(before), []);
  includes((await project.hook(EAST)).banner, "/os-adr:init");
});

Deno.test("after clear or compact, the model gets its note and the user no banner", async () => {
  const project = new Project(ADRS);
  for (const source of ["clear", "compact"]) {
    same(await project.hook({ source }), { banner: "", note: PRESENT_NOTE });
  }
  ok(!project.has(".cc-os"));
});

Deno.test("the reminder changes nothing but last_reminded, and only with a banner", async () => {
  const stored = { version: 1, last_check: daysAgo(30), last_clean: daysAgo(40), theirs: [1] };
  const project = new Project({
    [STATE]: JSON.stringify(stored),
    ".cc-os/.gitignore": "*",
    ".cc-os/lock": "",
  });
  let before = project.files();
  includes((await project.run("hook reminder")).stdout, "30 days ago");
  same(project.changedSince(before), [STATE]);
  const { last_reminded, ...rest } = JSON.parse(project.read(STATE));
  ok(last_reminded);
  same(rest, stored);
  before = project.files();
  same((await project.run("hook reminder")).stdout, "");
  same(project.changedSince(before), []);
});

Deno.test("the environment, the config and the commands each silence a check", async () => {
  same((await new Project(ADRS).hook({ env: { CC_OS_DISABLE: "1" } })).note, "");
  same((await new Project(ADRS).hook({ env: { CC_OS_SUPPRESS: "x, doc-hygiene" } })).banner, "");
  same(
    (await new Project({ ...ADRS, ".cc-os/config": "status.suppress = doc-hygiene" }).hook())
      .banner,
    "",
  );
  const project = new Project(checkedDocs());
  await project.run("snooze adr-system-present --days 3", WEST);
  same((await project.hook(EAST)).banner, "");
  await project.run("unsuppress adr-system-present");
  includes((await project.hook()).banner, "/os-adr:init");
});

Deno.test("a worktree has its own state, and honours the main checkout's", async () => {
  const project = new Project({ "a.txt": "" }).commit().write({
    ".cc-os/status/suppress-adr-system-present": "",
  });
  project.git("worktree", "add", "-q", "trees/one");
  const { banner } = await project.hook({ cwd: "trees/one" });
  includes(banner, "doc-hygiene");
  lacks(banner, "/os-adr:init");
  ok(project.has(`trees/one/${STATE}`) && !project.has(STATE));
});

Deno.test("a repository at home claims only the home folder itself", async () => {
  const home = new Project({ "Downloads/a": "" });
  same((await home.hook({ cwd: "Downloads", env: { HOME: home.root } })).banner, "");
  includes((await home.hook({ env: { HOME: home.root } })).banner, "/os-adr:init");
});

Deno.test("a reply stays under 2 KB however much the checks say", () => {
  const outcomes = Array.from(
    { length: 8 },
    (_, n) => ({ name: `check-${n}`, message: "\u0001😀".repeat(900) }),
  );
  same(replyOf(formatReply(outcomes, outcomes.slice(0, 1))).banner.split("\n").length, 8);
});

Deno.test("each entry point works under a plain deno run", { ignore: IS_COMPILED }, async () => {
  const expected = {
    status: "/os-adr:init",
    adr: "/os-adr:init",
    reminder: "/os-doc-hygiene:check",
  };
  for (const [entry, words] of Object.entries(expected)) {
    const project = new Project();
    const command = [
      Deno.execPath(),
      "run",
      "--no-config",
      "--allow-read",
      "--allow-write=.cc-os",
      `${SOURCE}/hooks/${entry}.ts`,
    ];
    includes((await project.exec(command)).stdout, words);
    same((await project.exec(command)).stdout, "");
  }
});
