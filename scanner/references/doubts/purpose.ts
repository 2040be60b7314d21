// Doubts that come from what a document, or a part of it, is for. Most outrank git's evidence.

import type { Document } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { isOfThePast } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";
import { blockAt } from "../surroundings.ts";

export const testData: Doubt = {
  name: "test_data",
  why: "The document is a test's input or a generator's output, so its faults are not for mending.",
  example: { "tests/fixtures/page.md": "[Dead on purpose](gone.md)" },
  despite: "existed",
  applies: ({ document }, { purposeOf }) => purposeOf(document.path) === "sample",
};

export const instructionsUnderTest: Doubt = {
  name: "instructions_under_test",
  why:
    "Instructions among a test's fixtures describe a made-up project, unless git shows otherwise.",
  example: { "fixtures/app/CLAUDE.md": "Follow @docs/style.md." },
  applies: ({ document: { path } }) =>
    isAgentInstructions(path) && /(^|\/)_*(fixtures?|test-?data)_*\//.test(path),
};

export const notOursToMend: Doubt = {
  name: "not_ours_to_mend",
  why: "The document is a copy, or part of a generated client or of a skill from elsewhere.",
  example: {
    "README.md": "[Care](care.md)",
    "care.md": "",
    "pkg/README.md": "[Care](care.md)",
  },
  despite: "existed",
  applies: ({ document }, { purposeOf }) => purposeOf(document.path) === "borrowed",
};

/** A line that says so of the page itself, and not of some files that the page describes. */
const WARNING_OF_A_GENERATOR =
  /^\W{0,9}(auto-?|this (file|page) is [\w -]{0,20})?generated( (by|with|from)\b|[.,:;!])[^]{0,100}\bdo not (edit|modify)\b/im;

export const generatedPage: Doubt = {
  name: "generated_page",
  why: "A program writes the page, and copies its references from a place where they may work.",
  example: { "wiki/home.md": "<!-- Generated from README.md. Do not edit. -->\n\n[Care](care.md)" },
  applies: ({ document: { path, text }, reference: { kind, value } }) =>
    // git shows no removal of a heading, so an anchor in another page may have worked until now.
    (kind !== "anchor" || value[0] === "#") && !isAgentInstructions(path) &&
    WARNING_OF_A_GENERATOR.test(text.slice(0, 400)),
};

export const describesThePast: Doubt = {
  name: "describes_the_past",
  why: "Records, plans and reports tell of the project as it was.",
  example: { "docs/plans/timer.md": "The timer is in `src/timer.ts`.", "src/timer.ts": null },
  despite: "existed",
  applies: ({ document }, { purposeOf }) => isOfThePast(purposeOf(document.path)),
};

const STRIKE = /~~|<\/?(s|del|strike)>/g;
/** Struck text is looked for only this far back, which bounds the work for each reference. */
const MAX_STRUCK_LENGTH = 1000;

/** Whether an offset lies in a ticked task or in struck text. */
export function isFinished(document: Document, offset: number): boolean {
  const { kind, text, start } = blockAt(document, offset);
  if (kind === "code") return false;
  const before = text.slice(Math.max(0, offset - start - MAX_STRUCK_LENGTH), offset - start);
  return /^\[[xX]\]\s/.test(text) || (before.match(STRIKE)?.length ?? 0) % 2 === 1;
}

export const finished: Doubt = {
  name: "finished",
  why: "A ticked task and struck text tell of the past.",
  example: { "README.md": "- [x] Tidy `src/a.ts`\n- ~~Tidy `src/a.ts`~~", "src/a.ts": null },
  despite: "existed",
  applies: ({ document, reference }) => isFinished(document, reference.start),
};

export const spilledSample: Doubt = {
  name: "spilled_sample",
  why: "It belongs to a sample that a fence inside it closed early.",
  example: { "README.md": "```md\n```sh\nboil\n```\n\n[Parts](parts.md)\n```" },
  despite: "existed",
  applies: ({ document, reference }) => document.isSpilled(reference.start),
};
