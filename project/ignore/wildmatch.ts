// The patterns of an ignore file. git compares bytes and folds the case of ASCII letters only.

import { encode } from "../encoding.ts";

/** A plain byte, a test for one byte, or stars: within a name, to the end, or over whole folders. */
type Token = { byte: string } | ((byte: string) => boolean) | "*" | "**" | "**/";

/** A compiled pattern. It is matched against text that went through `asGitReads`. */
export interface Wildmatch {
  matches(text: string): boolean;
  /** The runs of plain text in the pattern. Whatever matches contains each of them. */
  literals: string[];
}

const POSIX_CLASSES = new Map(Object.entries({
  alnum: /[0-9A-Za-z]/,
  alpha: /[A-Za-z]/,
  blank: /[ \t]/,
  cntrl: /[^ -~\x80-\xff]/,
  digit: /[0-9]/,
  graph: /[!-~]/,
  lower: /[a-z]/,
  print: /[ -~]/,
  punct: /[!-/:-@[-`{-~]/,
  space: /[ \t\n\r]/,
  upper: /[A-Z]/,
  xdigit: /[0-9A-Fa-f]/,
}));
const CLASS_MEMBER = /\[:([^\]]*):\]|\\?(.)(?:-(?!\])\\?(.))?/sy;

function asBytes(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return Array.from(encode(text), (byte) => String.fromCharCode(byte)).join("");
}

function lowerCase(bytes: string): string {
  return bytes.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** A path with one character for each of its bytes, in lower case where case is ignored. */
export function asGitReads(path: string, ignoresCase: boolean): string {
  return ignoresCase ? lowerCase(asBytes(path)) : asBytes(path);
}

/** The `[…]` that opens at `start`, and the offset after it. Undefined when it is malformed. */
function readClass(text: string, start: number, ignoresCase: boolean): [Token, number] | undefined {
  const isNegated = text[start + 1] === "!" || text[start + 1] === "^";
  const singles = new Set<string>();
  const ranges: ((byte: string) => boolean)[] = [];
  CLASS_MEMBER.lastIndex = start + (isNegated ? 2 : 1);
  do {
    const member = CLASS_MEMBER.exec(text);
    if (!member) return undefined;
    const [, name, low, high] = member;
    if (name === undefined) singles.add(low);
    else if (POSIX_CLASSES.has(name)) ranges.push((byte) => POSIX_CLASSES.get(name)!.test(byte));
    else return undefined;
    if (high !== undefined) ranges.push((byte) => low <= byte && byte <= high);
  } while (text[CLASS_MEMBER.lastIndex] !== "]");
  const isInRange = (byte: string): boolean => ranges.some((has) => has(byte));
  const has = (byte: string): boolean =>
    singles.has(byte) || isInRange(byte) ||
    (ignoresCase && /[a-z]/.test(byte) && isInRange(byte.toUpperCase()));
  return [(byte) => byte !== "/" && has(byte) !== isNegated, CLASS_MEMBER.lastIndex + 1];
}

function readToken(text: string, at: number, ignoresCase: boolean): [Token, number] | undefined {
  if (text[at] === "?") return [(byte) => byte !== "/", at + 1];
  if (text[at] === "[") return readClass(text, at, ignoresCase);
  if (text[at] === "\\") return at + 1 < text.length ? [{ byte: text[at + 1] }, at + 2] : undefined;
  if (text[at] !== "*") return [{ byte: ignoresCase ? lowerCase(text[at]) : text[at] }, at + 1];
  let end = at;
  while (text[end] === "*") end++;
  if (end - at < 2 || (text[at - 1] ?? "/") !== "/") return ["*", end];
  return text[end] === "/" ? ["**/", end + 1] : [end === text.length ? "**" : "*", end];
}

/** The offsets that `token` leads to from those in `reached`. Both lists are in rising order. */
function advance(reached: number[], token: Token, text: string): number[] {
  if (typeof token !== "string") {
    return reached.filter((at) =>
      at < text.length && ("byte" in token ? token.byte === text[at] : token(text[at]))
    ).map((at) => at + 1);
  }
  const next: number[] = [];
  for (let at = reached[0], pending = 0; at <= text.length; at++) {
    const isReached = reached[pending] === at;
    if (isReached) pending++;
    const followsSlash = text[at - 1] === "/";
    const isCovered = token === "*"
      ? next.at(-1) === at - 1 && !followsSlash
      : token === "**" || followsSlash;
    if (isReached || isCovered) next.push(at);
  }
  return next;
}

/** Compiles a pattern. A malformed one gives undefined, since in git it matches nothing. */
export function wildmatch(pattern: string, ignoresCase: boolean): Wildmatch | undefined {
  const bytes = asBytes(pattern);
  const tokens: Token[] = [];
  const literals = [""];
  for (let at = 0; at < bytes.length;) {
    const read = readToken(bytes, at, ignoresCase);
    if (!read) return undefined;
    const [token, end] = read;
    at = end;
    tokens.push(token);
    if (typeof token === "object") literals[literals.length - 1] += token.byte;
    else literals.push("");
  }
  const matches = (text: string): boolean => {
    let reached = [0];
    for (const token of tokens) {
      if ((reached = advance(reached, token, text)).length === 0) return false;
    }
    return reached.at(-1) === text.length;
  };
  return { matches, literals: literals.filter(Boolean) };
}
