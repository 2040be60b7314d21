import type { History } from "../../../project/git/history.ts";
import { isFolderOfMoments } from "../../dated_pages.ts";
import { isCode } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";
import type { PathMiss } from "../path_places.ts";
import { isSettled } from "./settled.ts";

/** git tracks no empty folder, so projects put such a file in one. */
function isKeepFile(path: string): boolean {
  return /\/\.(gitkeep|keep|gitignore)$/.test(path);
}

/** Whether the last of a folder's files went, and then another came. */
function wasRefilled(files: string[], history: History): boolean {
  const lives = files.map((file) => history.changesTo(file))
    .map((changes) => ({ came: changes.at(-1)!.commit.age, went: changes[0].commit.age }))
    .sort((a, b) => b.came - a.came);
  let emptied = lives[0]?.went;
  return lives.some(({ came, went }) => {
    const isAfterAGap = came < emptied;
    emptied = Math.min(emptied, went);
    return isAfterAGap;
  });
}

/** Whether a folder's files come and go as the project is worked on. */
function isFilledAndEmptied(folder: string, history: History): boolean {
  const files = history.touched().filesAt(folder);
  return !files.some(isCode) &&
    (files.includes(`${folder}/.gitkeep`) || isFolderOfMoments(folder) ||
      wasRefilled(files, history));
}

export const emptyFolder: Doubt<PathMiss> = {
  name: "empty_folder",
  why: "git tracks no empty folder, and this one is for files that come and go.",
  example: { "README.md": "Readings go to `var/readings/`.", "var/readings/.gitkeep": null },
  despite: "existed",
  async applies(_, survey, evidence) {
    const removal = await evidence.removal();
    if (!removal || removal.files.includes(removal.path)) return false;
    const isOld = await isSettled(removal, survey);
    if (!isOld && !removal.files.every(isKeepFile)) return false;
    const history = await survey.repository.log.whole();
    return history.touched().filesAt(removal.path).every(isKeepFile) ||
      (isOld && isFilledAndEmptied(removal.path, history) && !await evidence.whereabouts());
  },
};
