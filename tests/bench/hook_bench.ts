import { generate } from "./generate.ts";
import { medians, report } from "./measure.ts";
import { CC_OS, EMPTY_SCRIPT, output, project, scratch, SMALL } from "./workspace.ts";

const TINY = { documents: 10, files: 10, records: 60 };

/** The tiny project with 50 skills and 50 rules, each of some 4 KB and all of them sound. */
function withAgentFiles(root) {
  generate(root, TINY);
  const body = "Check the kettle's `level` before you boil, and tell the user why.\n".repeat(60);
  Deno.mkdirSync(`${root}/.claude/rules`);
  for (let at = 0; at < 50; at++) {
    Deno.mkdirSync(`${root}/.claude/skills/s${at}`, { recursive: true });
    Deno.writeTextFileSync(
      `${root}/.claude/skills/s${at}/SKILL.md`,
      `---\nname: s${at}\ndescription: Use when the kettle is furred up.\n---\n\n${body}`,
    );
    Deno.writeTextFileSync(
      `${root}/.claude/rules/r${at}.md`,
      `---\npaths:\n  - "src/**"\n---\n\n${body}`,
    );
  }
  return root;
}

export function run() {
  const hooks = Object.entries({
    "20 other files": project(TINY),
    "11,000 other files": project({ ...SMALL, records: 60 }),
    "50 skills and 50 rules": withAgentFiles(`${scratch}/agent-files`),
  }).map(([name, root]) => ({ name, hook: [root, [...CC_OS, "hook"]] }));
  if (!hooks.every(({ hook }) => /^\{"hookSpecificOutput".*os-adr:find/.test(output(...hook)))) {
    throw new Error("the hook did not give just its note");
  }
  const [emptyMs, ...ms] = medians(101, EMPTY_SCRIPT, ...hooks.map(({ hook }) => hook));
  hooks.forEach(({ name, hook }, at) =>
    report(`hook, 60 records, ${name}`, ms[at], "an empty script", emptyMs, hook)
  );
}
