import type { Repository } from "../../../project/git/repository.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { isWithin } from "../../../project/path.ts";
import { folderOfSkill } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";

/** Nobody writes a skill of this many files in one commit. */
const FILES_OF_A_PACKAGE = 20;
const NAMES_A_LICENCE = /^---\r?\n(?:(?!---).*\r?\n){0,40}license:/;

/** The text with which a skill's page came, if it came as part of a finished package. */
const asInstalledIn = weakMemo(({ log, objects }: Repository) =>
  memo(async (path: string): Promise<string | undefined> => {
    const folder = folderOfSkill(path)!;
    const arrival = (await log.whole()).last("added", path);
    if (!arrival) return undefined;
    const { id, changes } = arrival.commit;
    const files = changes.map(({ path }) => path).filter((each) => isWithin(folder, each));
    const isPackage = files.length >= FILES_OF_A_PACKAGE ||
      files.some((file) => file.startsWith(`${folder}/LICENSE`)) ||
      NAMES_A_LICENCE.test(await objects.text(`${id}:${folder}/SKILL.md`) ?? "");
    return isPackage ? objects.text(arrival.blob) : undefined;
  })
);

export const cameWithASkill: Doubt = {
  name: "came_with_a_skill",
  why: "The skill came whole or with a licence of its own, so its maker wrote this reference.",
  example: { ".claude/skills/seo/SKILL.md": "---\nlicense: MIT\n---\n[Audit](../a/SKILL.md)" },
  async applies({ document: { path, text }, reference }, { repository }) {
    const installed = folderOfSkill(path) && await asInstalledIn(repository)(path);
    // git shows no removal of a heading, so only an untouched page is known not to have lost one.
    return reference.kind === "anchor"
      ? installed === text
      : !!installed?.includes(reference.value);
  },
};
