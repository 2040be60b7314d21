// Front matter as Claude Code reads it. markdown/front_matter.ts forgives what people write, where
// the client minds the case of keys and throws all of them away for one line that is not YAML.

/** The front matter of a skill, subagent or rule. */
export interface Header {
  /** Each key as it is written, with its line and its value. Lines of a value are joined. */
  keys: Map<string, { line: number; value: string }>;
  /** The line of a `---` that does not open the file, or is never closed. */
  misplacedAt?: number;
  /** The first line that is surely not YAML. */
  invalidAt?: number;
}

/** Front matter that is not closed within this many characters counts as never closed. */
const MAX_LENGTH = 50_000;
const OPENER =
  /^((?:\s|<!--(?:(?!-->)[^]){0,999}-->){0,99}?)---[ \t]*\n(?=[ \t]*["']?[\w-]+["']? ?:|#)/;
const FLAT_ITEM = /^\s*- +("[^"]*"|'[^']*'|[^"'|>:][^:]*)$/;
const KEY = /^(?!- )["']?(\S.{0,999}?)["']? ?:(?:[ \t]+(.*))?$/s;

/**
 * Whether `line` cannot follow a key whose own line holds `value`. The client mends a lone line,
 * such as `description: Use when: …`, by quoting it, but not a value that runs over several.
 */
function breaksValue(value: string, line: string): boolean {
  if (value === "") return /^(?!- )\S|^\s*- +(\*[*./]|\{[^{}]*\}\S)/.test(line);
  return /^\S/.test(line) || (!/^["'|>]/.test(value) && (value + line).includes(": "));
}

/** Whether a value stands in double quotes and has more of them inside. */
function hasInnerQuotes(value: string): boolean {
  return /^"[^"#]*"[^#]*"$/.test(value.replace(/\\./g, ""));
}

/** Reads the front matter that the author of `text` meant to give it. */
export function readHeader(text: string): Header {
  const header: Header = { keys: new Map() };
  const opener = OPENER.exec(text);
  if (!opener) return header;
  const rest = text.slice(opener[0].length, MAX_LENGTH);
  const end = rest.search(/---[ \t]*$/m);
  let number = opener[1].split("\n").length;
  if (opener[1] !== "" || end < 0) header.misplacedAt = number;
  const indent = /^ */.exec(rest)![0];
  let [first, entry, isJudged] = ["", { line: 0, value: "" }, true];
  for (const written of rest.slice(0, end < 0 ? rest.indexOf("\n\n") : end).split("\n")) {
    number++;
    const line = (written.startsWith(indent) ? written.slice(indent.length) : written).trimEnd();
    if (/^\s*(#|$)/.test(line)) continue;
    const key = KEY.exec(line);
    if (key) {
      first = key[2]?.replace(/^#.*/, "") ?? "";
      header.keys.set(key[1], entry = { line: number, value: first });
      if (hasInnerQuotes(first)) header.invalidAt ??= number;
      isJudged = !/^[[{&!]/.test(first);
    } else {
      entry.value += line;
      if (isJudged && breaksValue(first, line)) header.invalidAt ??= number;
      // Only text and flat lists are judged. A nested value may hold a block of any text.
      if (first === "" && !FLAT_ITEM.test(line)) isJudged = false;
    }
  }
  return header;
}
