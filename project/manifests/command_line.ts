// Reads the command line of a task runner, by a table of that runner's words.

import type { SimpleCommand } from "../shell.ts";

/** What an option does. A "value" or a "flag" has no bearing on which task runs. */
type Role = "folder" | "file" | "filter" | "value" | "all" | "root" | "optional" | "flag";

/** How a runner's command line is built. Each list of words is separated by spaces. */
export interface Syntax {
  /** The subcommands that take a task, such as "run". */
  verbs?: string;
  /** The runner's own subcommands. Any other first word is a task, unless `shorthands` is set. */
  builtIns?: string;
  /** The only tasks that need no verb. */
  shorthands?: string;
  /** What follows the first task: more tasks, the runner's options, or the task's arguments. */
  then: "tasks" | "options" | "arguments";
  options: Partial<Record<Role, string>>;
}

/** What a command line asks of its runner. */
export interface Call {
  program: string;
  /** Each task as written, with the offset at which it ends. */
  tasks: { name: string; end: number }[];
  /** The words after the task that are left to the task. */
  rest: { name: string; end: number }[];
  /** The values of the options that were given. An option without a value has "". */
  options: Partial<Record<Role, string[]>>;
  /** Each `NAME=value`, before the program or after it. */
  variables: string[];
  hasVerb: boolean;
  hasUnknownFlag: boolean;
  /** Where the last task, or the last option that chooses the manifest, ends. */
  end: number;
}

/** No name of a task, package or folder is longer. */
const MAX_WORD_LENGTH = 1000;
const TAKES_VALUE = new Set(["folder", "file", "filter", "value"]);

/** Whether `word` is one of the words in `list`. */
function isAmong(list: string | undefined, word: string): boolean {
  return list !== undefined && /^\S+$/.test(word) && ` ${list} `.includes(` ${word} `);
}

function roleOf({ options }: Syntax, name: string): Role | undefined {
  return (Object.keys(options) as Role[]).find((role) => isAmong(options[role], name));
}

/** The options in one word, such as `--dir=web` or `-sCweb`, each with the value attached to it. */
function optionsIn(syntax: Syntax, word: string): [Role, string?][] | undefined {
  const [, name, attached] = /^([^=]*)(?:=(.*))?$/s.exec(word)!;
  const whole = roleOf(syntax, name);
  if (whole) return [[whole, attached]];
  if (!/^-[A-Za-z]/.test(word)) return undefined;
  const found: [Role, string?][] = [];
  for (let at = 1; at < word.length && !/\d/.test(word[at]); at++) {
    const role = roleOf(syntax, `-${word[at]}`);
    if (!role) return undefined;
    if (TAKES_VALUE.has(role)) return [...found, [role, word.slice(at + 1) || undefined]];
    found.push([role]);
  }
  return found;
}

/** What a command asks for, or undefined when it names no task. */
export function readCall({ words, assignments }: SimpleCommand, syntax: Syntax): Call | undefined {
  if (words.some(({ text }) => text.length > MAX_WORD_LENGTH)) return undefined;
  const call: Call = {
    program: words[0].text,
    tasks: [],
    rest: [],
    options: {},
    variables: [...assignments],
    hasVerb: false,
    hasUnknownFlag: false,
    end: 0,
  };
  for (let at = 1; at < words.length && words[at].text !== "--"; at++) {
    const { text, end } = words[at];
    const isFirst = call.tasks.length === 0;
    const options = optionsIn(syntax, text);
    if (!isFirst && syntax.then === "arguments") call.rest.push({ name: text, end });
    else if (options) {
      for (const [role, attached] of options) {
        const value = attached ?? (TAKES_VALUE.has(role) ? words[++at]?.text : "");
        if (value === undefined) return undefined;
        (call.options[role] ??= []).push(value);
        if (/folder|file|filter/.test(role)) call.end = words[at].end;
      }
    } else if (text[0] === "-") call.hasUnknownFlag ||= isFirst || syntax.then === "tasks";
    else if (/^[\w-]+[+:?]?=/.test(text)) call.variables.push(text);
    // The number in `make -j 4`.
    else if (/^\d+$/.test(text) && words[at - 1].text[0] === "-") continue;
    else if (isFirst && !call.hasVerb && isAmong(syntax.verbs, text)) call.hasVerb = true;
    else if (isFirst || syntax.then === "tasks") {
      const { builtIns, shorthands } = syntax;
      const isOwn = shorthands === undefined ? isAmong(builtIns, text) : !isAmong(shorthands, text);
      if (isOwn && !call.hasVerb) return undefined;
      call.tasks.push({ name: text, end });
      call.end = end;
    }
  }
  return call.tasks.length > 0 ? call : undefined;
}
