import { PlanApplier } from "../project/apply_plan.ts";
import type { EditPlan } from "../project/edit_plan.ts";
import type { Launch } from "../project/launch.ts";
import { child } from "../project/path.ts";
import { askGitAbout, assertVisible } from "../project/plan/git_gate.ts";
import { UserError } from "../project/user_error.ts";
import { adrFolders } from "../state/config.ts";
import { STATE_FOLDER } from "../state/folder.ts";
import { type StateWriter, withStateLock } from "../state/state_writer.ts";
import { tell } from "./output.ts";
import { ReadingSession } from "./reading_session.ts";

/** The project that a command runs in, with the means to change it. */
export class Session extends ReadingSession {
  readonly plans: PlanApplier;

  /** `commandLine` tells a repeat of an interrupted command from another command. */
  constructor(launch: Launch, readonly commandLine = "") {
    super(launch);
    this.plans = new PlanApplier(launch.root, child(STATE_FOLDER, "plan"));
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
      if (resumed) this.reloadConfig();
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
