/** A JSON object whose fields are yet to be checked. */
export type JsonObject = Record<string, unknown>;

/** `value` if it is an object, else an empty one, so that files of any shape can be looked into. */
export function asObject(value: unknown): JsonObject {
  return typeof value === "object" && value && !Array.isArray(value) ? value as JsonObject : {};
}

/** The value of strict JSON, or undefined. */
export function parseJson(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The offset after the string that opens at `start`, or the end of its line if it never closes. */
function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"' && text[at] !== "\n") at += text[at] === "\\" ? 2 : 1;
  return text[at] === '"' ? at + 1 : at;
}

function* tokens(text: string): Generator<[token: string, start: number]> {
  const next = /\/\/.*|\/\*[^]*?(?:\*\/|$)|[\w.+-]+|[^ \t\n\r]/g;
  for (let match; (match = next.exec(text));) {
    if (match[0] === '"') next.lastIndex = stringEnd(text, match.index);
    yield [text.slice(match.index, next.lastIndex), match.index];
  }
}

/** The value of JSON that may have comments and trailing commas, or undefined. */
export function parseJsonWithComments(text: string | undefined): unknown {
  const strict = parseJson(text);
  if (strict !== undefined || text === undefined) return strict;
  const kept = [...tokens(text)].map(([token]) => token).filter((token) => !/^\/[/*]/.test(token));
  return parseJson(
    kept.filter((token, at) => token !== "," || !/^[\]}]/.test(kept[at + 1])).join(" "),
  );
}

/** The line where invalid JSON goes wrong. `JSON.parse` often gives none, and quotes secrets. */
export function jsonErrorLine(text: string): number {
  const closers: string[] = [];
  let expected: "value" | "key" | ":" | "," = "value";
  let [previous, offset] = ["", 0];
  for (const [token, start] of tokens(text)) {
    const closes = token === closers.at(-1);
    // A trailing comma is the mistake, not the bracket after it.
    if (closes && previous === ",") break;
    offset = start;
    if (closes && (expected === "," || previous === "[" || previous === "{")) {
      closers.pop();
      expected = ",";
    } else if (expected === "," || expected === ":") {
      if (token !== expected || closers.length === 0) break;
      expected = token === "," && closers.at(-1) === "}" ? "key" : "value";
    } else if (expected === "value" && (token === "{" || token === "[")) {
      closers.push(token === "{" ? "}" : "]");
      expected = token === "{" ? "key" : "value";
    } else if (parseJson(token) === undefined || (expected === "key" && token[0] !== '"')) break;
    else expected = expected === "key" ? ":" : ",";
    previous = token;
  }
  return text.slice(0, offset).split("\n").length;
}

/** The keys and indexes that lead to a value. */
export type JsonPath = (string | number)[];

/** Deeper values get no line, so that a hostile file cannot make the work quadratic. */
const MAX_DEPTH = 8;

/** The line of every key and list item in valid JSON, in order. A repeated key comes again. */
export function jsonLines(text: string): { path: JsonPath; line: number }[] {
  const found: { path: JsonPath; line: number }[] = [];
  const path: JsonPath = [];
  let [previous, line, counted] = ["", 1, 0];
  for (const [token, start] of tokens(text)) {
    for (; counted < start; counted++) if (text[counted] === "\n") line++;
    if (token === "}" || token === "]") path.pop();
    else if (previous === "{" || previous === "[" || previous === ",") {
      const last = path.pop();
      path.push(typeof last === "number" ? last + 1 : JSON.parse(token));
      if (path.length <= MAX_DEPTH) found.push({ path: [...path], line });
    }
    if (token === "{" || token === "[") path.push(token === "[" ? -1 : "");
    previous = token;
  }
  return found;
}
