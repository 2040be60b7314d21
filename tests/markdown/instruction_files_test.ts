import { isAgentInstructions, loadsAtLaunch } from "../../markdown/instruction_files.ts";
import { same } from "../support/assert.ts";

const AT_THE_ROOT = [
  "CLAUDE.md",
  "CLAUDE.local.md",
  ".claude/AGENTS.md",
  "AGENTS.override.md",
  "GEMINI.md",
  ".github/copilot-instructions.md",
  ".github/instructions/sql.instructions.md",
  ".junie/guidelines.md",
  ".cursorrules",
  ".claude/rules/db/sql.md",
  ".cursor/rules/style.mdc",
  ".clinerules/style.md",
  ".kiro/steering/product.md",
];

Deno.test("instructions count in any folder, whatever words its path holds", () => {
  for (const folder of ["", "pkg/", "templates/", "examples/plans/"]) {
    same(AT_THE_ROOT.filter((path) => !isAgentInstructions(folder + path)), [], folder);
  }
});

Deno.test("skills, subagents, workflows and pages about agents are not instructions", () => {
  const others = [
    ".claude/skills/descale/SKILL.md",
    ".claude/agents/taster.md",
    ".clinerules/workflows/release.md",
    "docs/agents.md",
    "docs/MY_CLAUDE.md",
  ];
  same(others.filter(isAgentInstructions), []);
});

Deno.test("only the root's instructions load at launch, and only those without a scope", () => {
  same(AT_THE_ROOT.filter((path) => !loadsAtLaunch(path) || loadsAtLaunch(`pkg/${path}`)), []);
  same(loadsAtLaunch(".claude/rules/sql.md", true), false);
});
