// Doubts about whether a path means the file that git had, or another of the same name.

import type { Document } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { declaredVersions } from "../../../project/manifests/versions.ts";
import { weakMemo } from "../../../project/memo.ts";
import { basename, dirname, extension, isWithin } from "../../../project/path.ts";
import { isCode, isGuide } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import { STARTS_A_PROJECT } from "../commands/hints.ts";
import type { Doubt } from "../kind.ts";
import { isBareName, type PathMiss, tailOf } from "../path_places.ts";
import { surroundingsOf } from "../surroundings.ts";
import { isAnExample, isToBeMade, saysItIsGone } from "./wording.ts";

/** How far around a path its block is searched for the name of a folder. */
const NEARBY = 1000;
/** No more files of the same name than this are looked at. */
const MAX_NAMESAKES = 20;

export const fitsAnotherFolder: Doubt<PathMiss> = {
  name: "fits_another_folder",
  why: "It names something when counted from another folder, such as a package.",
  example: { "CLAUDE.md": "The entry is `src/main.ts`.", "web/src/main.ts": "", "src/a.ts": "" },
  despite: "existed",
  async applies({ reference, places }, { pathsEndingIn, repository }, evidence) {
    const tail = tailOf(reference);
    const others = tail === undefined ? [] : pathsEndingIn(tail).slice(0, MAX_NAMESAKES);
    if (others.length === 0) return false;
    const { block, start } = reference;
    const nearby = block.text.substring(start - block.start - NEARBY, start - block.start + NEARBY);
    if (others.some((other) => nearby.includes(other.slice(0, -tail!.length - 1)))) return true;
    // Written after the file left the root, it can only have counted from where the file is.
    if (await evidence.verdict() === "nothing") return true;
    if (others.length === 1 && (await evidence.whereabouts())?.cause === "moved") return false;
    // A package's page that meant its own file does not come to mean the twin in another package.
    const removal = await evidence.removal();
    const base = places.find(({ path }) => path === removal?.path)?.base;
    if (!removal || !base) return true;
    const wereThere = others.map((other) => repository.objects.has(`${removal.before}:${other}`));
    return (await Promise.all(wereThere)).includes(false);
  },
};

const packagesOf = weakMemo(({ fs }: Survey) =>
  new Set(declaredVersions(fs, "").map(({ subject }) => subject))
);

export const namesAPackage: Doubt<PathMiss> = {
  name: "names_a_package",
  why: "It is the name of this package or of a dependency.",
  example: {
    "README.md": "It draws with `chart.js`.",
    "package.json": '{"dependencies": {"chart.js": "4"}}',
    "chart.js": null,
  },
  despite: "existed",
  applies: ({ reference: { written } }, survey) => packagesOf(survey).has(written),
};

const FOLDER_OF_SAMPLES =
  /(^|\/)_*(examples?|templates?|fixtures?|test-?data|third.party|vendor)_*\//;

/** Package managers give these names to a file of every project. */
const LOCK_FILE = /^[\w-]+[-.]lock(\.json|\.yaml|b)?$/;

/** Whether a path is written so that few projects would have it. */
function isDistinctive(written: string): boolean {
  return /\w[-_]\w|[a-z][A-Z]|\/.+\/./.test(written) && !LOCK_FILE.test(written);
}

/** The top folder that a guide is about. One in `docs` or in a dot folder is about them all. */
function subjectOf(guide: string): string {
  const [top] = dirname(guide).split("/");
  return /^(docs?$|\.)/.test(top) ? "" : top;
}

export const commonName: Doubt<PathMiss> = {
  name: "common_name",
  why: "Only its name ties it to a file that went, and that name may be any project's.",
  example: { "docs/usage.md": "It reads your `config.json`.", "web/config.json": null },
  despite: "existed",
  async applies(miss, _, evidence) {
    const { reference: { form, written }, document: { path }, places } = miss;
    const removal = form !== "tree" && await evidence.removal();
    if (!removal) return false;
    const isFoundByName = !places.some((place) => place.path === removal.path);
    const words = surroundingsOf(miss);
    const isCalledAbsent = isAnExample(words) || saysItIsGone(words) || isToBeMade(words);
    // Programs read and write data files by name, in their users' projects too. So it is with a Dockerfile.
    const isDataName = isBareName(written) && !(isCode(removal.path) && extension(removal.path));
    if (isDataName && (isCalledAbsent || /\byour\b/i.test(words.before + words.after))) return true;
    if (!isFoundByName) {
      return isBareName(written) &&
        !(isGuide(path) || isDistinctive(written) || /^\.\/.+\./.test(written));
    }
    const isItsGuide = isGuide(path) && isWithin(subjectOf(path), removal.path);
    const isTelling = isDataName
      ? isItsGuide && isDistinctive(written)
      : isItsGuide || isDistinctive(written);
    return !isTelling || isCalledAbsent || removal.rivals > 0 ||
      (FOLDER_OF_SAMPLES.test(removal.path) && !FOLDER_OF_SAMPLES.test(path));
  },
};

const TEMPLATE = /[._-](template|example|sample|dist)\b/i;

export const madeFromATemplate: Doubt<PathMiss> = {
  name: "made_from_a_template",
  why: "The file became a template, from which the reader makes it.",
  example: {
    "README.md": "Edit `app/keys.json`.",
    "app/keys.json": { movedTo: "app/keys.example.json" },
  },
  despite: "existed",
  async applies({ reference: { written } }, _, evidence) {
    const name = basename((await evidence.whereabouts())?.path ?? "");
    return TEMPLATE.test(name) && name.replace(TEMPLATE, "") === basename(written);
  },
};

export const illustration: Doubt<PathMiss> = {
  name: "illustration",
  why: "Most of its tree was never in this project, so the tree draws another.",
  example: { "README.md": "```\n├── a.ts\n├── b.ts\n└── c.ts\n```", "a.ts": null },
  despite: "existed",
  async applies({ reference: { drawn } }, { locate, repository }, evidence) {
    const removal = drawn && await evidence.removal();
    if (!removal) return false;
    const wereReal = await Promise.all(
      drawn.map(async (path) =>
        locate(path) || await repository.objects.has(`${removal.before}:${path}`)
      ),
    );
    return wereReal.filter(Boolean).length * 2 < drawn.length;
  },
};

const IN_ANY_PROJECT = /^(\.\/)?((\w+\/)?((index|main|app|lib)\.\w+|\w+\/)|\.\w+\/\w+\.\w+)$/i;

/** The offset from which a page speaks of its reader's project. A guide returns to its own. */
const tutorialStart = weakMemo(({ path, text, blocks }: Document) => {
  if (/(^|\/)tutorials?[/.]/i.test(path)) return 0;
  if (isGuide(path)) return Infinity;
  if (blocks[0].kind === "heading" && /\btutorial\b/i.test(blocks[0].text)) return 0;
  return STARTS_A_PROJECT.exec(text)?.index ?? Infinity;
});

export const readersProject: Doubt<PathMiss> = {
  name: "readers_project",
  why: "A tutorial names the files of its reader's own project.",
  example: { "docs/tutorial/start.md": "Open `src/app.ts`.", "src/app.ts": null },
  despite: "existed",
  applies(miss, { resolver }) {
    const { document, reference: { written, start, form, block } } = miss;
    const { path } = document;
    const { before, after } = surroundingsOf(miss);
    const isInTheirTree = form === "tree" && /^\W{0,9}(your|my)[-_][\w-]+\//.test(block.text);
    const isToBeCopied = FOLDER_OF_SAMPLES.test(path) &&
      /\byour (repo|project)/i.test(before + after);
    return !isAgentInstructions(path) &&
      (start >= tutorialStart(document) || isToBeCopied || isInTheirTree ||
        (IN_ANY_PROJECT.test(written) && resolver.sites.of(path)?.pages !== undefined));
  },
};
