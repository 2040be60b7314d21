import { child } from "../project/path.ts";
import type { CheckContext } from "./check.ts";

/** The files in which a project configures Claude Code's hooks and status line. */
export const SETTINGS_FILES = [".claude/settings.json", ".claude/settings.local.json"];

/** Each of `names` in the project root and in the launch folder, with that folder. */
export function setupFiles(ctx: CheckContext, names: string[]): { folder: string; file: string }[] {
  return [...new Set(["", ctx.launch.folder])]
    .flatMap((folder) => names.map((name) => ({ folder, file: child(folder, name) })));
}
