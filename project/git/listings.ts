// git finds `COMMIT:PATH` by reading every folder on the way, and starts afresh for each name. Where
// many names lie in one commit, it is faster to list that commit once.

import { fieldsOf, type Git } from "./git.ts";

/** A commit is listed once its names would make git read this many folders. */
const MAX_STEPS = 2000;

/** The id of each file and folder of a commit, by its path. */
type Listing = Map<string, string>;

function split(name: string): { revision: string; path: string } {
  const colon = name.indexOf(":");
  if (colon < 0) return { revision: name, path: "" };
  return { revision: name.slice(0, colon), path: name.slice(colon + 1) };
}

/** The listings of the commits that are asked about most. */
export class Listings {
  readonly #steps = new Map<string, number>();
  readonly #listings = new Map<string, Promise<Listing | undefined>>();

  constructor(private readonly git: Git) {}

  /** The same objects, by their ids where those are known. One that is known to be missing is "". */
  async byIds(names: string[]): Promise<string[]> {
    const places = names.map(split);
    const listings = new Map<string, Listing | undefined>();
    const asked = Map.groupBy(places.filter(({ path }) => path !== ""), ({ revision }) => revision);
    for (const [revision, paths] of asked) {
      const before = this.#steps.get(revision) ?? 0;
      const steps = paths.reduce((sum, { path }) => sum + path.split("/").length, before);
      this.#steps.set(revision, steps);
      if (steps < MAX_STEPS) continue;
      if (before < MAX_STEPS) this.#listings.set(revision, this.#list(revision));
      listings.set(revision, await this.#listings.get(revision));
    }
    return places.map(({ revision, path }, at) => {
      const listing = path !== "" && listings.get(revision);
      return listing ? listing.get(path) ?? "" : names[at];
    });
  }

  async #list(revision: string): Promise<Listing | undefined> {
    const result = await this.git(["ls-tree", "-r", "-t", "-z", revision]);
    if (!result.ok) return undefined;
    // Each entry is a mode, a type and an id, and after a tab the path.
    return new Map(
      fieldsOf(result).map((entry) => {
        const tab = entry.indexOf("\t");
        return [entry.slice(tab + 1), entry.slice(entry.lastIndexOf(" ", tab) + 1, tab)];
      }),
    );
  }
}
