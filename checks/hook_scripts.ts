import { basename, isAbsolute, isWithin, join, leavesRoot } from "../project/path.ts";
import { parseShell, type Word } from "../project/shell.ts";

/** A project's script that a command would run. */
export interface Script {
  path: string;
  /** Run as a program, so that it needs its execute bit. */
  direct: boolean;
}

/** A longer command is not judged. */
const MAX_LENGTH = 10_000;
const PROJECT_DIR = /^\$(CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR(:-[^}]*)?\})(\/|$)/;
const GUARDS = /^(if|for|while|until|case|test|\[\[?|command|which|type|pushd)$/;
const WRAPPERS = /^((\/usr\/bin\/)?env|exec|nohup|time|timeout|[\d.]+[sm]?|[A-Za-z_]\w*=.*)$/;
const SHELLS = /^(sh|bash|zsh|dash|source|\.)$/;
const INTERPRETERS = /^(python[\d.]*|node|deno|bun|tsx|ts-node|ruby|perl|php|uv|pwsh|powershell)$/;
/** Any other option might take the next word as its value, or run something else. */
const PLAIN_OPTIONS =
  /^(run|-[uxqBAI]+|--(script|quiet|silent|no-warnings|no-project)|--allow-.*|-NoProfile|-File)$/;
/** `node app` may find app.js, and `bun run lint.fix` a package's script. */
const SCRIPT_NAME = /\.([cm]?[jt]sx?|py|rb|pl|php|ps1|(ba|z)?sh)$/;
/** These make or change what their arguments name, which may be a whole folder. */
const FILE_TOOLS = /^(cp|mv|ln|rsync|chmod|sed|find|dos2unix)$/;
/** A program, task or subcommand that writes files which it does not name. */
const BUILDS =
  /\b(make|just|task|tsc|tar|unzip|ci|sync|clone|checkout|pull|submodule)\b|build|bundle|compile|generate|install|set-?up|prepare|bootstrap/;
/** Any program may have written what lies here. */
const BUILD_OUTPUT = /(^|\/)(build|dist|out|target)\//;
/** These start no other program, and write no file. */
const BUILT_INS = /^(cd|echo|printf|export|set|)$/;
/** Not a path, or not the project's own: a variable, a glob, an address, an installed tool. */
const UNSURE = /[$`*?{[\\:]|^[~@-]|%\w+%|(^|\/)(node_modules|\.?venv)\//;

/** The project path that a word names, unless that depends on more than the launch folder. */
function projectPath(
  word: string,
  projectDir: string,
  cwd: string | undefined,
): string | undefined {
  const rest = word.replace(PROJECT_DIR, "");
  const base = rest === word ? cwd : projectDir;
  if (base === undefined || UNSURE.test(rest) || isAbsolute(rest)) {
    return undefined;
  }
  const path = join(base, rest);
  return leavesRoot(path) ? undefined : path;
}

/** Whether `program` is a shell, or runs the code of another language. */
export function isInterpreter(program: string): boolean {
  return [SHELLS, INTERPRETERS].some((names) => names.test(basename(program)));
}

/** The word that names the script of a command, if it runs one, and how it is run. */
function scriptWord([program = "", ...args]: string[]): Script | undefined {
  const isShell = SHELLS.test(basename(program));
  if (!isInterpreter(program)) {
    // A bare name may be found on PATH.
    return program.includes("/") ? { path: program, direct: true } : undefined;
  }
  const path = args.find((arg) => !PLAIN_OPTIONS.test(arg) && !(isShell && arg === "-e")) ?? "";
  const isFile = (isShell && path.includes("/")) || SCRIPT_NAME.test(path);
  return isFile ? { path, direct: false } : undefined;
}

/** A command's words without the programs that only start another. */
function unwrapped(words: Word[]): string[] {
  const args = words.map((word) => word.text);
  while (WRAPPERS.test(args[0] ?? "")) args.shift();
  // npx runs a package, and only one that is an interpreter goes on to run a script.
  const started = args.slice(args[1] === "-y" ? 2 : 1);
  return /^(npx|bunx)$/.test(args[0]) && INTERPRETERS.test(started[0]) ? started : args;
}

/** A command that has run before a script does. */
interface Step {
  args: string[];
  /** What its arguments name, were they paths. Undefined stands for one that cannot be told. */
  paths: (string | undefined)[];
}

/** Whether `step` may make or change the script at `path` without naming it. */
function mayPrepare({ args, paths }: Step, path: string): boolean {
  const [program = ""] = args;
  if (BUILT_INS.test(program)) return false;
  if (FILE_TOOLS.test(basename(program))) {
    return paths.some((each) => each === undefined || isWithin(each, path));
  }
  return BUILD_OUTPUT.test(path) || args.some((arg) => BUILDS.test(basename(arg)));
}

/**
 * The project scripts that shell text is sure to run as they are now. A guarded command is sure of
 * none, nor of a script that an earlier step may make or change. With `fromAnywhere`, the text
 * starts in an unknown folder, so that only scripts named from the project's folder count.
 */
export function scriptsRunBy(text: string, projectDir: string, fromAnywhere = false): Script[] {
  const commands = text.length > MAX_LENGTH ? [] : parseShell(text);
  const isGuarded = commands.some(({ words, then }) =>
    then === "||" || GUARDS.test(words[0]?.text)
  );
  if (isGuarded || text.includes("<<")) return [];
  const scripts: Script[] = [];
  const steps: Step[] = [];
  const outerFolders: (string | undefined)[] = [];
  let cwd = fromAnywhere ? undefined : projectDir;
  const pathOf = (word: string): string | undefined => projectPath(word, projectDir, cwd);
  for (const { words, then } of commands) {
    const args = unwrapped(words);
    const [program = "", first = "~", code = ""] = args;
    const isNested = SHELLS.test(basename(program)) && first === "-c";
    const word = scriptWord(args);
    const path = word && pathOf(word.path);
    const own = path ? [{ ...word, path }] : [];
    // An earlier mention may be what writes it, as in `echo … > a.sh; sh a.sh`.
    const isPrepared = ({ path }: Script): boolean =>
      text.slice(0, words[0].start).split(/[\s"'/<>=;&|()]/).includes(basename(path)) ||
      steps.some((step) => mayPrepare(step, path));
    const run = isNested ? scriptsRunBy(code, projectDir, cwd !== projectDir) : own;
    scripts.push(...run.filter((script) => !isPrepared(script)));
    // The parts of a pipe start together.
    if (then !== "|") {
      steps.push({ args, paths: args.slice(1).filter((arg) => arg[0] !== "-").map(pathOf) });
    }
    if (program === "cd") cwd = pathOf(first);
    if (then === "(") outerFolders.push(cwd);
    if (then === ")") cwd = outerFolders.pop();
  }
  return scripts;
}
