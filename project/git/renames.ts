import { batched } from "../batched.ts";
import { lazy } from "../memo.ts";
import { extension } from "../path.ts";
import { fieldsOf } from "./git.ts";
import type { Log } from "./log.ts";

const FIND_RENAMES = ["-r", "-z", "-M", "-l3000", "--raw", "--no-ext-diff", "--no-textconv"];
/** In SHA-1 and in SHA-256. */
const EMPTY_BLOB = / (e69de29bb2d1d643|473a0f4c3be8a936)/;

/** What left its path in one commit, or in the index. */
export interface Departures {
  /** Each old path with its new one, or with undefined if the file was deleted. */
  to: Map<string, string | undefined>;
  /** Each new path with its old one. */
  from: Map<string, string>;
}

function none(): Departures {
  return { to: new Map(), from: new Map() };
}

/** Reads a raw diff. Each commit's part follows its id, and what follows no id is under "". */
function parseDiffs(fields: string[]): Map<string, Departures> {
  let current = none();
  const byCommit = new Map([["", current]]);
  for (let at = 0; at < fields.length;) {
    const field = fields[at++];
    if (field[0] !== ":") byCommit.set(field, current = byCommit.get(field) ?? none());
    else {
      const old = fields[at++];
      const now = field.endsWith("D") ? undefined : fields[at++];
      // git pairs any two empty files, so such a pair counts only if it is of one kind.
      const isMove = now !== undefined &&
        (extension(old) === extension(now) || !EMPTY_BLOB.test(field));
      if (old !== undefined) current.to.set(old, isMove ? now : undefined);
      if (isMove) current.from.set(now, old);
    }
  }
  return byCommit;
}

/** Detects renames, which is costly, in only the commits that it is asked about. */
export class Renames {
  constructor(private readonly log: Log) {}

  /** What the index has moved or deleted since the commit that the log starts from. */
  readonly staged: () => Promise<Departures> = lazy(async () => {
    const [head] = this.log.options.starts;
    if (head === undefined) return none();
    const args = ["diff-index", "--cached", ...FIND_RENAMES, "--diff-filter=DR", head, "--"];
    return parseDiffs(fieldsOf(await this.log.ask(args))).get("")!;
  });

  /** What one commit moved. A merge is compared with each of its parents. */
  readonly in: (commit: string) => Promise<Departures> = batched(async (commits) => {
    const args = ["diff-tree", "--stdin", "-m", ...FIND_RENAMES, "--diff-filter=R"];
    const found = parseDiffs(fieldsOf(await this.log.ask(args, `${commits.join("\n")}\n`)));
    return commits.map((commit) => found.get(commit) ?? none());
  });
}
