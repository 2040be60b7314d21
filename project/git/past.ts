import type { PathIndex } from "../path_index.ts";
import type { Git } from "./git.ts";
import { Listings } from "./listings.ts";
import { Log, type LogOptions } from "./log.ts";
import { Objects } from "./objects.ts";
import { Renames } from "./renames.ts";

/** What git holds of one state of a project, and of all that led to it. */
export interface Past {
  /** The files that git tracks in that state. */
  tracked: PathIndex;
  log: Log;
  objects: Objects;
  renames: Renames;
}

/** Opens the readers of a log. Unless that is lazy, git starts on it at once. */
export function openPast(git: Git, options: LogOptions): Omit<Past, "tracked"> {
  const log = new Log(git, options);
  return { log, objects: new Objects(log.ask, new Listings(git)), renames: new Renames(log) };
}
