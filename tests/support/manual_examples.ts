// The projects behind the output that the manual shows.

import { Agent } from "./agent.ts";
import { ADRS, checkedDocs, Project } from "./project.ts";

const SETUP = {
  "README.md": "# Kettle\n\nStart with [the setup](docs/setup.md).\n",
  "docs/setup.md": "# Setup\n",
};
const MOVE = "git mv docs/setup.md docs/install.md";
const SCRIPTS = { "package.json": '{"scripts": {"lint": "deno lint"}}' };
const HEATER = { "src/heat.ts": "export function boilWater() {}\n" };
const TAX = { "src/billing/tax.ts": "export {};\n" };

const moved = (files) =>
  new Project({ ...SETUP, ...files }).commit().move("docs/setup.md", "docs/install.md").commit();
const neglected = () =>
  moved({
    ...ADRS,
    "CLAUDE.md": "# Rules\n\n@docs/style.md\n\nRun `npm run typecheck` first.\n",
    "package.json": "{}",
  });
const agentIn = (files) => Agent.start(new Project(files).commit());
const record = (title, status, scope, decision) =>
  `# ${title}\n\nApplies to: \`${scope}\`\n\nStatus: ${status}\n\n## Decision\n\n${decision}\n`;
const CENTS = {
  "docs/adr/0001-count-cents.md": record(
    "1. Count cents",
    "accepted",
    "src/billing/**",
    "Amounts are integers, never floats.",
  ),
};

const stdoutOf = async (project, command) => (await project.run(command, { code: null })).stdout;
const transcript = async (project, command) =>
  `$ cc-os ${command}\n${await stdoutOf(project, command)}`;
const firstFinding = async (project) => (await stdoutOf(project, "check")).split("\n")[0];

/** For each page, what gives each of its blocks of output, in their order. */
export const EXAMPLES = {
  "README.md": {
    "an agent moves a file": async () => `$ ${MOVE}\n${await (await agentIn(SETUP)).bash(MOVE)}`,
    "an agent opens a file": async () =>
      (await agentIn({ ...TAX, ...CENTS })).read("src/billing/tax.ts"),
    "the banner": async () => `SessionStart:startup says: ${(await neglected().hook()).banner}`,
    "a check": () => transcript(neglected(), "check"),
  },

  "docs/agent.md": {
    "one call makes three kinds of line stale": async () => {
      const rules = "# Rules\n\nRun `npm run lint` first.\n\nHeat through `boilWater()`.\n";
      const agent = await agentIn({ ...SETUP, ...SCRIPTS, ...HEATER, "CLAUDE.md": rules });
      return agent.bash(`${MOVE}; echo {} >package.json; echo 'function heat() {}' >src/heat.ts`);
    },
  },

  "docs/audit.md": {
    "the guides that are due": () => {
      const time = "2026-03-02T12:00:00.000Z";
      const guides = { "CLAUDE.md": time, "README.md": time, "api/README.md": time };
      const project = new Project({
        "CONTRIBUTING.md": "Be kind.\n".repeat(88),
        "CLAUDE.md": "Be brief.\n".repeat(140),
        "README.md": "It boils.\n".repeat(212),
        "api/README.md": "It answers.\n",
        ".cc-os/dochygiene/audits.json": JSON.stringify({ version: 1, guides }),
      });
      return transcript(project.commit(), "audit");
    },
  },

  "docs/checks.md": {
    "a warning about settings": async () => {
      const hooks = { PreToolUse: [{ type: "command", command: "true" }] };
      const settings = { ".claude/settings.json": JSON.stringify({ hooks }, null, 2) };
      return (await new Project({ ...ADRS, ...checkedDocs(), ...settings }).hook()).banner;
    },
    "the hook's reply": () => stdoutOf(new Project(ADRS), "hook"),
  },

  "docs/commands.md": {
    "a scan": () =>
      stdoutOf(
        moved({ "CHANGELOG.md": "# Changes\n\n## 1.2.0\n\nc\n\n## 1.1.0\n\nb\n\n## 1.0.0\n\na\n" }),
        "scan",
      ),
  },

  "docs/decision-records.md": {
    "a listing": () =>
      stdoutOf(
        new Project({
          "docs/adr/0007-use-postgres.md":
            "# 7. Use Postgres\n\nDate: 2025-03-03\n\nStatus: accepted\n",
        }),
        "adr list --json",
      ),
  },

  "docs/finding-decisions.md": {
    "two records govern a file": async () => {
      const rounding = record(
        "2. Round once",
        "proposed",
        "src/billing/tax.ts",
        "Tax is rounded on the total, and not on each line.",
      );
      const agent = await agentIn({ ...TAX, ...CENTS, "docs/adr/0002-round-once.md": rounding });
      return agent.read("src/billing/tax.ts");
    },
  },

  "docs/names.md": {
    "a renamed function": () =>
      firstFinding(
        new Project({ ...HEATER, "CLAUDE.md": "# Rules\n\nHeat through `boilWater()`.\n" }).commit()
          .commit({ "src/heat.ts": "export function heat() {}\n" }),
      ),
  },

  "docs/tasks.md": {
    "a removed script": () =>
      firstFinding(
        new Project({ ...SCRIPTS, "README.md": "# Kettle\n\nRun `npm run lint`.\n" }).commit()
          .commit({ "package.json": "{}" }),
      ),
  },
};
