import type { Doubt } from "../kind.ts";
import type { PathMiss } from "../path_places.ts";

/** git tracks no empty folder, so projects put such a file in one. */
function isKeepFile(path: string): boolean {
  return /\/\.(gitkeep|keep|gitignore)$/.test(path);
}

export const emptyFolder: Doubt<PathMiss> = {
  name: "empty_folder",
  why: "The folder never held more than a file such as .gitkeep, so it is filled at run time.",
  example: { "README.md": "Readings go to `var/readings/`.", "var/readings/.gitkeep": null },
  despite: "existed",
  async applies(_, { repository }, evidence) {
    const removal = await evidence.removal();
    // A mention of the keep file itself is stale like any other.
    if (!removal?.files.every((file) => file !== removal.path && isKeepFile(file))) return false;
    return (await repository.log.whole()).touched().filesAt(removal.path).every(isKeepFile);
  },
};
