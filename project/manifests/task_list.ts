import { nameMatcher } from "../glob.ts";
import { missing, type Outcome, RUNS, unknown } from "./runner.ts";

/** The tasks that a manifest and its includes define. A star in a name stands for any text. */
export class TaskList {
  readonly #names = new Set<string>();
  readonly #patterns = new Map<string, Outcome>();

  constructor(readonly manifest: string) {}

  /** Adds a task, or a pattern for which the runner has a rule. */
  add(name: string): void {
    if (name.includes("*")) this.#patterns.set(name, RUNS);
    else this.#names.add(name);
  }

  /** Adds the shape of names that only the runner can work out. */
  addComputed(pattern: string): void {
    if (!this.#patterns.has(pattern)) this.#patterns.set(pattern, unknown("computed_target"));
  }

  /** Notes that a file which may define such names cannot be read. */
  addUnreadable(pattern = "*"): void {
    this.#patterns.set(pattern, unknown("unreadable_manifest"));
  }

  /** What the runner would do with a task of this name. */
  lookUp(task: string): Outcome {
    if (this.#names.has(task)) return RUNS;
    const fitting = [...this.#patterns].filter(([pattern]) => nameMatcher(pattern)(task))
      .map(([, outcome]) => outcome);
    return fitting.includes(RUNS) ? RUNS : fitting[0] ?? missing("task", task, this.manifest);
  }
}
