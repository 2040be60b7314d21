import { disk } from "../project/disk.ts";
import type { FileSystem } from "../project/file_system.ts";
import type { Launch } from "../project/launch.ts";
import { loadConfig, type LoadedConfig } from "../state/config.ts";
import { StateStore } from "../state/state_store.ts";

/** What a check may look at. Nothing is read before it is asked for. */
export interface CheckContext {
  launch: Launch;
  fs: FileSystem;
  now: Date;
  settings(): LoadedConfig;
  state(): StateStore;
}

/** A "note" goes to the model and a "warn" to the user. */
export interface CheckResult {
  status: "ok" | "note" | "warn";
  message: string;
  /** Every problem behind a warning, in full, for `cc-os status`. */
  details?: string[];
  /** Facts that are worth knowing and no cause for a warning. Only `cc-os status` shows them. */
  remarks?: string[];
}

/** The one thing that a check's file exports. */
export type Check = (ctx: CheckContext) => CheckResult | Promise<CheckResult>;

/** The context for checks that run in the launched project at `now`. */
export function checkContext(launch: Launch, now: Date, fs = disk(launch.root)): CheckContext {
  let settings: LoadedConfig | undefined;
  let state: StateStore | undefined;
  return {
    launch,
    fs,
    now,
    settings: () => settings ??= loadConfig(fs),
    state: () => state ??= new StateStore(fs),
  };
}

/** Something wrong: one line for the banner, and the same with nothing shortened. */
export interface Problem {
  line: string;
  detail?: string;
  /** Whether it is one of the `remarks`. */
  isRemark?: boolean;
}

/** A warning that names the first problem and counts the others, or else "ok". */
export function warnAbout(problems: Problem[], whenFine: string): CheckResult {
  const inFull = (some: Problem[]): string[] => [
    ...new Set(some.map(({ line, detail }) => detail ?? line)),
  ];
  const faults = problems.filter(({ isRemark }) => !isRemark);
  const [details, remarks] = [inFull(faults), inFull(problems.filter(({ isRemark }) => isRemark))];
  if (faults.length === 0) return { status: "ok", message: whenFine, remarks };
  const more = details.length > 1 ? ` (+${details.length - 1} more: /os-status:status)` : "";
  return { status: "warn", message: faults[0].line + more, details, remarks };
}
