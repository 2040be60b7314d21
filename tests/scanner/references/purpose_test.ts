import { same } from "../../support/assert.ts";
import { change, longAfter, scanOf, settled, story, targetsIn } from "./stories.ts";

const MENTION = "Read `src/timer.ts`.";

/** The pages in which a removed path is a fault. Each opens as given, and then mentions it. */
async function staleAmong(openings, others = {}) {
  const pages = Object.entries(openings).map((
    [path, opening],
  ) => [path, `${opening}\n\n${MENTION}\n\n${path}`]);
  const project = story({ ...Object.fromEntries(pages), ...others, "src/timer.ts": "" }, {
    "src/timer.ts": null,
  });
  return (await scanOf(project)).faults.map(({ path }) => path);
}

const plain = (...paths) => Object.fromEntries(paths.map((path) => [path, "# Page"]));

Deno.test("a page whose path shows that it tells of one moment may name what has gone", async () => {
  const past = plain(
    "docs/2024-01-01-timer.md",
    "evals/2024_01_01_timer.md",
    "docs/tasks/2024-01-01/timer.md",
    "docs/prd/timer.md",
    "FIXES_OCT23.md",
    "TIMER_HANDOFF.md",
    "deprecated/README.md",
    "FIX_SUMMARY.md",
    "docs/TIMER_FIX.md",
    "docs/v6_upgrade.md",
    ".kiro/specs/timer/design.md",
    "docs/timer-plan.md",
    "docs/RFC-timer.md",
    "notes/v1.2.0.md",
    "keps/12-queues/README.md",
    "docs/1.x/api.md",
    "docs/migration-guide.md",
    "docs/MIGRATING.md",
    "UPGRADE.md",
    "docs/reports/timer.md",
    "wip/timer/README.md",
    "docs/_archive/timer.md",
    "CLAUDE_ARCHIVE.md",
    ".runs/timer/brief.md",
    "site/i18n/de/version-v0.1/timer.md",
  );
  const current = [
    "deprecated/AGENTS.md",
    "docs/api-v2.md",
    "docs/deprecated-flags.md",
    "docs/plans/CLAUDE.md",
    "docs/plans/README.md",
    "tests/e2e/AGENTS.md",
  ];
  same(await staleAmong({ ...past, ...plain(...current) }), current);
});

Deno.test("a page that is written as a plan or a report may name what has gone, unless it is a guide", async () => {
  same(
    await staleAmong({
      "README.md": "# Timer plan",
      "docs/a.md": "# Timer implementation plan",
      "docs/b.md": "# Phase 2: the timer",
      "docs/c.md": "# Timer\n\n**Date**: 2025-03-01",
      "docs/d.md": "# Timer\n\nStatus: implemented",
      "docs/e.md": "- [ ] Boil\n".repeat(20),
      "docs/f.md": "# Plan mode\n\nStatus: stable",
    }),
    ["README.md", "docs/f.md"],
  );
});

Deno.test("a skill is vendored only if the lock file says that it came from elsewhere", async () => {
  const lock = JSON.stringify({
    skills: { a: { sourceType: "github" }, b: { sourceType: "local" } },
  });
  const skills = plain(
    ".claude/skills/a/SKILL.md",
    ".claude/skills/b/SKILL.md",
    "skills/a/SKILL.md",
  );
  same(await staleAmong(skills, { "skills-lock.json": `\ufeff${lock}` }), [
    ".claude/skills/b/SKILL.md",
    "skills/a/SKILL.md",
  ]);
  same((await staleAmong(skills, { "skills-lock.json": "{" })).length, 3);
});

Deno.test("a copy has the name and the text of a document in a folder above", async () => {
  const copies = Object.fromEntries(
    ["a.md", "pkg/a.md", "pkg/b.md", "web/b.md"].map((path) => [path, MENTION]),
  );
  same(await staleAmong({}, copies), ["a.md", "pkg/b.md", "web/b.md"]);
});

Deno.test("pages that were each written on another day and then left are notes, until they are tended", async () => {
  const project = story({ "src/timer.ts": "" });
  const commitOn = async (day, files) => {
    project.write(files).git("add", "-A");
    await project.exec(["git", "commit", "-qm", "Write"], {
      env: { GIT_COMMITTER_DATE: `2030-01-${day}T12:00:00Z` },
    });
  };
  for (const day of [11, 12, 13, 14]) await commitOn(day, { [`log/${day}.md`]: MENTION });
  project.git("rm", "-q", "src/timer.ts");
  same((await scanOf(project)).faults, []);
  await commitOn(25, { "log/11.md": `${MENTION}\nMore.`, "log/12.md": `${MENTION}\nMore.` });
  same((await scanOf(project)).faults.length, 4);
});

Deno.test("an example may name a file for its reader's repository", async () => {
  const files = { "examples/a/README.md": "Copy it to `src/timer.ts` in your repository." };
  same(await staleAmong({}, files), []);
});

Deno.test("a page that says it is kept for the record may name what has gone, unless agents load it", async () => {
  const notice = "# Timer\n\n> This page shows an early design and is kept for reference only.";
  same(
    await staleAmong({
      "CLAUDE.md": notice,
      "docs/README.md": notice,
      "docs/a.md": "# Timer\n\nThis document is historical.",
      "docs/c.md": "# Timer\n\nThis is a dated test record, kept as written.",
      "docs/b.md": "# Timer\n\nThis page tells how a reading is archived.",
    }),
    ["CLAUDE.md", "docs/b.md"],
  );
});

Deno.test("a tree whose top is the reader's project does not draw this one", async () => {
  const tree = (top) => `\`\`\`\n${top}/\n└── src/\n    ├── main.ts\n    └── timer.ts\n\`\`\``;
  const files = { "a.md": tree("your-project"), "b.md": tree("kettle"), "c.md": tree("my-go-app") };
  same(await staleAmong({}, { ...files, "src/main.ts": "" }), ["b.md"]);
});

const NAMES_OF_WORK = "plan spec task todo backlog roadmap status progress checklist " +
  "implementation migration refactor fix review audit analysis result summary report note";
const SECTIONS_OF_WORK = "Problem, Goals, Non-goals, Out of scope, Current state, Proposed fix, " +
  "Approach, Phase 1, Implementation plan, Task 2, High priority, Risks, Open questions, " +
  "Acceptance criteria, Success criteria, Executive summary, Root cause, Findings, " +
  "Test results, What changed, Changes made, Files to edit, Files changed, Files created, " +
  "Files modified, Done, Completed";

/** A page with these sections, and then one that says nothing of its purpose. */
const withSections = (title, ...sections) => [`# ${title}`, ...sections, "Timer"].join("\n\n## ");

Deno.test("two signs of one piece of work make a page a plan or a report", async () => {
  const pages = [
    ...NAMES_OF_WORK.split(" ").map((name) => withSections(`The ${name} of it`, "Risks")),
    ...SECTIONS_OF_WORK.split(", ").map((section) => withSections("Audit it", section)),
    withSections("Timer", "1. The problem", "2. Approach"),
    "# Audit of 2025-03-01",
    "# Audit it\n\n- [x] Fill\n- [x] Boil\n- [x] Pour",
    withSections("Audit it", "✅ Fill", "✅ Boil", "✅ Pour"),
  ];
  same(await staleAmong(Object.fromEntries(pages.map((page, at) => [`p${at}.md`, page]))), []);
});

Deno.test("one sign of a piece of work does not, and neither do two in a guide or a skill", async () => {
  const pages = {
    "README.md": withSections("Timer", "Goals", "Risks"),
    "docs/a.md": withSections("Audit it", "Task runner"),
    "docs/b.md": withSections("Timer", "Risks", "Risks"),
    "docs/c.md": "# Audit it\n\nLast updated on 2025-03-01.",
    "docs/d.md": withSections("Planets", "Risks"),
    "skills/a/SKILL.md": withSections("Timer", "Goals", "Risks"),
  };
  same(await staleAmong(pages), Object.keys(pages));
});

Deno.test("a log within a current page may name what has gone, up to its next section", async () => {
  const logs = [
    "Done",
    "Completed work",
    "Changelog",
    "History",
    "Recent changes",
    "Session log",
    "v1.2.0",
    "New files",
    "Files changed",
  ];
  const pages = Object.fromEntries(
    [...logs, "2025-03-01: lids"].map((log, at) => [`${at}/CLAUDE.md`, `## ${log}\n\n### Timer`]),
  );
  const others = { "a/CLAUDE.md": "## Done\n\n## Timer", "b/CLAUDE.md": "## When you are done" };
  const entry = { "c/CLAUDE.md": `- 2025-03-01: ${MENTION}` };
  same(await staleAmong({ ...pages, ...others }, entry), Object.keys(others));
});

Deno.test("a page that nobody points to or keeps up becomes notes, once the project has moved on", async () => {
  const manuals = "guide readme reference architecture setup install develop troubleshoot"
    .split(" ").map((name) => `docs/lid-${name}.md`);
  const inUse = [...manuals, "docs/linked.md", "docs/tended.md", ".github/a.md", "skills/a.md"];
  const pages = Object.fromEntries([...inUse, "docs/lid.md"].map((path) => [path, MENTION]));
  const project = story(
    { ...pages, "README.md": "[Lids](docs/linked.md)", "src/timer.ts": "" },
    ...[1, 2, 3, 4].map((edit) => ({ "docs/tended.md": `${MENTION}\n\n${edit}` })),
  );
  const stale = async () => (await scanOf(project)).faults.map(({ path }) => path);
  change(await longAfter(project, 30), { "src/timer.ts": null }).commit();
  same(await stale(), Object.keys(pages).sort());
  await settled(project);
  same(await stale(), inUse.sort());
  change(project, { "docs/lid.md": `${MENTION}\n\nMore.` }).commit();
  same(await stale(), Object.keys(pages).sort());
});

Deno.test("a skill that came with a licence is ours only in what was added to it", async () => {
  const licensed = "---\nlicense: MIT\n---\n[A](a.md)";
  const project = story({
    ".claude/skills/a/SKILL.md": licensed,
    ".claude/skills/b/SKILL.md": "[B](b.md) [Top](#lid)",
    ".claude/skills/b/LICENSE.txt": "",
    ".claude/skills/d/SKILL.md": "[D](d.md)",
  }, { ".claude/skills/a/SKILL.md": `${licensed} [Ours](ours.md)` });
  same(await targetsIn(project), ["ours.md", "d.md"]);
});

Deno.test("a heading that ends in a date opens an entry of a log, except in a guide", async () => {
  same(
    await staleAmong({
      "README.md": "# Kettle\n\n## Timer (2025-03-01)",
      "docs/a.md": "# Kettle\n\n## Timer (2025-03-01)",
      "docs/b.md": "# Kettle\n\n## Timer (as of 2025-03-01)",
    }),
    ["README.md", "docs/b.md"],
  );
});

Deno.test("the pages of a generated client are not the project's to mend", async () => {
  const own = ["README.md", "docs/deploy.md", "sdk/CONTRIBUTING.md"];
  const pages = plain(...own, "docs/Tea.md", "sdk/README.md", "sdk/docs/Model/Tea.md");
  const marks = { ".openapi-generator-ignore": "", "sdk/.openapi-generator-ignore": "" };
  same(await staleAmong(pages, marks), own);
});

Deno.test("a generated page is told only of what git shows to have gone, unless agents load it", async () => {
  const page = "<!-- Generated. Do not edit. -->\n\n[a](a.md) [b](b.md) [c](#c) [d](README.md#d)";
  const files = { "CLAUDE.md": page, "wiki.md": page, "README.md": "", "b.md": "" };
  const all = ["a.md", "b.md", "#c", "README.md#d"];
  same(await targetsIn(story(files, { "b.md": null })), [...all, "b.md", "README.md#d"]);
  const about = "Generated files lie in gen, so do not edit them. [a](a.md)";
  same(await targetsIn(story({ "README.md": about })), ["a.md"]);
});

Deno.test("a licensed skill hears of a heading that another of its pages has lost", async () => {
  const project = story({
    ".claude/skills/a/SKILL.md": "---\nlicense: MIT\n---\n[A](ref.md#a) [B](ref.md#b)",
    ".claude/skills/a/ref.md": "## A",
  });
  same(await targetsIn(project), []);
  change(project, { ".claude/skills/a/ref.md": "## B" });
  same(await targetsIn(project), ["ref.md#a"]);
});
