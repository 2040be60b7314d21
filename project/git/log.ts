import { lazy } from "../memo.ts";
import { fieldsOf, type Git } from "./git.ts";
import { History, LOG_FORMAT, parseLog } from "./history.ts";

/** How much of the project's history could be read. */
export type Extent = "full" | "partial" | "none";

/** Which commits a log holds, and when they are read. */
export interface LogOptions {
  /** The commits that it starts from. With none, there is no history. */
  starts: string[];
  /** The most commits to read. */
  limit: number;
  isShallow: boolean;
  /** Whether to read only what each question needs, and not everything up front. */
  isLazy: boolean;
}

/** A lazy log tries this many of the latest commits before it walks the rest. */
const RECENT_COMMITS = 20;

/** The project's commits. It gives the same answers whether it is lazy or not. */
export class Log {
  /** It drops to "partial" when a question to git fails. */
  extent: Extent;
  #hasTimedOut = false;

  constructor(private readonly git: Git, readonly options: LogOptions) {
    this.extent = options.starts.length === 0 ? "none" : options.isShallow ? "partial" : "full";
    if (!options.isLazy) this.whole();
  }

  /** Asks git for more about these commits. */
  readonly ask: Git = async (args, input) => {
    const result = await this.git(args, input);
    if (!result.ok && this.extent === "full") this.extent = "partial";
    this.#hasTimedOut ||= result.timedOut ?? false;
    return result;
  };

  /** All that happened to every path. */
  readonly whole: () => Promise<History> = lazy(async () => {
    const { limit } = this.options;
    const commits = await this.#read(limit + 1);
    if (commits.length === 0 && !this.#hasTimedOut) this.extent = "none";
    if (commits.length > limit) this.extent = "partial";
    return new History(commits.slice(0, limit));
  });

  /**
   * What `answer` finds in the history. It may first be shown only the latest commits, so it must
   * look for the latest of something, or return undefined. Limiting the log to some paths would not
   * help, since git still compares the trees of every commit.
   */
  async find<Answer>(
    answer: (history: History) => Answer | undefined | Promise<Answer | undefined>,
  ): Promise<Answer | undefined> {
    if (this.options.isLazy && this.options.limit > RECENT_COMMITS) {
      const recent = await this.#recent();
      const found = await answer(recent);
      if (found !== undefined || recent.commits.length < RECENT_COMMITS) return found;
    }
    return answer(await this.whole());
  }

  readonly #recent = lazy(async () => new History(await this.#read(RECENT_COMMITS)));

  async #read(count: number): Promise<History["commits"]> {
    const { starts } = this.options;
    if (starts.length === 0) return [];
    const walk = ["--no-merges", `--max-count=${count}`, ...starts, "--"];
    return parseLog(fieldsOf(await this.ask(["log", ...LOG_FORMAT, ...walk])));
  }
}

/** The pathspec for one file or folder. */
export function literal(path: string): string {
  return `:(literal)${path}`;
}
