// A small valid file of each kind that cc-os parses, for tests to damage.

const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const json = (value) => JSON.stringify(value, null, 1);
const HOOK = { type: "command", command: 'cd web && sh "$CLAUDE_PROJECT_DIR"/run.sh' };
const RUNS =
  "npm run gone -w web\npnpm --filter web gone\nyarn gone\nbun run gone\ndeno task gone\n" +
  "make -C web gone\nmake gone\njust mod gone\ntask web:gone\nmise run gone";
const LINKS = "# Page {#top}\n\n[a](/docs/gone) [b](gone.md#c) [c](#gone) <a href='a'>d</a>\n\n" +
  '--8<-- "gone.md"\n{{#include gone.md}}\n{{< ref "gone" >}} {% link gone.md %}\n';

export const SAMPLE_FILES = {
  "CLAUDE.md":
    `# Guide\n\n@docs/a.md See \`src/gone.ts\`, ADR-1 and Node 18.\n\n${fenced("sh", RUNS)}` +
    fenced("", "src/\n├── a.ts  # code\n└── gone/\n    └── b.ts"),
  "package.json": json({
    version: "1.0.0",
    workspaces: ["web/*", "web"],
    engines: { node: ">=20" },
    scripts: { a: "b" },
  }),
  "web/package.json": json({ name: "web", scripts: { a: "b" } }),
  "pnpm-workspace.yaml": "packages:\n  - 'web'\n  - \"!x/**\"\n",
  "deno.json": json({ workspace: ["web"], tasks: { a: { command: "b" } } }),
  "Makefile":
    "A := a b\ninclude web/Makefile\ndefine B\nc\nendef\n.PHONY: $(A)\n$(A) x-%: c \\\n d\n\tb\n",
  "web/Makefile": "ifeq ($(A),b)\na:\nendif\n",
  "justfile": "import 'mod.just'\nmod mod\nalias b := a\n[private]\na x='1':\n  b\n",
  "mod.just": "a:\n  b\n",
  "Taskfile.yml":
    "version: '3'\nincludes:\n  web: { taskfile: ./web }\ntasks:\n  a:\n    aliases: [b]\n    cmds:\n      - |\n        b\n",
  "mise.toml": "[tools]\nnode = \"20\"\n[tasks.a]\nalias = ['b']\nrun = '''\nb\n'''\n",
  "Cargo.toml": '[package]\nversion = "1.0.0"\n[dependencies]\na = { version = "1" }\n',
  "mkdocs.yml":
    "docs_dir: docs\nmarkdown_extensions:\n  - pymdownx.snippets\nplugins:\n  - redirects:\n      redirect_maps:\n        b.md: a.md\n",
  "docs/a.md": LINKS,
  "site/docusaurus.config.js":
    "export default { baseUrl: '/x/', docs: { routeBasePath: 'docs' } };\n",
  "site/docs/a.mdx": `---\nslug: /b\nid: c\n---\n${LINKS}`,
  "hugo/hugo.toml": 'baseURL = "https://example.com/x/"\n',
  "hugo/content/a.md": `---\naliases: [/b]\n---\n${LINKS}`,
  "book/book.toml": '[book]\nsrc = "src"\n',
  "book/src/a.md": LINKS,
  ".claude/settings.json": json({ hooks: { Stop: [{ matcher: "Edit|Write", hooks: [HOOK] }] } }),
  ".mcp.json": json({ mcpServers: { a: { command: "b", args: ["c"] } } }),
  ".claude/rules/a.md": '---\npaths:\n  - "src/**/*.{ts,tsx}"\n---\nA rule.\n',
  ".claude/skills/a/SKILL.md": "---\nname: a\ndescription: b\n---\nRun `scripts/gone.sh`.\n",
  ".claude/agents/a.md": "---\nname: a\ndescription: b\ntools: Read\n---\n",
  ".cc-os/config": "scan.ignored_targets = a/**, b\n",
  ".cc-os/dochygiene/audits.json": json({ version: 1 }),
  ".cc-os/plan/journal.json": json({
    version: 2,
    inode: 1,
    command: "a",
    steps: [{ from: "a", to: "b" }],
  }),
  "docs/adr/README.md":
    "# Records\n\n<!-- cc-os:adr-index:start -->\n<!-- cc-os:adr-index:end -->\n",
  "docs/adr/template.md":
    "# NUMBER. TITLE\n\nDate: YYYY-MM-DD\n\n## Status\n\n{status}\n\n## Context\n",
  "docs/adr/0001-a.md":
    "---\nstatus: accepted\napplies_to: [src/**]\n---\n# 1. A\n\n## Decision\n\nUse `src/a.ts`.\n",
  "docs/adr/0002-b.md":
    "# ADR-2: B\n\n| Status | Date |\n|---|---|\n| Proposed | 2024-01-02 |\n\nSupersedes [1](0001-a.md)\n",
  "docs/adr/0003-c.rst": "3. C\n====\n\n:Status: Accepted\n",
  "DECISIONS.md":
    "# Log\n\n## ADR-7: D\n\nStatus: accepted\n\n[e][f]\n\n## ADR-8: E\n\nStatus: superseded by ADR-7\n\n[f]: #adr-7-d\n",
  "src/a.ts": "// ADR-1\n",
};
