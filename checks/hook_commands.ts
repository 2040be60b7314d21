import { SETTINGS_FILES } from "../markdown/loaded_files.ts";
import { type Check, warnAbout } from "./check.ts";
import { applyRules, type Rule } from "./claude_code/finding.ts";
import { type Hook, hooksIn, TOOL_EVENTS, TOOLLESS_EVENTS } from "./claude_code/hooks.ts";
import { readJsonFiles } from "./claude_code/json_file.ts";
import { deadAlternatives } from "./claude_code/matchers.ts";
import { SCRIPT_RULES, scriptsOf } from "./claude_code/script_rules.ts";
import { isInterpreter } from "./hook_scripts.ts";

const EXPANDED = /\$\{CLAUDE_(PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)\}/g;
/** A word or an option's value that is a variable, or a path from one. awk's `{print $NF}` is not. */
const VARIABLE = /(^|[=/])"?\$(\{[A-Z_][^{}]*\}|[A-Z_][A-Z\d_]*(?=[/"]|$))/;
/** What an interpreter gets after one of these is code, which expands its own variables. */
const TAKES_CODE = /^(-[a-z]*[cep]|-Command|--eval|eval)$/i;

function alternatives({ event, matcher }: Hook): boolean[] {
  return TOOL_EVENTS.includes(event) && typeof matcher === "string"
    ? deadAlternatives(matcher)
    : [false];
}

function hasUnexpandedVariable({ handler: { command, args } }: Hook): boolean {
  if (!Array.isArray(args)) return false;
  const words = [command, ...args].map(String);
  const code = words.findIndex((word, at) =>
    TAKES_CODE.test(word) && words.slice(0, at).some(isInterpreter)
  );
  return words.slice(0, code < 0 ? undefined : code).some((word) =>
    VARIABLE.test(word.replace(EXPANDED, ""))
  );
}

/** The ways to write a hook so that Claude Code does not start it as meant. */
export const HOOK_RULES: Rule<Hook>[] = [
  {
    name: "dead-matcher",
    fault: "matcher % fits no tool's name",
    effect: "never runs the hook",
    remedy: "use names like Bash or mcp__x__.*",
    find: (hook) =>
      alternatives(hook).includes(false) ? [] : hook.at("matcher", String(hook.matcher)),
  },
  {
    name: "partly-dead-matcher",
    fault: "matcher % has a part that fits no tool's name",
    effect: "runs the hook for the other parts only",
    remedy: 'name tools alone, and narrow them with "if"',
    isRemark: true,
    find: (hook) =>
      new Set(alternatives(hook)).size > 1 ? hook.at("matcher", String(hook.matcher)) : [],
  },
  {
    name: "if-without-tool",
    fault: 'has an "if" on an event with no tool call',
    effect: "never runs the hook",
    remedy: 'remove the "if"',
    find: (hook) => TOOLLESS_EVENTS.includes(hook.event) && hook.handler.if ? hook.at("if") : [],
  },
  {
    name: "variable-in-args",
    fault: 'has a variable in a hook with "args"',
    effect: "leaves it unexpanded",
    remedy: 'write ${CLAUDE_PROJECT_DIR} with braces, or drop "args"',
    find: (hook) => hasUnexpandedVariable(hook) ? hook.at("args") : [],
  },
];

/** Finds hooks and status lines that can never run, which Claude Code does not report. */
export const check: Check = ({ fs, launch: { folder } }) => {
  const hooks = readJsonFiles(fs, folder, SETTINGS_FILES).flatMap((file) => hooksIn(file, folder));
  return warnAbout([
    ...applyRules(SCRIPT_RULES, hooks.flatMap(scriptsOf)),
    ...applyRules(HOOK_RULES, hooks),
  ], "Every hook can run");
};
