import { fieldsOf, type Git, type GitResult } from "../git/git.ts";
import { dirname, relative } from "../path.ts";
import { UserError } from "../user_error.ts";

/** Text that goes from one file to another, by a move or into a new file. */
export interface Transfer {
  from: string;
  to: string;
}

/**
 * Throws if text that git ignores would come into its sight, or text that it sees would go out of
 * it. If git fails, the result is that failure.
 */
export async function assertIgnoredAlike(
  git: Git,
  transfers: Transfer[],
  tracked: Set<string>,
): Promise<GitResult | undefined> {
  const answer = await git(
    ["check-ignore", "--no-index", "--verbose", "--non-matching", "-z", "--stdin"],
    transfers.map(({ from, to }) => `./${from}\0./${to}\0`).join(""),
  );
  // Each path gets four fields: the file of its rule, the line, the pattern and the path itself.
  const fields = fieldsOf(answer);
  if (fields.length < transfers.length * 8) return answer;
  const destinations = new Map(transfers.map(({ from, to }) => [from, to]));
  for (const [at, { from, to }] of transfers.entries()) {
    const [source, destination] = [at * 8, at * 8 + 4].map((start) => {
      const [file, line, pattern] = fields.slice(start, start + 3);
      return { file, place: `${file}:${line}`, ignores: pattern !== "" && pattern[0] !== "!" };
    });
    // A .gitignore that moves along with the file goes on deciding about it.
    const newHome = destinations.get(source.file);
    const travels = newHome !== undefined &&
      relative(dirname(source.file), from) === relative(dirname(newHome), to);
    const after = travels ? source : destination;
    const wasIgnored = source.ignores && !tracked.has(from);
    if (wasIgnored && !after.ignores) {
      throw new UserError(
        `git ignores ${from} (${source.place}), and would not ignore ${to}; add a rule for the new place, or move the file away first`,
      );
    }
    if (!wasIgnored && after.ignores) {
      throw new UserError(
        `git would ignore ${to} (${after.place}), and so lose sight of ${from}; change that rule first`,
      );
    }
  }
}
