// A plan is first staged in a work folder as a list of renames, and only then made. A full disk
// stops it before anything has changed, an error undoes it, and after a crash it can be finished.
// The modules in plan/ decide what to do; this one changes the files.

import { disk } from "./disk.ts";
import { copyOwnership, createDurableFile } from "./durable_file.ts";
import { changedSinceRead, type EditPlan } from "./edit_plan.ts";
import { encode } from "./encoding.ts";
import type { FileSystem } from "./file_system.ts";
import { ancestors, child, dirname, isWithin } from "./path.ts";
import { assertInside, assertSafe } from "./plan/gate.ts";
import { type Interruption, interruptionOf } from "./plan/interruption.ts";
import { inodeOf, JOURNAL, type Journal, leftoversIn, openJournal } from "./plan/journal.ts";
import { inspect, STAGED, type StagedFile, type Step, stepsOf, subjectOf } from "./plan/steps.ts";
import { planTakeBack } from "./plan/take_back.ts";
import { causeOf, UserError } from "./user_error.ts";

/** An interrupted plan whose remaining steps are made, and can still be taken back. */
export interface Resumption {
  command: string;
  /** Ends the plan. */
  confirm(): void;
  /** Leaves the plan half made, as it was found. */
  revert(): void;
}

/** Makes edit plans in the project at `root`. The caller holds the project's lock. */
export class PlanApplier {
  readonly #fs: FileSystem;
  readonly #journal: string;

  constructor(readonly root: string, readonly workFolder: string) {
    this.#fs = disk(root);
    this.#journal = child(workFolder, JOURNAL);
  }

  /** Throws if the plan would leave the project, overwrite what it has not read, or damage a file. */
  verify(plan: EditPlan): void {
    assertSafe(this.#fs, plan);
  }

  /** Makes the whole plan, or none of it. `command` is remembered in case it is interrupted. */
  apply(plan: EditPlan, command: string): void {
    if (plan.length === 0) return;
    this.verify(plan);
    if (this.isInterrupted) {
      throw new UserError(
        this.interruption()?.message ??
          `${this.#journal} is in the way, and this cc-os did not write it; move it away`,
      );
    }
    const { steps, files } = stepsOf(this.#fs, plan, this.workFolder);
    this.#stage(files, { version: 2, inode: null, command, steps });
    this.#makeAll(steps, (made) => {
      made.forEach((step) => this.#unmake(step));
      this.#clear(steps);
    });
    this.#clear(steps);
  }

  /** Finishes a plan that was interrupted, and returns its command. Throws if that is not safe. */
  resume(): string | undefined {
    const resumption = this.startResuming();
    resumption?.confirm();
    return resumption?.command;
  }

  /** As `resume`, for a caller that may yet refuse to go on, and must then have changed nothing. */
  startResuming(): Resumption | undefined {
    const journal = this.#open();
    const interruption = journal && interruptionOf(this.#fs, journal, this.workFolder);
    if (!interruption) return void this.#clear(journal?.steps);
    if (!interruption.canFinish) throw new UserError(interruption.message);
    const pending = journal.steps.filter((step) => this.#stateOf(step) === "pending");
    const revert = (made: Step[]): void => made.forEach((step) => this.#restage(step));
    this.#makeAll(pending, revert);
    this.#removeEmptyFolders(journal.steps.map(({ from }) => from));
    return {
      command: journal.command,
      confirm: () => this.#clear(journal.steps),
      revert: () => revert(pending.toReversed()),
    };
  }

  /** Takes back an interrupted plan, by the rules of `planTakeBack`. Undefined if there is none. */
  abort(asideFolder: string): { command: string; left: string[] } | undefined {
    const journal = this.#open();
    if (!journal) return void this.#clear();
    const { renames, left } = planTakeBack(this.#fs, journal.steps, this.workFolder, asideFolder);
    for (const [from, to] of renames) {
      try {
        this.#rename(from, to);
      } catch (error) {
        if (error instanceof UserError) throw error;
        throw new UserError(`cannot write ${to} (${causeOf(error)}); mend that, and abort again`);
      }
    }
    this.#clear(journal.steps);
    return { command: journal.command, left };
  }

  /** Whether a plan was begun and not finished. */
  get isInterrupted(): boolean {
    return this.#fs.stat(this.#journal) !== undefined;
  }

  /** The change that is half made, if there is one. This only reads, and needs no lock. */
  interruption(): Interruption | undefined {
    const journal = this.#open();
    return journal && interruptionOf(this.#fs, journal, this.workFolder);
  }

  /** The journal, if it was written in this very folder. */
  #open(): Journal | undefined {
    return openJournal(this.#fs, this.workFolder);
  }

  #native(path: string): string {
    return child(this.root, path);
  }

  #stateOf(step: Step): string {
    return inspect(this.#fs, step, this.workFolder).state;
  }

  #create({ path, bytes, like }: StagedFile): void {
    createDurableFile(this.#native(path), bytes);
    if (like !== undefined) copyOwnership(this.#native(like), this.#native(path));
  }

  #rename(from: string, to: string): void {
    for (const path of [from, to]) assertInside(this.#fs, path);
    Deno.mkdirSync(this.#native(dirname(to)), { recursive: true });
    Deno.renameSync(this.#native(from), this.#native(to));
  }

  #stage(files: StagedFile[], journal: Journal): void {
    try {
      this.#clear();
      Deno.mkdirSync(this.#native(this.workFolder), { recursive: true });
      const path = child(this.workFolder, `${STAGED}journal`);
      const bytes = encode(
        JSON.stringify({ ...journal, inode: inodeOf(this.#fs, this.workFolder) }),
      );
      for (const file of [...files, { path, bytes }]) this.#create(file);
      this.#rename(path, this.#journal);
    } catch (error) {
      this.#clear();
      throw new UserError(
        `cannot prepare the changes in ${this.workFolder} (${causeOf(error)}); nothing was changed`,
      );
    }
  }

  /** Makes the steps. If one fails, `undo` gets those that were made, the latest first. */
  #makeAll(steps: Step[], undo: (made: Step[]) => void): void {
    for (const [at, step] of steps.entries()) {
      const path = subjectOf(step, this.workFolder);
      try {
        // The lock keeps other runs of cc-os away, but not an editor.
        if (this.#stateOf(step) !== "pending") throw changedSinceRead(path);
        this.#rename(step.from, step.to);
      } catch (error) {
        undo(steps.slice(0, at).reverse());
        if (error instanceof UserError) throw error;
        throw new UserError(
          `cannot change ${path} (${
            causeOf(error)
          }); nothing was changed, so check the folders' permissions and run it again`,
        );
      }
    }
  }

  /** Undoes a step with one rename, which a full disk allows. A later edit is not overwritten. */
  #unmake(step: Step): void {
    if (this.#stateOf(step) !== "done") throw new UserError(this.interruption()?.message);
    if (step.replaces) this.#rename(step.old!, step.to);
    else this.#rename(step.to, step.from);
  }

  /** Undoes a step so that it can be made again. */
  #restage(step: Step): void {
    const { from, to, old, replaces } = step;
    if (replaces && this.#stateOf(step) === "done") {
      const spare = child(this.workFolder, `${STAGED}spare`);
      this.#create({ path: from, bytes: Deno.readFileSync(this.#native(to)), like: to });
      this.#create({ path: spare, bytes: this.#fs.read(old!), like: old });
      this.#rename(spare, to);
    } else this.#unmake(step);
    this.#removeEmptyFolders([to]);
  }

  #removeEmptyFolders(files: string[]): void {
    const folders = files.filter((file) => !isWithin(this.workFolder, file)).flatMap((file) =>
      ancestors(dirname(file))
    );
    for (const folder of [...new Set(folders)].sort().reverse()) this.#removeIfEmpty(folder);
  }

  #removeIfEmpty(folder: string): void {
    try {
      if (folder !== "" && this.#fs.stat(folder)?.kind === "folder") {
        Deno.removeSync(this.#native(folder));
      }
    } catch { /* It is not empty. */ }
  }

  /** Ends a plan: removes its journal, what was staged and the folders that `steps` left empty. */
  #clear(steps: Step[] = []): void {
    this.#removeEmptyFolders(steps.flatMap(({ from, to }) => [from, to]));
    for (const path of leftoversIn(this.#fs, this.workFolder, steps)) {
      Deno.removeSync(this.#native(path));
    }
    this.#removeIfEmpty(this.workFolder);
  }
}
