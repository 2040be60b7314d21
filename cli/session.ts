import { PlanApplier } from "../project/apply_plan.ts";
import { type Day, localDay } from "../project/dates.ts";
import { disk, realPath } from "../project/disk.ts";
import type { EditPlan } from "../project/edit_plan.ts";
import type { FileSystem } from "../project/file_system.ts";
import type { Launch } from "../project/launch.ts";
import { lazy } from "../project/memo.ts";
import {
  basename,
  child,
  dirname,
  fromNative,
  isWithin,
  relative,
  resolve,
} from "../project/path.ts";
import { UserError } from "../project/user_error.ts";
import { type Config, CONFIG_FILE, loadConfig } from "../state/config.ts";
import { STATE_FOLDER } from "../state/state_store.ts";
import { type StateWriter, withStateLock } from "../state/state_writer.ts";
import { tell } from "./output.ts";

/** The project that a command runs in. */
export class Session {
  readonly fs: FileSystem;
  readonly now = new Date();
  readonly plans: PlanApplier;

  /** `commandLine` tells a repeat of an interrupted command from another command. */
  constructor(readonly launch: Launch, readonly commandLine = "") {
    this.fs = disk(launch.root);
    this.plans = new PlanApplier(launch.root, child(STATE_FOLDER, "plan"));
  }

  get today(): Day {
    return localDay(this.now);
  }

  /** The settings. Lines that are not used are reported once. */
  readonly config: () => Config = lazy(() => {
    const { config, problems } = loadConfig(this.fs);
    for (const { line, explanation } of problems.slice(0, 10)) {
      tell(`cc-os: ${CONFIG_FILE}:${line} is not used: ${explanation}`);
    }
    return config;
  });

  /** The absolute path that an argument means from the user's directory. It need not exist. */
  absolute(argument: string): string {
    const path = resolve(child(this.launch.root, this.launch.folder), fromNative(argument));
    if (isWithin(this.launch.root, path)) return path;
    // The way to the project may lead through a symlink, as /tmp does on macOS.
    return realPath(path) ?? child(realPath(dirname(path)) ?? dirname(path), basename(path));
  }

  /** The project path that an argument means. */
  pathOf(argument: string): string {
    const path = this.absolute(argument);
    if (isWithin(this.launch.root, path)) return relative(this.launch.root, path);
    throw new UserError(`${argument} is outside this project; run cc-os -C DIR to work in another`);
  }

  /**
   * Builds a plan and makes it, under the lock. An interrupted plan is finished first; if it was
   * this very command's, nothing is left to do, and the result is undefined.
   */
  change<Built extends { plan: EditPlan }>(
    build: () => Built | Promise<Built>,
    afterwards?: (writer: StateWriter) => void,
  ): Promise<Built | undefined> {
    return withStateLock(this.launch.root, async (writer) => {
      const resumed = this.plans.resume();
      if (resumed !== undefined) tell(`Finished the interrupted cc-os ${resumed}`);
      const built = resumed === this.commandLine ? undefined : await build();
      if (built) this.plans.apply(built.plan, this.commandLine);
      afterwards?.(writer);
      return built;
    });
  }
}
