// Splitting a log, and reading a chain of supersessions, should take time in proportion to their size.

import { medians, report } from "./measure.ts";
import { CC_OS, scratch } from "./workspace.ts";

/** Each entry supersedes the one before it, and uses an anchor, a definition and a footnote. */
function logOf(entries) {
  const numbers = Array.from({ length: entries }, (_, at) => at + 1);
  const entry = (n) =>
    `## ADR-${n}: Choice ${n}\n\nStatus: accepted\n\n` +
    (n > 1 ? `Supersedes [ADR-${n - 1}](#adr-${n - 1}-choice-${n - 1})\n\n` : "") +
    `### Context\n\n${"We weighed it with care. ".repeat(20)}\n\n` +
    `### Decision\n\nSee [the code][c${n}], [the context](#context) and the note[^${n}].\n`;
  const notes = numbers.map((n) => `[c${n}]: src/a.ts\n\n[^${n}]: Note ${n}.\n`);
  const root = `${scratch}/log-${entries}`;
  Deno.mkdirSync(root);
  Deno.writeTextFileSync(
    `${root}/DECISIONS.md`,
    ["# Decisions\n", ...numbers.map(entry), "## References\n", ...notes].join("\n"),
  );
  return root;
}

export function run() {
  const roots = new Map([100, 400, 1600].map((entries) => [entries, logOf(entries)]));
  // Each run splits a fresh copy, and writes every file.
  const split = ["sh", "-c", 'rm -rf copy && mkdir copy && cp DECISIONS.md copy && "$@"', "sh"]
    .concat(CC_OS, "-C", "copy", "adr", "migrate", "DECISIONS.md", "--apply");
  const list = [...CC_OS, "adr", "list", "--from", "DECISIONS.md"];
  for (const [work, command] of [["adr migrate --apply", split], ["adr list", list]]) {
    const times = medians(3, ...[...roots.values()].map((root) => [root, command]));
    [...roots].forEach(([entries, root], at) => {
      if (at === 0) return;
      const name = `${work}, a log of ${entries} entries`;
      report(name, times[at], `one of ${entries / 4}`, times[at - 1], [root, command]);
    });
  }
}
