// Doubts about files that are not meant to be on this disk. They hold for every kind of reference.

import { generatedAmong, trackedWhileIgnored } from "../../../project/git/generated.ts";
import type { Removal } from "../../../project/git/removals.ts";
import { batched } from "../../../project/batched.ts";
import { weakMemo } from "../../../project/memo.ts";
import { isCode } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import type { Doubt } from "../kind.ts";
import type { Miss } from "../reference.ts";
import { pathsOf } from "../whereabouts.ts";
import { isSettled } from "./settled.ts";

/** What a reference names outright. `care/` may be served from `care.html`, but does not name it. */
function namedBy({ places }: Miss): string[] {
  return pathsOf(places.filter(({ implied = "" }) => implied === "" || implied === ".md"));
}

/** Whether git ignores a missing path. The questions of one scan share a process. */
const ignoredBy = weakMemo(({ fs, repository }: Survey) =>
  batched(async (paths: string[]) => {
    const ignored = await generatedAmong(paths, fs, repository);
    return paths.map((path) => ignored.has(path));
  })
);

/** Whether the project's rules already ignored what was removed, while git still tracked it. */
const ignoredBeforeBy = weakMemo(({ repository }: Survey) =>
  batched(async (removals: Removal[]) => {
    const tracked = removals.map(({ files, before }) => ({ path: files[0], commit: before }));
    const ignored = await trackedWhileIgnored(tracked, repository);
    return tracked.map(({ path }) => ignored.has(path));
  })
);

export const livesElsewhere: Doubt = {
  name: "lives_elsewhere",
  why: "scan.ignored_targets says that it lives elsewhere.",
  example: { ".cc-os/config": "scan.ignored_targets = deploy/**", "README.md": "[a](deploy/a.md)" },
  despite: "existed",
  // A folder lives elsewhere if anything in it would.
  applies: (miss, { livesElsewhere }) =>
    pathsOf(miss.places).some((path) => livesElsewhere(path) || livesElsewhere(`${path}/-`)),
};

export const notCheckedOut: Doubt = {
  name: "not_checked_out",
  why: "It lies in an installed package, in a submodule or outside a sparse checkout.",
  example: { "README.md": "[Its manual](node_modules/kettle/README.md)" },
  despite: "existed",
  applies: (miss, { repository }) =>
    namedBy(miss).some((path) =>
      /(^|\/)node_modules(\/|$)/.test(path) || repository.isElsewhere(path)
    ),
};

export const generated: Doubt = {
  name: "generated",
  why: "git ignores it, so something makes it.",
  example: { ".gitignore": "dist/", "README.md": "[The bundle](dist/main.js)" },
  despite: "existed",
  async applies(miss, survey, evidence) {
    const isIgnored = ignoredBy(survey);
    const removal = await evidence.removal();
    const isNamedIgnored = async () =>
      (await Promise.all(namedBy(miss).map(isIgnored))).includes(true);
    if (!removal?.files.length) return isNamedIgnored();
    // Data of that name that went from another folder says nothing of the path as it is written.
    const isNamesake = !pathsOf(miss.places).includes(removal.path) && !isCode(removal.path);
    if (isNamesake && await isNamedIgnored()) return true;
    if (!await isIgnored(removal.path)) return false;
    if (!await ignoredBeforeBy(survey)(removal)) return true;
    // Output and secrets are committed by mistake, but a script is added to such a folder on purpose.
    return !isCode(removal.path) && await isSettled(removal, survey) &&
      !await evidence.whereabouts();
  },
};
