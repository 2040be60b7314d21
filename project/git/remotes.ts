import { decode } from "../encoding.ts";
import type { Git } from "./git.ts";
import type { Settings } from "./settings.ts";

/** Where a repository is published, as far as its clone knows. */
export interface Remotes {
  /** The address of each remote, as git's config spells it. */
  urls: string[];
  /** The names that the default branch may have. There is one where git knows it. */
  defaultBranches: string[];
}

const USUAL_BRANCHES = ["main", "master"];

/** The remotes of a folder that is no git project. */
export const NO_REMOTES: Remotes = { urls: [], defaultBranches: USUAL_BRANCHES };

/** Asks git for the remotes. It reads the clone, and contacts none of them. */
export async function readRemotes(git: Git, settings: Promise<Settings>): Promise<Remotes> {
  const usual = USUAL_BRANCHES.flatMap((name) => [`refs/heads/${name}`, `refs/remotes/*/${name}`]);
  const format = "--format=%(symref:lstrip=3) %(refname)";
  const refs = await git(["for-each-ref", format, "refs/remotes/*/HEAD", ...usual]);
  const lines = decode(refs.stdout).split("\n");
  const heads = lines.map((line) => line.split(" ")[0]).filter((name) => name !== "");
  const present = USUAL_BRANCHES.filter((name) => lines.some((line) => line.endsWith(`/${name}`)));
  return {
    urls: (await settings).remoteUrls,
    defaultBranches: [heads, present].find((names) => names.length > 0) ?? USUAL_BRANCHES,
  };
}
