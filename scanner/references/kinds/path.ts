import type { Document } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { realPart } from "../../../markdown/mentions.ts";
import { anyOf, endingIn } from "../../../project/git/removals.ts";
import { basename, dirname, isWithin, join, leavesRoot, relative } from "../../../project/path.ts";
import type { Survey } from "../../survey.ts";
import { emptyFolder } from "../doubts/empty_folder.ts";
import { asInstalled } from "../doubts/installed.ts";
import { anotherLanguage } from "../doubts/language.ts";
import { leftBehind } from "../doubts/left_behind.ts";
import { logEntry } from "../doubts/log_entries.ts";
import { longUnmended } from "../doubts/long_standing.ts";
import { madeByCode } from "../doubts/made_by_code.ts";
import * as namesakes from "../doubts/namesakes.ts";
import { amongNotes } from "../doubts/notes.ts";
import { strayOutput } from "../doubts/output.ts";
import * as shape from "../doubts/paths.ts";
import { placeOfATool } from "../doubts/tool_places.ts";
import { longSentence, rewordedWithTheRemoval } from "../doubts/unread_sentences.ts";
import * as wording from "../doubts/wording.ts";
import type { Kind } from "../kind.ts";
import {
  findMentioned,
  isBareName,
  type PathMiss,
  type PlacedMention,
  placesOf,
  tailOf,
} from "../path_places.ts";
import { placeTree } from "../trees.ts";
import { pathsOf } from "../whereabouts.ts";

/** The mentions that name a part of the project, with each tree laid over the folder it draws. */
function placedMentions(document: Document, survey: Survey): PlacedMention[] {
  return [...Map.groupBy(survey.mentions(document), ({ block }) => block).values()].flatMap((all) =>
    all[0].form === "tree"
      ? placeTree(all, document, survey)
      : all.filter(({ written }) => /[^./]/.test(realPart(written)))
  );
}

/** `db/steps` for `db/steps/NNNN_name.sql`. Unlike `<name>`, such a part may be a real name too. */
function folderBeforeStandIn(written: string): string {
  const names = written.split("/");
  return names.slice(0, Math.max(0, names.findIndex(shape.hasStandIn))).join("/");
}

/** A path in inline code, a command, a drawn tree or prose. */
export const path: Kind<PathMiss> = {
  name: "path",

  extract(document, survey) {
    const { path: file } = document;
    const needsGit = !isAgentInstructions(file) && basename(file) !== "SKILL.md";
    if (needsGit && survey.repository.log.extent === "none" && !survey.leftAlone) return [];
    return placedMentions(document, survey).map((mention) => ({ ...mention, kind: "path", file }));
  },

  resolve(reference, document, survey) {
    if (findMentioned(document, reference, survey)) return undefined;
    const tail = tailOf(reference);
    const isName = reference.form === "code" && isBareName(reference.written) &&
      !reference.written.startsWith("./");
    if (isName && tail && survey.pathsEndingIn(tail).length > 0) return undefined;
    // A path that climbs is followed only from its document, since from elsewhere it fits too much.
    const places = placesOf(document.path, reference.written)
      .filter(({ base }) =>
        base === dirname(document.path) || !reference.written.startsWith("../")
      );
    // A symlink is there, although what it leads to may be left to a build.
    const isMissing = places.length > 0 && !places.some(({ path }) => survey.fs.stat(path));
    return isMissing ? { reference, document, places } : undefined;
  },

  async removal({ reference, document, places }, { removals, pathsEndingIn, locate }) {
    const tail = tailOf(reference);
    const here = anyOf(pathsOf(places));
    // It may count from any package, unless a command runs it where it stands.
    const mayLieDeeper = tail !== undefined && pathsEndingIn(tail).length === 0 &&
      !(reference.form === "command" && isBareName(reference.written));
    const removal = await removals.latest(mayLieDeeper ? endingIn(tail, here) : here);
    const folder = removal ? "" : folderBeforeStandIn(reference.written);
    // One name alone, such as `src`, may be a folder of the reader's project.
    if (isBareName(folder)) return removal;
    const folders = pathsOf(placesOf(document.path, folder));
    return folders.some(locate) ? undefined : removals.latest(anyOf(folders));
  },

  doubts: [
    shape.labelOfALink,
    shape.onlyAMention,
    shape.placeholder,
    shape.notOfThisProject,
    shape.personalSettings,
    shape.namesAModule,
    namesakes.fitsAnotherFolder,
    namesakes.namesAPackage,
    namesakes.commonName,
    namesakes.illustration,
    namesakes.readersProject,
    wording.orderedDeleted,
    wording.saidToBeGone,
    wording.inAnotherRepository,
    wording.givenAsExample,
    wording.oldExample,
    wording.yetToBeMade,
    wording.optional,
    anotherLanguage,
    longSentence,
    rewordedWithTheRemoval,
    logEntry,
    placeOfATool,
    namesakes.madeFromATemplate,
    strayOutput,
    emptyFolder,
    longUnmended,
    asInstalled,
    amongNotes,
    leftBehind,
    madeByCode,
  ],

  describe: (_miss, _survey, removal) => removal ? "no longer exists" : "does not exist",

  placesFrom: (path, { reference }) => placesOf(path, reference.written),

  respell({ reference: { form, written, value }, document }, place, target) {
    // A tree's entry would have to change its place in the tree, and `/pay/` may be a web route.
    if (form === "tree" || written.startsWith("/")) return undefined;
    const isFolderAlone = shape.hasStandIn(written) && place.base === undefined &&
      !place.path.endsWith(join(".", realPart(written)));
    if (isFolderAlone) return undefined;
    const real = realPart(written);
    const base = place.base ?? place.path.slice(0, -real.replace(/^\.\/|\/$/g, "").length - 1);
    const isRelative = base !== "" && /^\.\.?\//.test(written) && place.base !== undefined;
    const isFromBase = isWithin(base, target) &&
      (place.base === undefined || isWithin(base, document.path));
    const way = place.base === undefined && isBareName(written)
      ? basename(target)
      : relative(isRelative ? dirname(document.path) : isFromBase ? base : "", target);
    // A command would need quotes for most signs, and prose would need escapes.
    if ((form === "code" ? /[`|\n]/ : /[^\w./@+-]/).test(way)) return undefined;
    const lead = written.startsWith("./") && !leavesRoot(way) ? "./" : "";
    return lead + way + (real.endsWith("/") ? "/" : "") + value.slice(real.length);
  },
};
