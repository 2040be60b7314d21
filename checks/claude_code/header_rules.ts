import { dirname } from "../../project/path.ts";
import type { AgentFolder, Page } from "./agent_folder.ts";
import type { Place, Rule } from "./finding.ts";

/** Cursor's and Copilot's keys for a rule's scope, and near misses of the one that counts. */
const OTHER_SCOPE_KEYS = ["globs", "applyTo", "path", "Paths"];

/** Whether a key has a value that is more than empty quotes or brackets. */
function gives({ keys }: Page, key: string): boolean {
  return /[^\s"'[\]|>]/.test(keys.get(key)?.value ?? "");
}

const isRead = (page: Page): boolean => !page.misplacedAt && !page.invalidAt;

/** The pages that lose something when their front matter is not read. */
function dependents({ skills, agents, rules }: AgentFolder): Page[] {
  return [
    ...skills,
    ...agents.filter((page) => gives(page, "name") || gives(page, "description")),
    ...rules.filter((page) => gives(page, "paths")),
  ];
}

/** A page below `agents/` with no sign of being a subagent is taken for a subagent's material. */
function lacking({ folder, agents }: AgentFolder): Place[] {
  return agents.filter(isRead).flatMap((page) => {
    const missing = ["name", "description"].filter((key) => !gives(page, key));
    const isMeant = missing.length === 1 || dirname(dirname(dirname(page.file))) === folder;
    return missing.length > 0 && isMeant
      ? { file: page.file, line: 1, subject: missing.join(" and no ") }
      : [];
  });
}

/** Two subagents of one name, unless they describe themselves alike and so are copies. */
function namesakes({ agents }: AgentFolder): Place[] {
  const firstOf = new Map<string, Page>();
  return agents.filter(isRead).flatMap((page) => {
    const [name, description] = [page.keys.get("name"), page.keys.get("description")];
    if (!name || !description) return [];
    const first = firstOf.get(name.value) ?? page;
    firstOf.set(name.value, first);
    return first.keys.get("description")!.value === description.value
      ? []
      : { file: page.file, line: name.line, subject: first.file };
  });
}

function scopedByOtherKey(page: Page): Place[] {
  const key = OTHER_SCOPE_KEYS.find((key) => gives(page, key));
  if (!key || page.keys.has("paths") || page.keys.get("alwaysApply")?.value === "true") return [];
  const { line, value } = page.keys.get(key)!;
  // A pattern of stars alone means every file, and that is what happens.
  return /[^\s"'[\]*/-]/.test(value) ? [{ file: page.file, line, subject: key }] : [];
}

/** The ways to write front matter so that Claude Code does not take it as meant. */
export const HEADER_RULES: Rule<AgentFolder>[] = [
  {
    name: "front-matter-misplaced",
    fault: "has front matter that is not first in the file or not closed",
    effect: "ignores it",
    remedy: "put it between --- lines from line 1",
    find: (found) =>
      dependents(found).flatMap(({ file, misplacedAt: line }) => line ? { file, line } : []),
  },
  {
    name: "front-matter-not-yaml",
    fault: "is not valid YAML",
    effect: "ignores all the front matter",
    remedy: "quote the value, or indent it under a |",
    find: (found) =>
      dependents(found).flatMap(({ file, misplacedAt, invalidAt: line }) =>
        line && !misplacedAt ? { file, line } : []
      ),
  },
  {
    name: "subagent-incomplete",
    fault: "has no %",
    effect: "does not load this subagent",
    remedy: "give both in its front matter",
    find: lacking,
  },
  {
    name: "subagent-name-taken",
    fault: "has the name of %",
    effect: "loads only one of the two",
    remedy: "rename one",
    find: namesakes,
  },
  {
    name: "rule-scope-key",
    fault: "is scoped by %",
    effect: "loads this rule always",
    remedy: "rename that key to paths",
    find: ({ rules }) => rules.flatMap(scopedByOtherKey),
  },
];
