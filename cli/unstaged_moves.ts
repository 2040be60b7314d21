import { fieldsOf, gitAt } from "../project/git/git.ts";
import type { Launch } from "../project/launch.ts";
import { ancestors, basename, extension, stem } from "../project/path.ts";
import { shorten } from "../project/text.ts";
import { isBrokenReference } from "../scanner/facts.ts";
import type { SignalFinding } from "../scanner/scanner.ts";

/** The last name in each target that nothing can mend, as far as git knows. */
function namesLost(findings: SignalFinding[]): Set<string> {
  return new Set(findings.flatMap(({ fact, repair }) => {
    if (repair || !isBrokenReference(fact) || fact.removed_in || fact.moved_to) return [];
    return stem(
      fact.target.replace(/[#?].*/s, "").replace(/\/$/, "").replaceAll("%20", " "),
    );
  }));
}

/**
 * What to say when faults may come from a plain `mv`, which git takes for a deletion and a new file
 * until both are staged: a target is deleted but not staged, and a file of its kind is untracked.
 */
export async function stagingHint(
  findings: SignalFinding[],
  { inGit, root }: Launch,
): Promise<string | undefined> {
  const names = namesLost(findings);
  if (!inGit || names.size === 0) return undefined;
  const list = async (...options: string[]): Promise<string[]> =>
    fieldsOf(await gitAt(root)(["ls-files", "-z", ...options]));
  const lost = (await list("--deleted"))
    .filter((file) => ancestors(file).some((path) => path !== "" && names.has(stem(path))));
  if (lost.length === 0) return undefined;
  const kindOf = (file: string): string => extension(file) || basename(file);
  const untracked = new Set((await list("--others", "--exclude-standard")).map(kindOf));
  const moved = lost.find((file) => untracked.has(kindOf(file)));
  return moved && `${shorten(moved, 120)} is gone, but that is not staged. If it was moved, ` +
      "stage the old path and the new with git add, and cc-os clean can then mend the links.";
}
