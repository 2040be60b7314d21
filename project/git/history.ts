import { lazy, memo } from "../memo.ts";
import { PathIndex } from "../path_index.ts";

/** A commit as the log shows it. */
export interface Commit {
  id: string;
  /** Its place in the log: 0 is the newest. */
  age: number;
  seconds: number;
  changes: Change[];
}

/** What one commit did to one path. A rename is a deletion and an addition. */
export interface Change {
  commit: Commit;
  path: string;
  action: "added" | "changed" | "deleted";
  /** The ids of the content before and after. Where there was none, the id is all zeros. */
  oldBlob: string;
  blob: string;
}

/** The options of `git log` whose output `parseLog` reads. */
export const LOG_FORMAT = [
  "--raw",
  "-z",
  "--root",
  "--no-abbrev",
  "--no-renames",
  "--no-color",
  "--no-notes",
  "--encoding=UTF-8",
  "--format=%H %ct",
];

/** The commits in the fields of a log, newest first. */
export function parseLog(fields: string[]): Commit[] {
  const commits: Commit[] = [];
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at];
    if (field[0] !== ":" && field[1] !== ":") {
      const [id, seconds] = field.trim().split(" ");
      commits.push({ id, age: commits.length, seconds: Number(seconds), changes: [] });
    } else if (++at < fields.length) {
      const commit = commits[commits.length - 1];
      const [letter, width] = [field[field.length - 1], commit.id.length];
      commit.changes.push({
        commit,
        path: fields[at],
        action: letter === "A" ? "added" : letter === "D" ? "deleted" : "changed",
        oldBlob: field.slice(-3 - 2 * width, -3 - width),
        blob: field.slice(-2 - width, -2),
      });
    }
  }
  return commits;
}

/** What one pass over the log tells of each path. */
export class History {
  readonly #changes: Map<string, Change[]>;

  constructor(readonly commits: Commit[]) {
    this.#changes = Map.groupBy(commits.flatMap(({ changes }) => changes), ({ path }) => path);
  }

  /** Every file that a commit touched. */
  readonly touched: () => PathIndex = lazy(() => new PathIndex([...this.#changes.keys()]));

  /** Every file that a commit deleted. */
  readonly deleted: () => PathIndex = lazy(() =>
    new PathIndex([...this.#changes.keys()].filter((path) => this.last("deleted", path)))
  );

  /** The changes to one file, newest first. */
  changesTo(path: string): Change[] {
    return this.#changes.get(path) ?? [];
  }

  /** The latest change of one sort to a file. */
  last(action: Change["action"], path: string): Change | undefined {
    return this.changesTo(path).find((change) => change.action === action);
  }

  /** The changes to a file's content, newest first, through the moves that left it the same. */
  editsOf(path: string): Change[] {
    const edits: Change[] = [];
    for (let changes = this.changesTo(path), at = 0; at < changes.length;) {
      const change = changes[at++];
      const source = change.action === "added" && this.#deletedIn(change.commit).get(change.blob);
      if (!source) edits.push(change);
      else {
        changes = this.changesTo(source.path);
        at = changes.indexOf(source) + 1;
      }
    }
    return edits;
  }

  /** A commit's deletions, by the content that each file had. */
  readonly #deletedIn = memo(({ changes }: Commit) =>
    new Map(
      changes.filter(({ action }) => action === "deleted").map((gone) => [gone.oldBlob, gone]),
    )
  );
}
