// The pieces that inline links and reference definitions share.

/** A range of text, from `start` up to `end`. */
export interface Range {
  start: number;
  end: number;
}

/** A reference definition such as `[label]: destination "title"`. */
export interface Definition extends Range {
  label: string;
  destination: Range;
}

/** CommonMark lets a reader limit this, and the limit keeps `[a]([a]([a](…` linear. */
const MAX_PARENTHESES = 32;
const LABEL = /\[(?:[^\\[\]]|\\[^]){0,999}\]/y;
const PLAIN_DESTINATION = /[^\0- ()\\]*/y;
const ANGLE_DESTINATION = /<(?:[^\\<>\n]|\\.){0,4096}>/y;
const TITLE =
  /"(?:[^\\"]|\\[^]){0,4096}"|'(?:[^\\']|\\[^]){0,4096}'|\((?:[^\\()]|\\[^]){0,4096}\)/y;
const SPACE = /[ \t\n]*/y;
const LINE_END = /[ \t]*(?:\n|$)/y;

/** The offset after what the sticky `pattern` matches at `at`, or -1. */
export function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** The offset after the `[label]` at `at`, or -1. */
export function skipLabel(text: string, at: number): number {
  return skip(LABEL, text, at);
}

/** The form in which labels are compared. */
export function normalizeLabel(label: string): string {
  if (/^[!-~]+( [!-~]+)*$/.test(label)) return label.toUpperCase();
  return label.trim().replace(/[ \t\n]+/g, " ").toLowerCase().toUpperCase();
}

function readDestination(
  text: string,
  start: number,
): [destination: Range, after: number] | undefined {
  if (text[start] === "<") {
    const after = skip(ANGLE_DESTINATION, text, start);
    return after < 0 ? undefined : [{ start: start + 1, end: after - 1 }, after];
  }
  let end = skip(PLAIN_DESTINATION, text, start);
  let depth = 0;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code <= 32 || (code === 41 && depth === 0)) break;
    if (code === 92 && text.charCodeAt(end + 1) > 32) end++;
    else if (code === 41) depth--;
    else if (code === 40 && ++depth > MAX_PARENTHESES) return undefined;
  }
  return depth === 0 ? [{ start, end }, end] : undefined;
}

/** The offset after the space and title that follow a destination, or -1. */
function skipTitle(text: string, at: number): number {
  const start = skip(SPACE, text, at);
  return start > at ? skip(TITLE, text, start) : -1;
}

/** Reads the `(destination "title")` whose parenthesis is at `at`. */
export function readInlineTail(
  text: string,
  at: number,
): [destination: Range, after: number] | undefined {
  const found = readDestination(text, skip(SPACE, text, at + 1));
  if (!found) return undefined;
  if (text[found[1]] === ")") return [found[0], found[1] + 1];
  const close = skip(SPACE, text, Math.max(skipTitle(text, found[1]), found[1]));
  return text[close] === ")" ? [found[0], close + 1] : undefined;
}

/** Reads the definition that starts at `at`, or after the space there. */
export function readDefinition(text: string, at: number): Definition | undefined {
  const start = skip(SPACE, text, at);
  const colon = skipLabel(text, start);
  if (colon < 0 || text[colon] !== ":") return undefined;
  const label = normalizeLabel(text.slice(start + 1, colon - 1));
  const from = skip(SPACE, text, colon + 1);
  const found = readDestination(text, from);
  if (label === "" || !found || found[1] === from) return undefined;
  const title = skipTitle(text, found[1]);
  const end = Math.max(
    title < 0 ? -1 : skip(LINE_END, text, title),
    skip(LINE_END, text, found[1]),
  );
  return end < 0 ? undefined : { label, destination: found[0], start, end };
}
