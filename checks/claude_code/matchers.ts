// A matcher is a list of names, such as `Edit|Write` or `Edit, Write`, or else a regular expression.
// Either is tested against a tool's name alone. A name that is unknown here may be a new tool's.

const TOOLS = "Bash|Read|Edit|Write|Glob|Grep|Task|Agent|Skill|WebFetch|WebSearch|NotebookEdit";
const TOOL = new RegExp(`^(${TOOLS})$`);
const TOOL_IN_ANY_CASE = new RegExp(TOOL.source, "i");
const ENDS_IN_TOOL = new RegExp(`(${TOOLS})$`);

/** Stands for a part of a pattern that no name can satisfy. */
const DEAD = "!";
const GROUP = /(\w{0,20})\(([^()]*)\)([*?{]?)/g;
const MAX_LENGTH = 2000;

function isDeadName(name: string): boolean {
  const isWholeServer = /^mcp__((?!__).)+(__)?$/.test(name);
  return name.includes(" ") || isWholeServer || (TOOL_IN_ANY_CASE.test(name) && !TOOL.test(name));
}

/** Whether a pattern without groups or alternatives needs a character that no name has. */
function isDeadSequence(sequence: string): boolean {
  return /[^\w.*+?^${}-]/.test(sequence.replace(/\{[\d,]*\}/g, "*").replace(/.[*?]/g, ""));
}

function reduceGroup(_: string, before: string, inside: string, repeat: string): string {
  if (repeat !== "" || /^\?[^:]/.test(inside)) return `${before}.${repeat}`;
  // `Bash(npm)` and `Read(.env)` are permission rules, where `Task(Create)` is the name of another tool.
  const isRule = (part: string): boolean =>
    ENDS_IN_TOOL.test(before) && /^[a-z]{2}|\.[a-z]{2}/.test(part);
  const parts = inside.replace(/^\?:/, "").split("|");
  return before + (parts.every((part) => isDeadSequence(part) || isRule(part)) ? DEAD : ".");
}

/** For each alternative of `matcher`, whether it can match no tool. */
export function deadAlternatives(matcher: string): boolean[] {
  if (matcher === "*" || matcher.length > MAX_LENGTH) return [false];
  if (/^[\w|, -]*$/.test(matcher)) {
    return matcher.split(/[|,]/).map((name) => isDeadName(name.trim()));
  }
  try {
    new RegExp(matcher);
  } catch {
    return [true];
  }
  let pattern = matcher.replace(
    /\\.|\[(\\.|[^\]\\])*\]/gs,
    (part) => /^\\[^\w-]/.test(part) ? DEAD : ".",
  );
  for (let outer; (outer = pattern.replace(GROUP, reduceGroup)) !== pattern;) pattern = outer;
  return pattern.split("|").map(isDeadSequence);
}
