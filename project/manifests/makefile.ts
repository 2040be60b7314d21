import { type FileSystem, locate, tryReadText } from "../file_system.ts";
import { nameMatcher } from "../glob.ts";
import { basename, child, dirname, join, stem } from "../path.ts";

const ASSIGNMENT = /^(?:export +|override +)?([\w.-]+)[ \t]*(:{0,2}|[?+!])=(.*)/;
const MAX_EXPANSION = 10_000;

/** Fills in plain variables. What only make could compute becomes "%", which matches anything. */
function expand(text: string, variables: Map<string, string>): string {
  for (let round = 0; round < 20 && text.includes("$") && text.length < MAX_EXPANSION; round++) {
    text = text.replace(
      /\$[({]([^$(){}]*)[)}]/g,
      (_, name) => variables.get(name)?.slice(0, MAX_EXPANSION) ?? "%",
    );
  }
  return text.includes("$") || text.length >= MAX_EXPANSION ? "%" : text;
}

function filesMatching(fs: FileSystem, pattern: string): string[] {
  if (!pattern.includes("*")) return [pattern];
  const found = locate(fs, dirname(pattern));
  if (found?.kind !== "folder") return [pattern];
  return [...fs.list(found.path)?.keys() ?? []].filter(nameMatcher(basename(pattern)))
    .map((name) => child(found.path, name));
}

/** A test for the targets that a makefile and those it includes may be able to make. */
export function makeTargets(fs: FileSystem, file: string): (target: string) => boolean {
  const folder = dirname(file);
  const variables = new Map([["CURDIR", "."]]);
  const rules: string[] = [];
  const files = new Set([file]);
  for (const each of files) {
    const text = tryReadText(fs, each);
    if (text === undefined) return () => true;
    for (const line of text.replaceAll("\\\n", " ").split("\n")) {
      if (line[0] === "\t") continue;
      const code = line.split("#", 1)[0].trim();
      const assignment = ASSIGNMENT.exec(code);
      const include = /^(-|s)?include[ \t]+(.*)/.exec(code);
      if (assignment) {
        // Either branch of a condition may hold, so every value counts.
        const [, name, operator, value] = assignment;
        const words = operator === "!" ? "%" : value.trim();
        variables.set(name, `${variables.get(name) ?? ""} ${words}`.trim());
      } else if (include) {
        const names = expand(include[2].replace(/\$\(wildcard ([^()]*)\)/g, "$1"), variables).split(
          /\s+/,
        );
        for (const name of names.filter((name) => !(include[1] && /\.(env|d)\b/.test(name)))) {
          for (const path of filesMatching(fs, join(folder, name))) files.add(path);
        }
      } else if (/^\.DEFAULT *:|^\$[({](eval|foreach|call) /.test(code)) return () => true;
      else if (
        code.includes(":") && !/^(ifn?(eq|def)|else|export|\$[({](error|info|warning)) /.test(code)
      ) rules.push(code);
    }
  }
  const matchers = rules.flatMap((rule) => {
    const head = /^(?:\$[({][^)}]{0,200}[)}]|\\:|[^:])*/.exec(rule.slice(0, MAX_EXPANSION))![0];
    const targets = head.trim() === ".PHONY" ? rule.slice(head.length + 1) : head;
    return expand(targets, variables).replaceAll("\\:", ":").split(/\s+/);
  }).map((target) => nameMatcher(target.replaceAll("%", "*")));
  // make also knows how to build a file from one with the same stem.
  const stems = new Set([...fs.list(folder)?.keys() ?? []].flatMap((name) => [name, stem(name)]));
  return (target) => stems.has(target) || matchers.some((matches) => matches(target));
}
