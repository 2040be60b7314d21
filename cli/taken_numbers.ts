import { namesElsewhere } from "../project/git/other_branches.ts";
import { tell } from "./output.ts";
import type { Session } from "./session.ts";

/** The paths that other branches and worktrees have in `folder`. It says so if git cannot tell. */
export async function takenElsewhere(session: Session, folder: string): Promise<string[]> {
  if (!session.launch.inGit) return [];
  const { names, failure } = await namesElsewhere(session.fs, session.git, folder);
  if (failure !== undefined) {
    tell(
      `cc-os: git could not show the numbers on other branches (${failure}); if this one is taken there, run cc-os adr renumber`,
    );
  }
  return names;
}
