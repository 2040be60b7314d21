import { type FileSystem, locate, unlessUnreadable } from "../../project/file_system.ts";
import { child, relative } from "../../project/path.ts";
import { type Script, scriptsRunBy } from "../hook_scripts.ts";
import type { Rule } from "./finding.ts";
import type { Hook } from "./hooks.ts";

/** A script that a hook is sure to run. */
export interface HookScript extends Script {
  hook: Hook;
  state: "missing" | "only_at_root" | "not_executable" | "crlf" | "relative" | "fine";
}

/** The kernel takes a CR for part of the interpreter's name. `env -S` splits it off again. */
function hasCrlfShebang(fs: FileSystem, path: string): boolean {
  const start = unlessUnreadable(() => fs.read(path))?.subarray(0, 256) ?? [];
  return /^#!(?!.* -S).*\r\n/.test(String.fromCharCode(...start));
}

function faultOf(
  { fs, folder, projectDir }: Hook,
  { path, direct }: Script,
): HookScript["state"] | undefined {
  const found = locate(fs, path);
  if (!found) {
    return locate(fs, child(folder, relative(projectDir, path))) ? "only_at_root" : "missing";
  }
  if (direct && found.kind === "file" && Deno.build.os !== "windows") {
    if (((fs.stat(found.path)?.mode ?? 0o111) & 0o111) === 0) return "not_executable";
    if (hasCrlfShebang(fs, found.path)) return "crlf";
  }
}

/** The scripts of one hook, each with what is the matter with it. */
export function scriptsOf(hook: Hook): HookScript[] {
  const scripts = scriptsRunBy(hook.command, hook.projectDir);
  const anchored = scripts.length > 0 ? scriptsRunBy(hook.command, hook.projectDir, true) : [];
  return scripts.map((script) => ({
    ...script,
    hook,
    state: faultOf(hook, script) ??
      (anchored.some(({ path }) => path === script.path) ? "fine" : "relative"),
  }));
}

function where(wanted: HookScript["state"]): Rule<HookScript>["find"] {
  return ({ hook, path, state }) => state === wanted ? hook.at("command", path) : [];
}

const effect = "cannot run it";

/** What keeps a script from running. */
export const SCRIPT_RULES: Rule<HookScript>[] = [
  {
    name: "script-not-executable",
    fault: "runs %, which is not executable",
    effect,
    remedy: "chmod +x it",
    find: where("not_executable"),
  },
  {
    name: "script-missing",
    fault: "runs %, which is missing",
    effect,
    remedy: "restore it or remove the hook",
    isPlain: true,
    find: where("missing"),
  },
  {
    name: "script-crlf",
    fault: "runs %, whose first line ends in CRLF",
    effect,
    remedy: "save it with LF line ends",
    find: where("crlf"),
  },
  {
    name: "script-only-at-root",
    fault: "looks for % in the launch folder",
    effect,
    remedy: "start the session in the project's root",
    find: where("only_at_root"),
  },
  {
    name: "script-relative",
    fault: "names % by a relative path",
    effect: "cannot run it after a cd",
    remedy: 'start the path with "$CLAUDE_PROJECT_DIR"/',
    isRemark: true,
    find: where("relative"),
  },
];
