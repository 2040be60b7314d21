import { basename, isAbsolute, join, leavesRoot } from "../project/path.ts";
import { parseShell } from "../project/shell.ts";

/** A project's script that a command would run. */
export interface Script {
  path: string;
  /** Run as a program, so that it needs its execute bit. */
  direct: boolean;
}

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

/** The project scripts that shell text is sure to run. A guarded command is sure of none. */
export function scriptsRunBy(text: string, projectDir: string): Script[] {
  const commands = parseShell(text);
  if (
    commands.some(({ words, then }) => then === "||" || GUARDS.test(words[0]?.text)) ||
    text.includes("<<")
  ) return [];
  let cwd: string | undefined = projectDir;
  return commands.flatMap(({ words }): Script[] => {
    const args = words.map((word) => word.text);
    while (WRAPPERS.test(args[0] ?? "")) args.shift();
    // npx runs a package, and only one that is an interpreter goes on to run a script.
    if (args[0] === "npx" || args[0] === "bunx") {
      args.splice(0, args[1] === "-y" ? 2 : 1);
      if (!INTERPRETERS.test(args[0])) return [];
    }
    const program = args.shift() ?? "";
    if (program === "cd") {
      cwd = projectPath(args[0] ?? "~", projectDir, cwd);
      return [];
    }
    const isShell = SHELLS.test(basename(program));
    const direct = !isShell && !INTERPRETERS.test(basename(program));
    const word = direct
      ? program
      : args.find((arg) => !PLAIN_OPTIONS.test(arg) && !(isShell && arg === "-e")) ?? "";
    if (isShell && word === "-c" && cwd === projectDir) {
      return scriptsRunBy(args[args.indexOf("-c") + 1] ?? "", projectDir);
    }
    // A bare name may be found on PATH.
    const isFile = (word.includes("/") && (direct || isShell)) ||
      (!direct && SCRIPT_NAME.test(word));
    const path = isFile ? projectPath(word, projectDir, cwd) : undefined;
    return path ? [{ path, direct }] : [];
  });
}
