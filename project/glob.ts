// Matching never backtracks further than the last star, so no pattern can stall it.

import { ancestors, join } from "./path.ts";

/** Tests a project path, given as its names. */
export type Glob = (names: string[]) => boolean;

type Token<Item> = "star" | ((item: Item) => boolean);

function matches<Item>(tokens: Token<Item>[], items: ArrayLike<Item>): boolean {
  let [next, star, resume] = [0, -1, 0];
  for (let at = 0; at < items.length;) {
    const token = tokens[next];
    if (token === "star") [star, resume] = [next++, at];
    else if (token?.(items[at])) [next, at] = [next + 1, at + 1];
    else if (star < 0) return false;
    else [next, at] = [star + 1, ++resume];
  }
  while (tokens[next] === "star") next++;
  return next === tokens.length;
}

function characterClass(body: string): (character: string) => boolean {
  const negated = /^[!^]/.test(body);
  const ranges = [...body.slice(negated ? 1 : 0).matchAll(/\\?(.)(?:-\\?(.))?/gs)];
  return (character) =>
    negated !== ranges.some(([, low, high]) => character >= low && character <= (high ?? low));
}

/** A test for one name against a pattern of `*`, `?`, `[a-z]` and backslash escapes. */
export function nameMatcher(pattern: string): (name: string) => boolean {
  if (!/[*?[\\]/.test(pattern)) return (name) => name === pattern;
  if (/^\*[^*?[\\]*$/.test(pattern)) return (name) => name.endsWith(pattern.slice(1));
  const parts = pattern.matchAll(/\*+|\[([!^]?.[^\]]{0,99})\]|\\?(.)/gs);
  const tokens = [...parts].map(([whole, body, literal]): Token<string> => {
    if (body !== undefined) return characterClass(body);
    if (literal === undefined) return "star";
    return whole === "?" ? () => true : (character) => character === literal;
  });
  return (name) => matches(tokens, name);
}

/** Compiles a pattern that must match a whole path. `**` stands for any number of folders. */
export function compileGlob(pattern: string): Glob {
  const tokens = pattern.split("/").map((name): Token<string> =>
    name === "**" ? "star" : nameMatcher(name)
  );
  if (tokens.at(-1) === "star") tokens.push(() => true);
  return (names) => matches(tokens, names);
}

const MAX_ALTERNATIVES = 256;
/** A longer pattern is taken as a plain path, since each alternative would copy it. */
const MAX_PATTERN_LENGTH = 1000;

function expandBraces(pattern: string): string[] {
  const patterns = [pattern];
  if (pattern.length > MAX_PATTERN_LENGTH) return patterns;
  for (let at = 0; at < patterns.length && patterns.length < MAX_ALTERNATIVES; at++) {
    const group = /\{([^{},]*,[^{}]*)\}/.exec(patterns[at]);
    if (!group) continue;
    const before = patterns[at].slice(0, group.index);
    const after = patterns[at].slice(group.index + group[0].length);
    patterns.push(...group[1].split(",", MAX_ALTERNATIVES).map((each) => before + each + after));
  }
  return patterns;
}

/** A test for the paths that any pattern names, itself or as a folder above them. Takes `{a,b}`. */
export function pathMatcher(patterns: string[]): (path: string) => boolean {
  const literal = new Set(patterns.flatMap(expandBraces).map((pattern) => join(".", pattern)));
  const globs = [...literal].filter((pattern) =>
    pattern.length <= MAX_PATTERN_LENGTH && /[*?[]/.test(pattern)
  )
    .flatMap((pattern) => [compileGlob(pattern), compileGlob(`${pattern}/**`)]);
  return (path) =>
    ancestors(path).some((each) => literal.has(each)) ||
    globs.some((glob) => glob(path.split("/")));
}
