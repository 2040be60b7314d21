import { join } from "../path.ts";
import { COMPUTED, MakeVariables } from "./make_variables.ts";
import type { Manifests } from "./manifests.ts";
import { TaskList } from "./task_list.ts";

/** What a makefile and those that it includes can make. */
export interface Makefile {
  targets: TaskList;
  /** The extensions of the sources from which make can build without being given a rule. */
  suffixes: string[];
  /** The folders of `VPATH`, in which it also looks for sources. */
  sourceFolders: string[];
}

const SUFFIXES =
  ".o .c .cc .C .cpp .p .f .F .m .r .y .l .s .S .mod .tex .texinfo .texi .w .web .sh";
const ASSIGNMENT = /^(?:(?:export|override) +)*([\w.-]+)[ \t]*(:{0,3}|[?+!])=(.*)/;
const INCLUDE = /^(-|s)?include[ \t]+(.*)/;
const DIRECTIVE = /^(ifn?(eq|def)|else|endif|(un)?export)(\s|\(|$)/;
/** A line that only calls one of these defines nothing. Any other may expand to a rule. */
const SIDE_EFFECT = /^\$[({](error|info|warning|shell)\s/;
const MAKES_ANY_RULE = /^\.DEFAULT *:|\$[({]eval\s|^\$[({](foreach|call)\s/;
/** An optional file of settings or of header dependencies, in which nobody defines a target. */
const HOLDS_NO_TARGETS = /\.(env|d)\b/;

/** The offset of the colon that ends a rule's targets, or -1 when the line is no rule. */
function colonIn(line: string): number {
  for (let at = 0, depth = 0; at < line.length; at++) {
    if (line[at] === "\\") at++;
    else if ("({".includes(line[at])) depth++;
    else if (")}".includes(line[at])) depth--;
    else if (depth <= 0 && ":=".includes(line[at])) {
      return /^:(?!:?=)/.test(line.slice(at, at + 3)) ? at : -1;
    }
  }
  return -1;
}

function addTarget({ targets, suffixes }: Makefile, written: string): void {
  const name = written.replaceAll("\\:", ":").replace(/^(\.\/)+/, "");
  const pattern = name.replaceAll("%", "*").replaceAll(COMPUTED, "*");
  // A rule for "%" alone catches every word, mistakes too.
  if (name.includes(COMPUTED) || name === "%") targets.addComputed(pattern);
  else targets.add(pattern);
  // `.md.html` is the old way to write `%.html: %.md`.
  const [, source] = /^(\.\w+)\.\w+$/.exec(name) ?? [];
  if (source) suffixes.push(source);
}

/** Reads makefiles as make would in `folder`, given the `NAME=value` words of its command line. */
export function readMakefile(
  manifests: Manifests,
  tops: string[],
  folder: string,
  given: string[],
): Makefile {
  const targets = new TaskList(tops[0]);
  const makefile: Makefile = { targets, suffixes: SUFFIXES.split(" "), sourceFolders: [] };
  const variables = new MakeVariables();
  const words = (text: string): string[] =>
    variables.expand(text).flatMap((each) => each.match(/\S+/g) ?? []);
  const seen = new Set<string>();

  const include = (names: string, isOptional: boolean, depth: number): void => {
    for (const name of words(names)) {
      if (isOptional && HOLDS_NO_TARGETS.test(name)) continue;
      if (name.includes(COMPUTED)) targets.addUnreadable();
      else manifests.expand(folder, name).forEach((file) => readFile(file, depth + 1));
    }
  };
  const readLines = (lines: string[], depth: number): void => {
    let [isInRule, defined] = [false, ""];
    for (const line of lines) {
      // A tab starts a recipe only below a rule. Elsewhere it is plain indentation.
      if (isInRule && line[0] === "\t") continue;
      const code = line.replace(/(?<!\\)#.*/s, "").trim();
      if (code === "" || DIRECTIVE.test(code) && !ASSIGNMENT.test(code)) continue;
      const [assignment, included, colon] = [
        ASSIGNMENT.exec(code),
        INCLUDE.exec(code),
        colonIn(code),
      ];
      if (defined) defined = /^endef\b/.test(code) ? "" : defined;
      else if ((defined = /^(?:(?:export|override) +)*define +([^\s=]+)/.exec(code)?.[1] ?? "")) {
        variables.assign(defined, "", COMPUTED);
      } else if (assignment) variables.assign(assignment[1], assignment[2], assignment[3].trim());
      else if (included) include(included[2], !!included[1], depth);
      else if (code.startsWith("vpath ")) {
        variables.assign("VPATH", "+", code.replace(/^\S+ +\S+/, ""));
      } else if (
        MAKES_ANY_RULE.test(code) || (colon < 0 && code[0] === "$" && !SIDE_EFFECT.test(code))
      ) {
        targets.addComputed("*");
      } else if (colon > 0) {
        const head = code.slice(0, colon).trim();
        if (head === ".SUFFIXES") makefile.suffixes.push(...words(code.slice(colon + 1)));
        const names = words(head === ".PHONY" ? code.slice(colon + 1) : head.replace(/&$/, ""));
        for (const name of names) addTarget(makefile, name);
      }
      isInRule = !defined && !assignment && colon > 0;
    }
  };
  const readFile = (file: string, depth: number): void => {
    if (seen.has(file)) return;
    seen.add(file);
    const text = depth < 100 ? manifests.text(file) : undefined;
    if (text === undefined) targets.addUnreadable();
    else readLines(text.replaceAll("\\\n", " ").split("\n"), depth);
  };

  readLines(given, 0);
  for (const file of tops) readFile(file, 0);
  makefile.sourceFolders = words("$(VPATH)").flatMap((each) => each.split(":"))
    .filter((each) => !each.includes(COMPUTED)).map((each) => join(folder, each));
  return makefile;
}
