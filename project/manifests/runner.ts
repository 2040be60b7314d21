import type { Call, Syntax } from "./command_line.ts";
import type { Manifests } from "./manifests.ts";
import type { PROGRAMS } from "./runners/programs.ts";

/** Why only running the command could tell. */
export type Uncertainty = "computed_target" | "unreadable_manifest" | "unknown_folder";

/** The command lacks a task, the manifest that it would use, or a package that it selects. */
export interface Lack {
  status: "missing";
  lacks: "task" | "manifest" | "package";
  /** The task or the filter, as written. */
  name: string;
  /** The manifest that lacks the task. There is none when several packages were tried. */
  manifest?: string;
  /** The runner would go on to look for a program of that name, and one may be installed. */
  mayBeProgram?: boolean;
  /** Where the word that was not found ends, if that is after the call's own end. */
  end?: number;
}

/** What a runner would do. `isProgram` says that the command may run without its script too. */
export type Outcome =
  | { status: "runs"; isProgram?: boolean }
  | { status: "unknown"; why: Uncertainty }
  | Lack;

/** A program that runs the tasks of a manifest. */
export interface Runner extends Syntax {
  program: typeof PROGRAMS[number];
  /** Its word for a task. */
  noun: string;
  /** Its word for its manifest. */
  manifest: string;
  /** The files that it reads because of their names, as globs that hold in any folder. */
  files: string[];
  /** Reads such a file and all that it includes, where the format has includes. */
  load?(manifests: Manifests, file: string): unknown;
  /** What `call` would do with one of its tasks, when started in `folder`. */
  run(task: string, call: Call, folder: string, manifests: Manifests): Outcome;
}

/** The outcome of a command that finds its task. */
export const RUNS: Outcome = { status: "runs" };

/** The outcome of a command that only the runner itself could judge. */
export function unknown(why: Uncertainty): Outcome {
  return { status: "unknown", why };
}

/** The outcome of a command that does not find something. */
export function missing(lacks: Lack["lacks"], name: string, manifest?: string): Lack {
  return { status: "missing", lacks, name, manifest };
}

function rank(outcome: Outcome): number {
  if (outcome.status !== "missing") return outcome.status === "runs" ? 0 : 1;
  return outcome.lacks === "manifest" ? 3 : 2;
}

/** The most hopeful of several tries. Among equals it is the first. */
export function best(outcomes: Outcome[]): Outcome {
  return outcomes.reduce((kept, each) => rank(each) < rank(kept) ? each : kept);
}
