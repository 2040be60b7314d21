import { fieldsOf, gitAt } from "../project/git/git.ts";
import type { Launch } from "../project/launch.ts";
import { basename, extension } from "../project/path.ts";
import { shorten } from "../project/text.ts";
import { lostTargets } from "../scanner/lost_targets.ts";
import type { SignalFinding } from "../scanner/scanner.ts";

/**
 * What to say when faults may come from a plain `mv`, which git takes for a deletion and a new file
 * until both are staged: a target is deleted but not staged, and a file of its kind is untracked.
 */
export async function stagingHint(
  findings: SignalFinding[],
  { inGit, root }: Launch,
): Promise<string | undefined> {
  const isLost = lostTargets(findings);
  if (!inGit || !isLost) return undefined;
  const list = async (...options: string[]): Promise<string[]> =>
    fieldsOf(await gitAt(root)(["ls-files", "-z", ...options]));
  const lost = (await list("--deleted")).filter(isLost);
  if (lost.length === 0) return undefined;
  const kindOf = (file: string): string => extension(file) || basename(file);
  const untracked = new Set((await list("--others", "--exclude-standard")).map(kindOf));
  const moved = lost.find((file) => untracked.has(kindOf(file)));
  return moved && `${shorten(moved, 120)} is gone, but that is not staged. If it was moved, ` +
      "stage the old path and the new with git add, and cc-os clean can then mend the links.";
}
