import { includes, same } from "../support/assert.ts";
import { Project } from "../support/project.ts";
import { disk } from "../../project/disk.ts";
import { findings, warningsIn } from "./findings.ts";

const page = (...lines) => `---\n${lines.join("\n")}\n---\n\nBe brief.\n`;
const SOUND = page("name: taster", "description: Tastes tea");

const FINE = {
  "pages that explain their neighbours": {
    "agents/README.md": "# Ours",
    "agents/_shared.md": "# Ours",
    "agents/agent-template.md": page("name: x"),
    "skills/Readme.md": "# Ours",
    "skills/GUIDE.md": "# Ours",
    "skills/skill-rules.json": "{}",
    "rules/README.mdx": "# Ours",
  },
  "a subagent's material in a folder below": { "agents/notes/style.md": "# Style" },
  "Markdown in a block inside a nested value": {
    "skills/a/SKILL.md": page("hooks:", "  Stop:", "    - prompt: |", "        - **Taste**: well"),
    "skills/b/SKILL.md": page("examples:", "  - |", "    - **Taste** it"),
  },
  "a copy of a subagent": { "agents/a.md": SOUND, "agents/old/a.md": SOUND },
  "a skill without front matter": { "skills/taster/SKILL.md": "# Taste tea" },
  "a skill's own samples": { "skills/a/SKILL.md": SOUND, "skills/a/b/SKILL.md": SOUND },
  "material that skills share": { "skills/shared/style.md": "# Style" },
  "skills that are set aside": {
    "skills/_old/a/SKILL.md": SOUND,
    "skills/archived/b/SKILL.md": SOUND,
  },
  "a plugin among the skills": {
    "skills/p/.claude-plugin/plugin.json": "{}",
    "skills/p/skills/a/SKILL.md": SOUND,
  },
  "a rule that is meant to load always": {
    "rules/a.md": page("globs: db/**", "alwaysApply: true"),
    "rules/b.md": page('globs: ["**/*"]'),
    "rules/c.md": page("globs:"),
  },
  "a rule that opens with a thematic break": { "rules/a.md": "---\n# Style\nBe brief.\n" },
  "Cursor's rule beside its twin": { "rules/a.mdc": "Be brief.", "rules/a.md": "Be brief." },
  "a rule that is excluded": {
    "rules/a.md": page("globs: db/**"),
    "settings.json": '{"claudeMdExcludes": ["**/rules/a.md"]}',
  },
  "the source that the settings' hooks came from": {
    "hooks.json": '{"hooks": {}}',
    "settings.json": '{"hooks": {}}',
  },
  "a CLAUDE.md of one line that names no file": { "CLAUDE.md": "Be brief." },
  "front matter that the client mends or takes as it is": {
    "agents/a.md": page(
      "# Ours",
      '"name": a',
      "description: Use when: it is",
      "Some words: too",
      "tools:",
      "- Read",
    ),
    "agents/b.md": page("  name: b", "  description:", "    Tastes", "    tea"),
    "agents/c.md": page("name: c", 'description: "Says \\"tea\\"" # "Ours"'),
  },
};

for (const [what, files] of Object.entries(FINE)) {
  Deno.test(`no warning for ${what}`, async () => {
    const inFolder = Object.entries(files).map(([path, text]) => [`.claude/${path}`, text]);
    same(await warningsIn(Object.fromEntries(inFolder)), []);
  });
}

Deno.test("a grouped skill is fine once it is linked into place, and links may run in a circle", async () => {
  const project = new Project({
    ".claude/skills/tea/taster/SKILL.md": SOUND,
    ".claude/skills/taster": { link: "tea/taster" },
    ".claude/rules/again": { link: "." },
  });
  same((await findings(disk(project.root))).warnings, []);
});

Deno.test("the launch folder's files are covered, each at its line", async () => {
  const files = { "web/.claude/rules/a.md": page("description: a", "globs:", "  - db/**") };
  same(await warningsIn(files), []);
  includes((await warningsIn(files, "web"))[0], "web/.claude/rules/a.md:3 is scoped by globs");
});

Deno.test("a link to a file on its author's machine is not taken for an empty file", async () => {
  const project = new Project({
    ".claude/agents/taster.md": { link: "/home/nobody/taster.md" },
    ".claude/skills/taster/SKILL.md": { link: "/home/nobody/SKILL.md" },
    ".claude/skills/pourer/SKILL.md": { link: "../../../not-installed/SKILL.md" },
  });
  same((await findings(disk(project.root))).warnings, []);
});
