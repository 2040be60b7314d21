import {
  CANARY,
  hook,
  hookRan,
  json,
  modelHeard,
  modelWasSpared,
  SERVER,
  serverStarted,
  TOUCH,
} from "./observe.ts";

const page = (...lines) => `---\n${lines.join("\n")}\n---\n\nBe brief.\n`;
const SOUND = page("name: taster", `description: ${CANARY}. Use when: tea is made`);
const agent = (text) => ({ ".claude/agents/taster.md": text });
const skill = (text) => ({ ".claude/skills/taster/SKILL.md": text });
const rule = (...lines) => ({ ".claude/rules/sql.md": page(...lines) + CANARY });
const described = (...lines) => agent(page("name: taster", ...lines));
const SERVERS = json({ mcpServers: { pantry: SERVER } });
const tasterIsOffered = ({ events }) =>
  events.find(({ subtype }) => subtype === "init").agents.includes("taster");
const bothHeard = ({ sent }) => sent.includes(`${CANARY}a`) && sent.includes(`${CANARY}b`);
const pair = (name) => ({
  ...described(`description: ${CANARY}a`),
  ".claude/agents/second.md": page(`name: ${name}`, `description: ${CANARY}b`),
});

export const AGENT_FILES = {
  "flattened-symlink": {
    works: modelHeard,
    healthy: { "CLAUDE.md": { link: "AGENTS.md" }, "AGENTS.md": CANARY },
    faulty: { "CLAUDE.md": { "CLAUDE.md": "AGENTS.md", "AGENTS.md": CANARY } },
  },
  "flattened-entry": {
    works: modelHeard,
    healthy: { ".claude/skills/taster": { link: "../../taster" }, "taster/SKILL.md": SOUND },
    faulty: { "a skill": { ".claude/skills/taster": "../../taster", "taster/SKILL.md": SOUND } },
  },
  "instructions-misnamed": {
    works: modelHeard,
    healthy: { "CLAUDE.local.md": CANARY },
    faulty: {
      "lower case": { "claude.md": CANARY },
      "in .claude": { ".claude/CLAUDE.local.md": CANARY },
    },
  },
  "skill-misplaced": {
    works: modelHeard,
    healthy: { ...skill(SOUND), ".claude/skills/README.md": "# Skills\n" },
    faulty: Object.fromEntries(
      ["taster.md", "SKILL.md", "taster/skill.md", "taster/taster.md", "tea/taster/SKILL.md"]
        .map((path) => [path, { [`.claude/skills/${path}`]: SOUND }]),
    ),
  },
  "rule-extension": {
    works: modelHeard,
    healthy: { ".claude/rules/sql.md": CANARY },
    faulty: {
      "Cursor's": { ".claude/rules/sql.mdc": CANARY },
      "a link to Cursor's": {
        ".claude/rules/sql.md": { link: "../../sql.mdc" },
        "sql.mdc": CANARY,
      },
    },
  },
  "server-list-misplaced": {
    works: serverStarted,
    healthy: { ".claude/.mcp.json": SERVERS, ".mcp.json": { link: ".claude/.mcp.json" } },
    faulty: {
      ".mcp.json": { ".claude/.mcp.json": SERVERS },
      "mcp.json": { ".claude/mcp.json": SERVERS },
    },
  },
  "hooks-file": {
    works: hookRan,
    healthy: hook("Stop", TOUCH),
    faulty: {
      "hooks.json": { ".claude/hooks.json": hook("Stop", TOUCH)[".claude/settings.json"] },
    },
  },
  "front-matter-misplaced": {
    works: modelHeard,
    healthy: agent(`\ufeff${SOUND.replaceAll("\n", "\r\n")}`),
    faulty: {
      "after a blank line": agent(`\n${SOUND}`),
      "after a comment": skill(`<!-- Generated -->\n${SOUND}`),
      "never closed": agent(SOUND.replace("\n---", "")),
    },
  },
  "front-matter-not-yaml": [{
    works: modelHeard,
    healthy: described(
      "description: |",
      `  ${CANARY} For: tea`,
      "  <example>",
      "tools: [",
      "  Read,",
      "]",
    ),
    faulty: {
      "a line that is not indented": described(`description: ${CANARY}`, "<example>"),
      "a colon in a second line": described(`description: ${CANARY}`, "  For: tea"),
      "quotes in quotes": skill(page(`description: "${CANARY} is "tea" too"`)),
    },
  }, {
    works: modelWasSpared,
    healthy: rule("paths: **/*.sql"),
    faulty: {
      "an item that starts with a star": rule("paths:", "  - **/*.sql"),
      "an item that starts with braces": rule("paths:", "  - {db,api}/*.sql"),
    },
  }],
  "subagent-incomplete": {
    works: tasterIsOffered,
    healthy: { ".claude/agents/tea/taster.md": SOUND, ".claude/agents/README.md": "# Agents\n" },
    faulty: {
      "no description": described(),
      "no name": agent(page(`description: ${CANARY}`)),
      "a key in capitals": described(`Description: ${CANARY}`),
      "no front matter": agent("You taste tea.\n"),
      "no front matter in any of three": Object.fromEntries(
        ["taster", "pourer", "brewer"].map((name) => [`.claude/agents/${name}.md`, "Be brief."]),
      ),
    },
  },
  "subagent-name-taken": {
    works: bothHeard,
    healthy: pair("pourer"),
    faulty: { twice: pair("taster") },
  },
  "rule-scope-key": {
    works: modelWasSpared,
    healthy: rule('globs: "db/**"', 'paths: "db/**"'),
    faulty: Object.fromEntries(
      ["globs", "applyTo", "path", "Paths"].map((key) => [key, rule(`${key}: "db/**"`)]),
    ),
  },
};
