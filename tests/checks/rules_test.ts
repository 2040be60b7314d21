// The half of tests/e2e/setups_test.ts that needs no client, and what holds for every rule.

import { problemAt } from "../../checks/claude_code/finding.ts";
import { assertVerdict, build, RULES, SETUPS } from "../e2e/setups/table.ts";
import { includes, ok, same } from "../support/assert.ts";

Deno.test("every rule has a faulty set-up and a healthy twin for the real client", () => {
  const names = (rules) => [...new Set(rules.map(({ name }) => name))].sort();
  same(names(RULES).length, RULES.length);
  for (const wanted of [true, false]) {
    same(
      names(SETUPS.filter(({ isFaulty }) => isFaulty === wanted).map(({ rule }) => rule)),
      names(RULES),
    );
  }
});

Deno.test("every warning names its place, Claude Code and a remedy, and fits the banner", () => {
  for (const rule of RULES.filter(({ isRemark }) => !isRemark)) {
    const { line } = problemAt(rule, {
      file: ".claude/settings.json",
      line: 12,
      subject: "x".repeat(25),
      words: "",
    });
    includes(line, ".claude/settings.json:12", "Claude Code", "; ");
    ok(line.length <= 170, `${line.length} characters: ${line}`);
  }
});

for (const setup of SETUPS) Deno.test(setup.title, () => assertVerdict(setup, build(setup.files)));
