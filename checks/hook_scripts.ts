import { basename, isAbsolute, join, leavesRoot } from "../project/path.ts";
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
/** Programs that prepare no script. Any other, such as cp, chmod or make, may. */
const INERT = /^(echo|printf|cat|jq|grep|date|sleep|export|set|read|mkdir|true|)$/;
/** A script of the project's own that, by its name, may make the next one. */
const BUILDS = /build|install|set-?up|prepare|generate|bootstrap|compile/;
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

/** The word that names the script of a command, if it runs one, and how it is run. */
function scriptWord([program = "", ...args]: string[]): Script | undefined {
  const isShell = SHELLS.test(basename(program));
  if (!isShell && !INTERPRETERS.test(basename(program))) {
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

/**
 * The project scripts that shell text is sure to run as they are now. A guarded command is sure of
 * none, and nothing is sure after a step that may make or change files. With `fromAnywhere`, the
 * text starts in an unknown folder, so that only scripts named from the project's folder count.
 */
export function scriptsRunBy(text: string, projectDir: string, fromAnywhere = false): Script[] {
  const commands = text.length > MAX_LENGTH ? [] : parseShell(text);
  const isGuarded = commands.some(({ words, then }) =>
    then === "||" || GUARDS.test(words[0]?.text)
  );
  if (isGuarded || text.includes("<<")) return [];
  const scripts: Script[] = [];
  const outerFolders: (string | undefined)[] = [];
  let cwd = fromAnywhere ? undefined : projectDir;
  for (const { words, then } of commands) {
    const args = unwrapped(words);
    const [program = "", first = "~"] = args;
    const word = scriptWord(args);
    const path = word && projectPath(word.path, projectDir, cwd);
    // An earlier mention may be what writes it, as in `echo … > a.sh; sh a.sh`.
    if (path && !text.slice(0, words[0].start).includes(basename(path))) {
      scripts.push({ ...word, path });
    }
    if (program === "cd") cwd = projectPath(first, projectDir, cwd);
    else if (SHELLS.test(basename(program)) && first === "-c") {
      return [...scripts, ...scriptsRunBy(args[2] ?? "", projectDir, cwd !== projectDir)];
    } else if (then !== "|" && (path ? BUILDS.test(basename(path)) : !INERT.test(program))) break;
    if (then === "(") outerFolders.push(cwd);
    if (then === ")") cwd = outerFolders.pop();
  }
  return scripts;
}
