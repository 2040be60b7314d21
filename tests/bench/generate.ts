// Seeded projects to measure on.

import { seeded } from "../support/random.ts";

const WORDS =
  ("cache queue schema token index shard replica retry budget session upload ledger tenant webhook " +
    "migration timeout storage attachment billing search routing metrics gateway the of and with for each")
    .split(" ");

function write(root, path, text) {
  Deno.mkdirSync(`${root}/${path}`.replace(/\/[^/]*$/, ""), { recursive: true });
  Deno.writeTextFileSync(`${root}/${path}`, text);
}

function git(root, ...args) {
  const identity = [
    "-c",
    "user.name=bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "commit.gpgsign=false",
    "-c",
    "gc.auto=0",
  ];
  const { success, stderr } = new Deno.Command("git", { args: [...identity, ...args], cwd: root })
    .outputSync();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
}

/** A project that is fully set up: hooks, imports and `records` records, with `documents` and `files` others. */
export function generate(root, { documents, files, records }) {
  const random = seeded(1);
  const words = (count) => Array.from({ length: count }, () => random.pick(WORDS)).join(" ");
  const page = (n) => `area-${Math.floor(n / 25)}/page-${n}.md`;
  const source = (n) => `src/module-${Math.floor(n / 50)}/file-${n}.ts`;
  const section = (n) =>
    `## Part ${n}\n\n${words(40)} [see](../${page(random.below(documents * 1.002))}#part-${
      random.below(6)
    }).\n${words(30)} ` +
    `\`${source(random.below(files))}\`.\n\n- ${words(9)}\n- [${
      words(2)
    }](https://example.com/${n})\n\n\`\`\`sh\n${words(6)}\n\`\`\`\n\n`;
  for (let n = 0; n < documents; n++) {
    write(root, `docs/${page(n)}`, `# ${words(3)}\n\n${[0, 1, 2, 3, 4, 5].map(section).join("")}`);
  }
  for (let n = 0; n < files; n++) write(root, source(n), `export const n = ${n};\n`);
  for (let n = 1; n <= records; n++) {
    const body = ["Context", "Decision", "Consequences"].map((name) =>
      `## ${name}\n\n${words(60)}.\n${words(60)}.\n\n`
    ).join("");
    write(
      root,
      `docs/adr/${String(n).padStart(4, "0")}-choice.md`,
      `# ${n}. ${words(4)}\n\nDate: 2025-01-01\n\n## Status\n\nAccepted\n\n${body}`,
    );
  }
  const hooks = {
    PostToolUse: [{
      hooks: [{ type: "command", command: 'sh "$CLAUDE_PROJECT_DIR"/.claude/format.sh' }],
    }],
  };
  write(root, "docs/adr/README.md", "# Decisions\n");
  write(root, ".claude/settings.json", JSON.stringify({ hooks }));
  write(root, ".claude/format.sh", "");
  write(
    root,
    "CLAUDE.md",
    `# Rules\n\n@docs/rules.md\n\n${`- ${words(12)} \`src/\`\n`.repeat(60)}`,
  );
  write(root, "docs/rules.md", `# More rules\n\n${`- ${words(12)}\n`.repeat(40)}`);
  write(root, ".cc-os/.gitignore", "*\n");
  write(
    root,
    ".cc-os/dochygiene/state.json",
    JSON.stringify({ version: 1, last_check: new Date() }),
  );
  git(root, "init", "-q");
  git(root, "add", "-A");
  git(root, "commit", "-qm", "Start");
  for (let n = 0; n < 10; n++) {
    git(root, "mv", `docs/${page(n)}`, `docs/${page(n).replace("page", "moved")}`);
    git(root, "commit", "-qm", "Move a page");
  }
  return root;
}

/** A project of one document that repeats `piece`. */
export function generateHostile(root, piece, count) {
  write(
    root,
    "CLAUDE.md",
    `[a](#a)\n\n${Array.from({ length: count }, (_, n) => piece(n)).join("")}`,
  );
  return root;
}
