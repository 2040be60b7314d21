import { type FileSystem, locate, tryReadText } from "../project/file_system.ts";
import { asObject, parseJson } from "../project/json.ts";
import { shorten } from "../project/text.ts";
import { type Check, type Problem, SETTINGS_FILES, setupFiles, warnAbout } from "./check.ts";
import { type Script, scriptsRunBy } from "./hook_scripts.ts";

function commandsIn(settings: unknown): string[] {
  const { hooks, statusLine } = asObject(settings);
  const handlers = Object.values(asObject(hooks)).flat().flatMap((group) => asObject(group).hooks);
  return [...handlers, statusLine].map(asObject).flatMap(
    ({ type = "command", command, args, shell = "bash" }) => {
      if (type !== "command" || typeof command !== "string" || shell !== "bash") return [];
      // With `args` there is no shell: each is one word.
      return Array.isArray(args)
        ? [command, ...args].map((word) => JSON.stringify(word)).join(" ")
        : command;
    },
  );
}

function faultOf(fs: FileSystem, { path, direct }: Script): string | undefined {
  const found = locate(fs, path);
  if (!found) return "is missing; restore it or remove the hook";
  const mode = found.kind === "file" && Deno.build.os !== "windows"
    ? fs.stat(found.path)?.mode
    : undefined;
  if (direct && mode !== undefined && (mode & 0o111) === 0) return "is not executable; chmod +x it";
}

/** Finds hooks and status lines whose script cannot run, which Claude Code does not report. */
export const check: Check = (ctx) => {
  const problems = new Map<string, Problem>();
  for (const { folder, file } of setupFiles(ctx, SETTINGS_FILES)) {
    const commands = commandsIn(parseJson(tryReadText(ctx.fs, file)));
    for (const script of commands.flatMap((command) => scriptsRunBy(command, folder))) {
      const fault = faultOf(ctx.fs, script);
      if (!fault) continue;
      const detail = `${file} runs ${script.path}, which ${fault}`;
      problems.set(detail, {
        line: `${shorten(file, 40)} runs ${shorten(script.path, 50)}, which ${fault}`,
        detail,
      });
    }
  }
  return warnAbout([...problems.values()], "Every hook's script is in place");
};
