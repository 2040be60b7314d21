import { lazy, memo } from "../memo.ts";
import { dirname } from "../path.ts";
import { fieldsOf, type Git } from "./git.ts";

/** A commit that is no merge. */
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
  /** The content after the change. */
  blob: string;
}

/** What one pass over the log tells of every path. */
export class History {
  /** Each path's changes, newest first. */
  readonly changes: Map<string, Change[]>;

  /** `extent` drops to "partial" when a later question to git fails. */
  constructor(commits: Commit[], public extent: "full" | "partial" | "none", private git: Git) {
    this.changes = Map.groupBy(
      commits.flatMap((commit) => commit.changes),
      (change) => change.path,
    );
  }

  /** Asks git for more about these commits. */
  readonly ask: Git = async (args, input) => {
    const result = await this.git(args, input);
    if (!result.ok && this.extent === "full") this.extent = "partial";
    return result;
  };

  readonly #children = lazy(() => {
    const children = new Map<string, string[]>();
    for (let path of this.changes.keys()) {
      for (let isNew = true; isNew && path !== ""; path = dirname(path)) {
        isNew = !children.has(dirname(path));
        if (isNew) children.set(dirname(path), []);
        children.get(dirname(path))!.push(path);
      }
    }
    return children;
  });

  /** The changes to a file's content, newest first, through the moves that left it the same. */
  editsOf(path: string): Change[] {
    const edits: Change[] = [];
    for (let changes = this.changes.get(path) ?? [], at = 0; at < changes.length;) {
      const change = changes[at++];
      const earlier = (other: Change): Change[] =>
        this.changes.get(other.path)!.filter(({ commit }) => commit.age > change.commit.age);
      const source = change.action === "added" && this.#deletedIn(change.commit).get(change.blob);
      if (source) [changes, at] = [earlier(source), 0];
      else edits.push(change);
    }
    return edits;
  }

  /** A commit's deletions, by the content that each file had. */
  readonly #deletedIn = memo((commit: Commit) =>
    new Map(
      commit.changes.filter(({ action }) => action === "deleted")
        .map((gone) => [
          this.changes.get(gone.path)!.find((each) => each.commit.age > commit.age)?.blob,
          gone,
        ]),
    )
  );

  /** Whether git ever tracked `path`, as a file or as a folder. */
  everHad(path: string): boolean {
    return this.changes.has(path) || this.#children().has(path);
  }

  /** Every file that was ever at `path` or below it. */
  filesEverAt(path: string): string[] {
    const paths = new Set([path]);
    for (const each of paths) {
      for (const below of this.#children().get(each) ?? []) paths.add(below);
    }
    return [...paths].filter((each) => this.changes.has(each));
  }
}

/** Reads at most `limit` commits from one git process. */
export async function readHistory(git: Git, limit: number, isShallow: boolean): Promise<History> {
  const result = await git([
    "log",
    "--raw",
    "-z",
    "--root",
    "--no-abbrev",
    "--no-renames",
    "--no-merges",
    "--no-color",
    "--no-notes",
    "--encoding=UTF-8",
    "--format=%H %ct",
    `--max-count=${limit + 1}`,
    "HEAD",
    "--",
  ]);
  const commits: Commit[] = [];
  const fields = fieldsOf(result);
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at];
    if (field[0] !== ":" && field[1] !== ":") {
      const [id, seconds] = field.trim().split(" ");
      commits.push({ id, age: commits.length, seconds: Number(seconds), changes: [] });
    } else if (++at < fields.length) {
      const commit = commits[commits.length - 1];
      const letter = field[field.length - 1];
      const action = letter === "A" ? "added" : letter === "D" ? "deleted" : "changed";
      commit.changes.push({
        commit,
        path: fields[at],
        action,
        blob: field.slice(-2 - commit.id.length, -2),
      });
    }
  }
  const isWhole = result.ok && !isShallow && commits.length <= limit;
  return new History(
    commits.slice(0, limit),
    commits.length === 0 ? "none" : isWhole ? "full" : "partial",
    git,
  );
}
