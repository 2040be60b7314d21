// A plan is first staged in a work folder as a list of renames, and only then made. A full disk
// stops it before anything has changed, an error undoes it, and after a crash it can be finished.

import { disk } from "./disk.ts";
import { createDurableFile } from "./durable_file.ts";
import { changedSinceRead, type EditPlan } from "./edit_plan.ts";
import { encode, sameBytes } from "./encoding.ts";
import { type FileSystem, tryReadText, unlessUnreadable } from "./file_system.ts";
import { asObject, parseJson } from "./json.ts";
import { ancestors, child, dirname, isWithin, join, leavesRoot } from "./path.ts";
import { causeOf, UserError } from "./user_error.ts";

/** One rename. It is done once `from` is gone. `old` is a copy of the project file that it takes. */
interface Step {
  from: string;
  to: string;
  old?: string;
}

interface Journal {
  /** The work folder's inode, so that a journal that came with a clone is never followed. */
  inode: number | null;
  command: string;
  steps: Step[];
}

/** Makes edit plans in the project at `root`. The caller holds the project's lock. */
export class PlanApplier {
  readonly #fs: FileSystem;

  constructor(readonly root: string, readonly workFolder: string) {
    this.#fs = disk(root);
  }

  /** Throws if the plan would leave the project, or overwrite what it has not read. */
  verify(plan: EditPlan): void {
    const taken = new Set<string>();
    for (const change of plan) {
      const { path } = change;
      this.#assertInside(path);
      if (change.action === "move") this.#assertInside(change.from);
      if (taken.has(path)) {
        throw new UserError(`two files would become ${path}; rename one of them first`);
      }
      taken.add(path);
      this.#assertHolds(path, change.action === "move" ? undefined : change.before);
    }
  }

  /** Makes the whole plan, or none of it. `command` is remembered in case it is interrupted. */
  apply(plan: EditPlan, command: string): void {
    if (plan.length === 0) return;
    this.verify(plan);
    try {
      this.#run(this.#stage(plan, command));
    } finally {
      if (!this.isInterrupted) this.#clear();
    }
  }

  /** Finishes a plan that was interrupted, and returns its command. */
  resume(): string | undefined {
    if (!this.#fs.stat(this.workFolder)) return undefined;
    const { inode, command, steps } = asObject(
      parseJson(tryReadText(this.#fs, this.#journal)),
    ) as Partial<Journal>;
    const isOurs = inode === this.#inode() && Array.isArray(steps);
    try {
      for (const step of isOurs ? steps.filter(({ from }) => this.#fs.stat(from)) : []) {
        this.#make(step);
      }
    } catch (error) {
      throw new UserError(
        `an interrupted change cannot be finished (${
          causeOf(error)
        }); delete ${this.workFolder} to keep the files as they are`,
      );
    }
    if (isOurs) this.#removeEmptyFolders(steps.map(({ from }) => from));
    this.#clear();
    return isOurs ? command : undefined;
  }

  /** Whether a plan was begun and not finished. */
  get isInterrupted(): boolean {
    return this.#fs.stat(this.#journal) !== undefined;
  }

  get #journal(): string {
    return child(this.workFolder, "journal.json");
  }

  #native(path: string): string {
    return child(this.root, path);
  }

  #inode(): number | null {
    return Deno.lstatSync(this.#native(this.workFolder)).ino;
  }

  #assertInside(path: string): void {
    if (path !== join(path) || leavesRoot(path) || /(^|\/)\.git(\/|$)/i.test(path)) {
      throw new UserError(
        `${path} is not among the project's files; name a place inside the project`,
      );
    }
    for (const folder of ancestors(dirname(path))) {
      const kind = this.#fs.stat(folder)?.kind ?? "folder";
      if (kind === "folder") continue;
      throw new UserError(`cannot write ${path}: ${folder} is a ${kind}; put a real folder there`);
    }
  }

  #assertHolds(path: string, expected: Uint8Array | undefined): void {
    const kind = this.#fs.stat(path)?.kind;
    if (kind === "symlink") {
      throw new UserError(
        `${path} is a symlink, and nothing is written through one; replace it with a file`,
      );
    }
    if (kind && !expected) throw new UserError(`${path} already exists; move or rename it first`);
    if (!sameBytes(kind && unlessUnreadable(() => this.#fs.read(path)), expected)) {
      throw changedSinceRead(path);
    }
  }

  #stage(plan: EditPlan, command: string): Step[] {
    const keep = (name: string, bytes: Uint8Array, like?: string): string => {
      const path = child(this.workFolder, name);
      createDurableFile(this.#native(path), bytes);
      if (like !== undefined) copyOwnership(this.#native(like), this.#native(path));
      return path;
    };
    try {
      Deno.mkdirSync(this.#native(this.workFolder));
      // Removals come last, so that no text is ever in neither place.
      const steps = plan.toSorted((a, b) => +(a.action === "remove") - +(b.action === "remove"))
        .map((change, at): Step => {
          const { path } = change;
          if (change.action === "move") return { from: change.from, to: path };
          const old = change.before && keep(`${at}.old`, change.before, path);
          if (change.action === "remove") {
            return { from: path, to: child(this.workFolder, `${at}.gone`), old };
          }
          return {
            from: keep(`${at}.new`, change.after, change.modeOf ?? (old && path)),
            to: path,
            old,
          };
        });
      const journal: Journal = { inode: this.#inode(), command, steps };
      Deno.renameSync(
        this.#native(keep("journal.new", encode(JSON.stringify(journal)))),
        this.#native(this.#journal),
      );
      return steps;
    } catch (error) {
      throw new UserError(
        `cannot prepare the changes in ${this.workFolder} (${causeOf(error)}); nothing was changed`,
      );
    }
  }

  #make({ from, to, old }: Step): void {
    for (const path of [from, to]) this.#assertInside(path);
    this.#assertHolds(
      isWithin(this.workFolder, to) ? from : to,
      old === undefined ? undefined : this.#fs.read(old),
    );
    Deno.mkdirSync(this.#native(dirname(to)), { recursive: true });
    Deno.renameSync(this.#native(from), this.#native(to));
  }

  #run(steps: Step[]): void {
    let done = 0;
    try {
      for (; done < steps.length; done++) this.#make(steps[done]);
      this.#removeEmptyFolders(steps.map(({ from }) => from));
    } catch (error) {
      for (const { from, to, old } of steps.slice(0, done).reverse()) {
        const replaced = old !== undefined && !isWithin(this.workFolder, to);
        Deno.renameSync(this.#native(replaced ? old : to), this.#native(replaced ? to : from));
      }
      this.#removeEmptyFolders(steps.slice(0, done + 1).map(({ to }) => to));
      Deno.removeSync(this.#native(this.#journal));
      if (error instanceof UserError) throw error;
      const { from, to } = steps[done];
      throw new UserError(
        `cannot change ${isWithin(this.workFolder, to) ? from : to} (${
          causeOf(error)
        }); nothing was changed, so check the folders' permissions and run it again`,
      );
    }
    Deno.removeSync(this.#native(this.#journal));
  }

  #removeEmptyFolders(files: string[]): void {
    const folders = files.filter((file) => !isWithin(this.workFolder, file)).flatMap((file) =>
      ancestors(dirname(file))
    );
    for (const folder of [...new Set(folders)].sort().reverse()) {
      try {
        if (folder !== "" && this.#fs.stat(folder)?.kind === "folder") {
          Deno.removeSync(this.#native(folder));
        }
      } catch { /* It is not empty. */ }
    }
  }

  #clear(): void {
    // The journal goes first: without it, what is left is only litter.
    for (const path of [this.#journal, this.workFolder]) {
      if (this.#fs.stat(path)) Deno.removeSync(this.#native(path), { recursive: true });
    }
  }
}

function copyOwnership(from: string, to: string): void {
  const { mode, uid, gid } = Deno.statSync(from);
  if (mode === null || Deno.build.os === "windows") return;
  try {
    Deno.chownSync(to, uid, gid);
  } catch { /* Only root may give a file away, and only root needs to. */ }
  Deno.chmodSync(to, mode & 0o7777);
}
