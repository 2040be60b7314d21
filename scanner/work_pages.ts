// Plans and reports come under any name and in any folder, but they are built alike.

import type { Block } from "../markdown/blocks.ts";
import type { Document } from "../markdown/document.ts";

/** Words for a piece of work, in a page's path or title. A test holds a page for each. */
const NAMES_OF_WORK = [
  "plan",
  "spec",
  "task",
  "todo",
  "backlog",
  "roadmap",
  "status",
  "progress",
  "checklist",
  "implementation",
  "migration",
  "refactor",
  "fix",
  "review",
  "audit",
  "analysis",
  "result",
  "summary",
  "report",
  "note",
];

/** How the headings of a plan or a report start. A test holds a page for each. */
const SECTIONS_OF_WORK = [
  "problem",
  "goal",
  "non-goal",
  "out of scope",
  "current state",
  "proposed",
  "approach",
  "phase 1",
  "implementation plan",
  "task",
  "high priority",
  "risk",
  "open question",
  "acceptance criteria",
  "success criteria",
  "executive summary",
  "root cause",
  "finding",
  "test result",
  "what changed",
  "changes made",
  "files to",
  "files changed",
  "files created",
  "files modified",
  "done",
  "completed",
];

const NAME = new RegExp(`(?<![a-z])(${NAMES_OF_WORK.join("|")})(e?s|ing)?(?![a-z])`, "i");
/** A number or an icon may come first. "Task runner" is no such heading, but "Task 2" is. */
const SECTION = new RegExp(
  `^[\\W\\d]{0,12}(?:the )?(${
    SECTIONS_OF_WORK.join("|")
  })s?\\b(?<!(?:task|goal|risk|finding)(?= [a-z]))`,
  "i",
);
/** A date that is not that of the latest update. */
const DATE = /^(?!.*\b(updated?|last)\b).*20\d\d-\d\d-\d\d/im;

/** One sign may be chance, as a manual can have a section on risks. */
const SIGNS_OF_WORK = 2;
/** A page with this many tasks to tick needs no other sign. */
const TASKS_OF_A_PLAN = 20;
/** This many ticks, on tasks or on headings, are one sign. */
const TICKS_OF_PROGRESS = 3;

function isTask({ within, text }: Block): boolean {
  return within === "list" && /^\[[ xX]\] /.test(text);
}

/** Whether a page plans one piece of work, tracks it or reports on it. */
export function isAboutOnePieceOfWork({ path, text, blocks, frontMatter }: Document): boolean {
  const tasks = blocks.filter(isTask);
  const headings = blocks.filter(({ kind }) => kind === "heading")
    .map(({ text }) => text.slice(0, 200));
  const sections = new Set(headings.slice(1).map((each) => SECTION.exec(each)?.[1].toLowerCase()));
  const ticks = tasks.filter(({ text }) => text[1] !== " ").length +
    headings.filter((each) => each.includes("✅")).length;
  const signs = [
    NAME.test(`${path} ${headings[0] ?? ""}`),
    DATE.test(text.slice(frontMatter.end, frontMatter.end + 400)),
    ticks >= TICKS_OF_PROGRESS,
    ...sections,
  ];
  return signs.filter(Boolean).length >= SIGNS_OF_WORK || tasks.length >= TASKS_OF_A_PLAN;
}
