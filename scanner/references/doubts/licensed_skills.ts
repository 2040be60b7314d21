import type { Repository } from "../../../project/git/repository.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { folderOfSkill } from "../../purpose.ts";
import type { Doubt } from "../kind.ts";
import type { AnchorMiss } from "../link_misses.ts";

const NAMES_A_LICENCE = /^---\r?\n(?:(?!---).*\r?\n){0,40}license:/;

/** The text with which a skill's page came, if the skill then had a licence of its own. */
const licensedTextsIn = weakMemo(({ log, objects }: Repository) =>
  memo(async (path: string): Promise<string | undefined> => {
    const folder = folderOfSkill(path)!;
    const arrival = await log.find((history) => history.last("added", path));
    if (!arrival) return undefined;
    const { id, changes } = arrival.commit;
    const isLicensed = changes.some((each) => each.path.startsWith(`${folder}/LICENSE`)) ||
      NAMES_A_LICENCE.test(await objects.text(`${id}:${folder}/SKILL.md`) ?? "");
    return isLicensed ? objects.text(arrival.blob) : undefined;
  })
);

export const cameWithASkill: Doubt = {
  name: "came_with_a_skill",
  why: "The skill came with a licence of its own, so its maker wrote this reference.",
  example: { ".claude/skills/seo/SKILL.md": "---\nlicense: MIT\n---\n[Audit](../a/SKILL.md)" },
  mayLapse: true,
  async applies(miss, { repository }, evidence) {
    const { document: { path }, reference } = miss;
    if (!folderOfSkill(path) || await evidence.removal()) return false;
    const originalOf = licensedTextsIn(repository);
    if (!(await originalOf(path))?.includes(reference.value)) return false;
    if (reference.kind !== "anchor") return true;
    // git shows no removal of a heading, so only an untouched page is known not to have lost one.
    const { page } = (miss as AnchorMiss).lack;
    return !!page && !!folderOfSkill(page.path) && await originalOf(page.path) === page.text;
  },
};
