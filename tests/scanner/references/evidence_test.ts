import { gitAt } from "../../../project/git/git.ts";
import { ok, same } from "../../support/assert.ts";
import { Project } from "../../support/project.ts";
import { broken } from "../../support/scan.ts";
import { body, change, longAfter, scanOf, story, targetsIn } from "./stories.ts";

const TIMER = { "src/timer.ts": body("timer"), "src/main.ts": "" };
/** Only git's evidence can make this a fault: the page is no guide, and "old" casts doubt. */
const PAGE = { "docs/a.md": `${body("page")}\nThe old \`src/timer.ts\` rings.\n` };
const GONE = { "src/timer.ts": null };

const headOf = (project) => project.git("rev-parse", "HEAD").trim();

function cloneOf(origin, ...options) {
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = new Project({}, { git: false });
  clone.git("clone", "-q", ...options, `file://${origin.root}`, ".");
  return clone;
}

Deno.test("a fault names the commit that removed its target, and none before that is committed", async () => {
  const project = change(story({ ...TIMER, ...PAGE }), GONE);
  same((await scanOf(project)).faults.map(({ removed_in }) => removed_in), [undefined]);
  const commit = headOf(project.commit());
  const { faults, findings } = await scanOf(project.commit({ "src/main.ts": "1" }));
  same(faults.map(({ removed_in }) => removed_in), [commit]);
  same(
    findings[0].message,
    `path src/timer.ts no longer exists (removed in ${commit.slice(0, 7)})`,
  );
});

Deno.test("a line from a branch that still had the target is stale once that is merged", async () => {
  const project = story(TIMER);
  project.git("branch", "docs");
  change(project, GONE).commit().git("checkout", "-q", "docs");
  project.commit(PAGE).git("checkout", "-q", "main");
  project.git("merge", "-q", "--no-edit", "docs");
  same(await targetsIn(project), ["src/timer.ts"]);
  same(await targetsIn(await longAfter(project), { view: { isLazy: true } }), ["src/timer.ts"]);
});

/** A project whose last commit merges a branch, and makes `changes` of its own. */
function mergedWith(onMain, onBranch, changes) {
  const project = story(onMain);
  project.git("checkout", "-qb", "side");
  project.commit(onBranch).git("checkout", "-q", "main");
  project.git("merge", "-q", "--no-ff", "--no-commit", "side");
  project.git("commit", "-qm", "Merge");
  change(project, changes).git("commit", "-q", "--amend", "--no-edit");
  return project;
}

Deno.test("a file that left only in a merge was removed there, whichever parent had it", async () => {
  for (
    const sides of [[{ ...TIMER, ...PAGE }, {}], [{ "src/main.ts": "" }, { ...TIMER, ...PAGE }]]
  ) {
    const project = mergedWith(...sides, GONE);
    const merge = headOf(project);
    await longAfter(project);
    for (const view of [{}, { isLazy: true }]) {
      same((await scanOf(project, { view })).faults.map(({ removed_in }) => removed_in), [merge]);
    }
  }
});

Deno.test("a file that moved only in a merge is followed", async () => {
  const project = mergedWith({ ...TIMER, ...PAGE }, {}, {
    "src/bell.ts": { from: "src/timer.ts" },
  });
  same((await scanOf(project)).faults.map(({ moved_to }) => moved_to), ["src/bell.ts"]);
});

Deno.test("a line that was written after the removal is left alone", async () => {
  same(await targetsIn(story(TIMER, GONE, PAGE)), []);
});

Deno.test("among many deep pages, those that are older than the removal are stale", async () => {
  const pages = (name) =>
    Object.fromEntries(
      Array.from({ length: 25 }, (_, n) => [
        `${"deep/".repeat(50)}${name} ${n}.md`,
        `${body(name + n)}\nThe old \`src/timer.ts\` rings.\n`,
      ]),
    );
  const { faults } = await scanOf(story({ ...TIMER, ...pages("älter") }, GONE, pages("newer")));
  same(faults.map(({ path }) => path), Object.keys(pages("älter")).sort());
});

Deno.test("a line stays stale when its document moves", async () => {
  same(
    await targetsIn(story({ ...TIMER, ...PAGE }, GONE, { "docs/b.md": { from: "docs/a.md" } })),
    ["src/timer.ts"],
  );
});

Deno.test("a document with a BOM and CRLF line ends is weighed as a clean one is", async () => {
  const page = { "docs/a.md": "\ufeffThe old `src/timer.ts` rings.\r\n\r\nMore.\r\n" };
  same(await targetsIn(story({ ...TIMER, ...page }, GONE)), ["src/timer.ts"]);
});

Deno.test("a shallow clone uses the removals that it has, and leaves alone what it cannot show", async () => {
  const origin = story({ ...TIMER, ...PAGE }, { "src/main.ts": "1" }, GONE);
  same(await targetsIn(cloneOf(origin, "--depth=2")), ["src/timer.ts"]);
  const { faults, history } = await scanOf(cloneOf(origin, "--depth=1"));
  same([faults, history], [[], "partial"]);
});

Deno.test("a clone without old blobs uses the pages that it has, whatever it lacks of others", async () => {
  const other = (text) => ({ "docs/0.md": `${text} \`src/timer.ts\` was removed.` });
  const origin = story({ ...TIMER, ...PAGE, ...other("Soon") }, { ...GONE, ...other("Now") });
  same((await scanOf(cloneOf(origin, "--filter=blob:none"))).faults.map(({ path }) => path), [
    "docs/a.md",
  ]);
});

Deno.test("a past commit is judged by its own history", async () => {
  const project = story(PAGE);
  const first = headOf(project);
  change(project.commit(TIMER), GONE).commit();
  same(await targetsIn(project), ["src/timer.ts"]);
  same(await targetsIn(project, { view: { commits: [first] } }), []);
});

Deno.test("a lazy log walks no further than a few commits for what has just gone", async () => {
  const project = await longAfter(story({ ...TIMER, ...PAGE }));
  const walks = [];
  const git = (args, input) => {
    if (args.includes("log")) walks.push(args.find((each) => each.startsWith("--max-count")));
    return gitAt(project.root)(args, input);
  };
  const config = { "scan.disabled_signals": ["churn", "append_only_growth"] };
  const movedTo = async () =>
    (await scanOf(project, { view: { isLazy: true, git }, config })).faults[0].moved_to;
  project.move("src/timer.ts", "lib/timer.ts");
  same([await movedTo(), walks], ["lib/timer.ts", []]);
  project.commit();
  same([await movedTo(), walks], ["lib/timer.ts", ["--max-count=20"]]);
});

Deno.test("what is generated is a fault only if git tracked it while it was ignored", async () => {
  const start = { "README.md": "[a](out/a.js)", "out/a.js": "a" };
  const [rule, gone] = [{ ".gitignore": "out/" }, { "out/a.js": null }];
  same(await targetsIn(story(start, { ...gone, ...rule })), []);
  same(await targetsIn(story(start, rule, gone)), ["out/a.js"]);
});

Deno.test("a focus and a list of paths narrow a scan, and exclusions still hold", async () => {
  const dead = "[a](a.md) [b](b.md)";
  const project = story({ "one.md": dead, "two.md": dead, "vendor/three.md": dead });
  const { faults } = await scanOf(project, {
    paths: ["two.md", "vendor/three.md", "absent.md"],
    focus: ({ value }) => value === "b.md",
  });
  same(faults.map(({ path, target }) => [path, target]), [["two.md", "b.md"]]);
});

Deno.test("one document lists at most 10,000 faults of a kind, and the last says so", async () => {
  const project = new Project({ "a.md": "[a](gone.md)\n".repeat(10_001) });
  const { findings } = await scanOf(project, { config: { "scan.disabled_signals": ["location"] } });
  same(findings.length, 10_000);
  ok(findings.at(-1).message.endsWith("the rest are not listed"));
});

Deno.test("without git, inline code in agent instructions is still judged", async () => {
  const text = "See `src/timer.ts`, run `sh src/run.sh`, and read src/bell.ts.";
  same(await broken({ "src/main.ts": "", "AGENTS.md": text, "docs/a.md": text }), ["src/timer.ts"]);
});
