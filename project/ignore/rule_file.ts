import { type Wildmatch, wildmatch } from "./wildmatch.ts";

/** Whether one file's rules ignore a path below its folder. Undefined when no rule matches. */
export type RuleFile = (path: string, isFolder: boolean) => boolean | undefined;

interface Rule extends Wildmatch {
  line: number;
  keeps: boolean;
  foldersOnly: boolean;
  /** A pattern with no slash is matched against the last name of a path, at any depth. */
  namesOnly: boolean;
}

/** Each rule is filed under a piece of its plain text, so that a path meets only a few of them. */
interface Trie {
  rules: Rule[];
  next: Map<string, Trie>;
}

const MAX_PATTERN_LENGTH = 4096;

function withoutTrailingSpaces(line: string): string {
  let end = 0;
  for (let at = 0; at < line.length; at++) {
    if (line[at] === " ") continue;
    if (line[at] === "\\") at++;
    end = at + 1;
  }
  return line.slice(0, end);
}

function parseRule(text: string, line: number, ignoresCase: boolean): Rule[] {
  if (text[0] === "#" || text.length > MAX_PATTERN_LENGTH) return [];
  const whole = withoutTrailingSpaces(text);
  const body = whole.replace(/^!|\/$/g, "");
  const pattern = body !== "" && wildmatch(body.replace(/^\//, ""), ignoresCase);
  if (!pattern) return [];
  const [keeps, foldersOnly] = [whole[0] === "!", whole.endsWith("/")];
  return [{ ...pattern, line, keeps, foldersOnly, namesOnly: !body.includes("/") }];
}

function toTrie(rules: Rule[]): Trie {
  const uses = Map.groupBy(rules.flatMap(({ literals }) => literals), (literal) => literal);
  const root: Trie = { rules: [], next: new Map() };
  for (const rule of rules) {
    const [rarest = ""] = rule.literals
      .toSorted((a, b) => uses.get(a)!.length - uses.get(b)!.length || b.length - a.length);
    let node = root;
    for (const byte of rarest) {
      if (!node.next.has(byte)) node.next.set(byte, { rules: [], next: new Map() });
      node = node.next.get(byte)!;
    }
    node.rules.push(rule);
  }
  return root;
}

/** Reads gitignore syntax, in which the last rule that matches decides. */
export function parseRuleFile(text: string, ignoresCase: boolean): RuleFile {
  const root = toTrie(text.split("\n").flatMap((line, at) => parseRule(line, at, ignoresCase)));
  return (path, isFolder) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    let last: Rule | undefined;
    const tryRules = ({ rules }: Trie): void => {
      for (let at = rules.length - 1; at >= 0 && rules[at].line > (last?.line ?? -1); at--) {
        const { foldersOnly, namesOnly, matches } = rules[at];
        if ((isFolder || !foldersOnly) && matches(namesOnly ? name : path)) last = rules[at];
      }
    };
    tryRules(root);
    for (let start = 0; start < path.length; start++) {
      for (let at = start, node = root.next.get(path[at]); node; node = node.next.get(path[++at])) {
        tryRules(node);
      }
    }
    return last && !last.keeps;
  };
}
