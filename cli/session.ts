import { PlanApplier } from "../project/apply_plan.ts";
import { type Day, localDay } from "../project/dates.ts";
import { disk, realPath } from "../project/disk.ts";
import type { EditPlan } from "../project/edit_plan.ts";
import type { FileSystem } from "../project/file_system.ts";
import { type Git, gitAt, NO_GIT } from "../project/git/git.ts";
import type { Launch } from "../project/launch.ts";
import {
  basename,
  child,
  dirname,
  fromNative,
  isWithin,
  relative,
  resolve,
} from "../project/path.ts";
import { askGitAbout, assertVisible } from "../project/plan/git_gate.ts";
import { UserError } from "../project/user_error.ts";
import { adrFolders, type Config, CONFIG_FILE, loadConfig } from "../state/config.ts";
import { STATE_FOLDER } from "../state/folder.ts";
import { type StateWriter, withStateLock } from "../state/state_writer.ts";
import { tell } from "./output.ts";

/** The project that a command runs in. */
export class Session {
  readonly fs: FileSystem;
  readonly now = new Date();
  readonly plans: PlanApplier;
  readonly git: Git;
  #config?: Config;

  /** `commandLine` tells a repeat of an interrupted command from another command. */
  constructor(readonly launch: Launch, readonly commandLine = "") {
    this.fs = disk(launch.root);
    this.git = launch.inGit ? gitAt(launch.root) : NO_GIT;
    this.plans = new PlanApplier(launch.root, child(STATE_FOLDER, "plan"));
  }

  get today(): Day {
    return localDay(this.now);
  }

  /** The settings. Lines that are not used are reported once. */
  readonly config = (): Config => {
    if (this.#config) return this.#config;
    const { config, problems } = loadConfig(this.fs);
    for (const { line, explanation } of problems.slice(0, 10)) {
      tell(`cc-os: ${CONFIG_FILE}:${line} is not used: ${explanation}`);
    }
    return this.#config = config;
  };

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

  /** Refuses folders of records, or logs, of which a sparse checkout hides a part. */
  assertVisible(places: string[]): Promise<void> {
    return assertVisible(this.fs, this.git, places);
  }

  /** Builds a plan for a dry run, and refuses it wherever `change` would. */
  async preview<Built extends { plan: EditPlan }>(
    build: () => Built | Promise<Built>,
  ): Promise<Built> {
    const interruption = this.plans.interruption();
    if (interruption) throw new UserError(interruption.message);
    return await this.#allowed(build);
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
      const resumed = this.plans.startResuming();
      // The plan that was finished may have changed the settings.
      if (resumed) this.#config &&= loadConfig(this.fs).config;
      const isRepeat = resumed !== undefined && sameCommand(resumed.command, this.commandLine);
      const built = isRepeat ? undefined : await this.#allowed(build).catch((error) => {
        // A command that refuses changes nothing, not even by finishing another.
        resumed?.revert();
        if (resumed) tell(`cc-os: ${this.plans.interruption()?.message}`);
        throw error;
      });
      resumed?.confirm();
      if (resumed) tell(`Finished the interrupted cc-os ${resumed.command}`);
      if (built) this.plans.apply(built.plan, this.commandLine);
      afterwards?.(writer);
      return built;
    });
  }

  /** Builds a plan and takes it through the gate. */
  async #allowed<Built extends { plan: EditPlan }>(
    build: () => Built | Promise<Built>,
  ): Promise<Built> {
    const built = await build();
    this.plans.verify(built.plan);
    if (built.plan.length === 0 || !this.launch.inGit) return built;
    const folders = adrFolders(this.fs, this.config());
    const complaint = await askGitAbout(this.fs, this.git, built.plan, folders);
    if (complaint !== undefined) {
      tell(`cc-os: git's ignore rules and sparse checkout were not checked: ${complaint}`);
    }
    return built;
  }
}

/** Journals in the first format hold the command line without its quotes. */
function sameCommand(a: string, b: string): boolean {
  return a.replace(/['\\]/g, "") === b.replace(/['\\]/g, "");
}
