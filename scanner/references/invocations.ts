import type { TaskKind } from "../../project/manifests/tasks.ts";
import type { Word } from "../../project/shell.ts";

/** A command that runs tasks from a manifest. */
export interface Invocation {
  kind: TaskKind;
  tasks: Word[];
  /** What its options choose. */
  folder?: string;
  file?: string;
  workspace?: string;
  /** Any package of the workspace may be the one that has the task. */
  anyPackage?: boolean;
  /** The tool would also run a dependency's program of that name. */
  mayBeProgram?: boolean;
  /** Where the last task, or the last option that chooses the manifest, ends. */
  end: number;
}

type Option = "folder" | "file" | "workspace" | "anyPackage" | "value" | "flag";

interface Tool {
  kind: TaskKind;
  /** The words before a task. Without one, the first word is a task only if it matches `bare`. */
  run?: RegExp;
  bare?: RegExp;
  runsPrograms?: true;
  /** A command with any other option before its task is left alone. */
  options: Partial<Record<Option, string>>;
}

/** `pnpm x` may be a built-in command or any dependency's program, unless x looks like a script. */
export const SCRIPT_LIKE =
  /^(dev|build|start|test|lint|format|typecheck|type-check|preview|watch|coverage|e2e|release|clean|generate|migrate|seed|bench|fmt|[\w-]+:[\w:-]+)$/;

const TOOLS: Record<string, Tool> = {
  npm: {
    kind: "package",
    run: /^run(-script)?$/,
    bare: /^(test|start)$/,
    options: {
      folder: "--prefix -C",
      workspace: "-w --workspace",
      anyPackage: "--workspaces -ws --ws",
      flag: "-s --silent -q --quiet",
    },
  },
  pnpm: {
    kind: "package",
    run: /^run$/,
    bare: SCRIPT_LIKE,
    options: {
      folder: "-C --dir",
      workspace: "-F --filter",
      anyPackage: "-r --recursive",
      flag: "-s --silent -w --workspace-root --parallel --stream",
    },
  },
  yarn: {
    kind: "package",
    run: /^run$/,
    bare: SCRIPT_LIKE,
    runsPrograms: true,
    options: { folder: "--cwd", workspace: "workspace", flag: "-s --silent" },
  },
  bun: {
    kind: "package",
    run: /^run$/,
    bare: new RegExp(`(?!(test|build)$)${SCRIPT_LIKE.source}`),
    runsPrograms: true,
    options: { folder: "--cwd", workspace: "-F --filter", flag: "--silent --bun -b" },
  },
  deno: {
    kind: "deno",
    run: /^task$/,
    options: {
      file: "-c --config",
      workspace: "-f --filter",
      anyPackage: "-r --recursive",
      value: "--cwd",
      flag: "-q --quiet",
    },
  },
  make: {
    kind: "make",
    bare: /^/,
    options: {
      folder: "-C --directory",
      file: "-f --file",
      flag: "-j --jobs -s --silent -k -B -n -e",
    },
  },
  just: { kind: "just", bare: /^/, options: { file: "-f --justfile", flag: "-q --quiet" } },
};

const TASK_NAME = /^[A-Za-z_][\w:-]*(\.[\w:-]+)*$/;
const PLACEHOLDER =
  /^(env|script|script-?name|task|target|command|name|foo|bar|x+|[A-Z_]+)$|:$|\.[cm]?[jt]sx?$/;
/** Prose in a code block may start with "make" or "just". */
const ENGLISH = /^(sure|a|an|the|it|your?|this|that|to|and|of|is|use|changes?)$/;

/** What a command would run, or undefined when it runs no task or cannot be understood. */
export function parseInvocation(words: Word[]): Invocation | undefined {
  const program = words[0]?.text;
  if (!Object.hasOwn(TOOLS, program)) return undefined;
  const tool = TOOLS[program];
  const found: Invocation = { kind: tool.kind, tasks: [], end: 0 };
  let sawRun = false;
  for (let at = 1; at < words.length && words[at].text !== "--"; at++) {
    const { text } = words[at];
    // Only npm and make take options after a task: the others hand them on to it.
    if (found.tasks.length > 0 && program !== "npm" && program !== "make") {
      if (ENGLISH.test(text) && program === "just") return undefined;
      found.anyPackage ||= /^(--filter|--recursive|-r$)/.test(text);
      continue;
    }
    const [, name, attached] = /^(-[Cfj](?=[^=])|[^=]*)=?(.*)$/s.exec(text)!;
    const option = (Object.keys(tool.options) as Option[]).find((key) =>
      tool.options[key]!.split(" ").includes(name)
    );
    if (option === "anyPackage") found.anyPackage = true;
    else if (option && option !== "flag") {
      const value = attached || words[++at]?.text;
      if (value === undefined || (option !== "value" && found[option] !== undefined)) {
        return undefined;
      }
      if (option !== "value") [found[option], found.end] = [value, words[at].end];
    } else if (option || /^\d+$|^\w+\+?=/.test(text)) continue;
    else if (text[0] === "-") {
      if (found.tasks.length === 0 || text === "--if-present" || program === "make") {
        return undefined;
      }
    } else if (!sawRun && found.tasks.length === 0 && tool.run?.test(text)) sawRun = true;
    else if (found.tasks.length === 0 || program === "make") {
      if (!(sawRun || tool.bare?.test(text)) || ENGLISH.test(text)) return undefined;
      found.tasks.push(words[at]);
      found.end = words[at].end;
      found.mayBeProgram = tool.runsPrograms ?? (program === "pnpm" && !sawRun);
      // Yarn finds a script with a colon in its name in any workspace.
      found.anyPackage ||= program === "yarn" && text.includes(":") &&
        found.workspace === undefined;
    }
  }
  found.tasks = found.tasks.filter(({ text }) => TASK_NAME.test(text) && !PLACEHOLDER.test(text));
  return found.tasks.length > 0 ? found : undefined;
}
