// Doubts about whether something that is written like a path names a file of this project.

import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { realPart } from "../../../markdown/mentions.ts";
import { declaredVersions } from "../../../project/manifests/versions.ts";
import { weakMemo } from "../../../project/memo.ts";
import { basename, child, dirname, join, stem } from "../../../project/path.ts";
import { isCode, isGuide } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import type { Doubt } from "../kind.ts";
import { isBareName, type PathMiss, tailOf } from "../path_places.ts";
import { surroundingsOf } from "../surroundings.ts";
import { isAnExample, saysItIsGone } from "./wording.ts";

/** Whether a skill names something in one of its own folders. */
function isInOwnSkill(
  { document: { path }, places }: PathMiss,
  locate: Survey["locate"],
): boolean {
  const own = places.find(({ base }) => base === dirname(path));
  return basename(path) === "SKILL.md" && own !== undefined &&
    !!locate(
      child(dirname(path), own.path.slice(dirname(path).length).split("/").find(Boolean) ?? ""),
    );
}

export const onlyAMention: Doubt<PathMiss> = {
  name: "only_a_mention",
  why:
    "git does not show that it was here, and only inline code in agent instructions counts without that.",
  example: { "README.md": "Keys are in `src/keys.ts`.", "src/main.ts": "" },
  applies: (miss, { locate }) =>
    miss.reference.form !== "code" ||
    !(isAgentInstructions(miss.document.path) || isInOwnSkill(miss, locate)),
};

/** It ends in a slash, an extension or a name such as Makefile. */
const SHAPED_LIKE_A_PATH = /\/$|\.[a-z]\w*$|file$/;

export const notOfThisProject: Doubt<PathMiss> = {
  name: "not_of_this_project",
  why: "It is a bare name, or git never had it and it does not start in a folder of this project.",
  example: { "CLAUDE.md": "Replies are sent as `application/json`." },
  applies({ reference: { written }, places }, { locate }, evidence) {
    const first = /^(?:\.\.?\/)*[^/]+(?=\/.)/.exec(written)?.[0];
    if (first === undefined || /^[./]+$/.test(first)) return true;
    const looksOurs = SHAPED_LIKE_A_PATH.test(written) && !written.includes(" ") &&
      places.some(({ base = "" }) => locate(join(base, first))?.kind === "folder");
    return !looksOurs && evidence.removal().then((removal) => !removal);
  },
};

/** The words that stand in for a name. A test holds a path for each. */
export const STAND_INS = ["foo", "xxx", "nnn", "yyyy", "my", "your", "name", "example"];
const STAND_IN = new RegExp(
  `(^|[/_.-])(${STAND_INS.join("|")})\\2*[xn]?([/_.-]|$)|\\[|(^|[/-])[NX]+[./_-]`,
  "i",
);

export const placeholder: Doubt<PathMiss> = {
  name: "placeholder",
  why: "A part of it stands for any name.",
  example: { "CLAUDE.md": "A mode lives in `src/my_mode.ts`.", "src/main.ts": "" },
  applies: ({ reference: { written } }) =>
    realPart(written) !== written || STAND_IN.test(written.replace(/([a-z])([A-Z])/g, "$1-$2")),
};

export const personalSettings: Doubt<PathMiss> = {
  name: "personal_settings",
  why: "A tool reads such a file only if a user has made one.",
  example: { "CLAUDE.md": "Permissions are in `.claude/settings.json`.", ".claude/a.md": "" },
  applies: ({ reference: { written } }) =>
    /^(\.\/)?\.[\w-]+\/[\w.-]+\.(json|ya?ml|toml)$|\.local\b|(^|\/)\.env\b/.test(written),
};

export const namesAModule: Doubt<PathMiss> = {
  name: "names_a_module",
  why: "It names a module without its extension, or a symbol in one.",
  example: { "CLAUDE.md": "Call `pkg/store.open`.", "pkg/store/open.go": "" },
  despite: "existed",
  applies: ({ reference: { written }, places }, { filesWithStem, locate }, evidence) =>
    places.some(({ path }) =>
      (!written.endsWith("/") && filesWithStem(path).length > 0) ||
      (stem(path) !== basename(path) && locate(child(dirname(path), stem(path))) !== undefined)
    ) && evidence.removal().then((removal) => removal?.files[0] !== removal?.path || !removal),
};

export const labelOfALink: Doubt<PathMiss> = {
  name: "label_of_a_link",
  why: "It is the label of a link, which is checked by its destination.",
  example: { "CLAUDE.md": "See [`src/lid.ts`](https://example.com/lid).", "src/main.ts": "" },
  despite: "existed",
  applies({ document, reference: { block, start } }) {
    const at = start - block.start;
    return block.text.includes("]") &&
      document.spans(block).some(({ kind, start, end }) =>
        kind === "link" && start < at && at < end
      );
  },
};

export const fitsAnotherFolder: Doubt<PathMiss> = {
  name: "fits_another_folder",
  why: "It names something when counted from another folder, such as a package.",
  example: { "CLAUDE.md": "The entry is `src/main.ts`.", "web/src/main.ts": "", "src/a.ts": "" },
  despite: "existed",
  applies({ reference }, { pathsEndingIn }, evidence) {
    const tail = tailOf(reference);
    const others = tail === undefined ? [] : pathsEndingIn(tail);
    if (others.length === 0) return false;
    // It is stale all the same if git shows the move, and the text does not name the new folder.
    return others.length > 1 ||
      reference.block.text.includes(others[0].slice(0, -tail!.length - 1)) ||
      evidence.whereabouts().then((found) => found?.cause !== "moved");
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

const FOLDER_OF_SAMPLES = /(^|\/)_*(examples?|templates?|fixtures?|test-?data)_*\//;

/** Whether a path is written so that few projects would have it. */
function isDistinctive(written: string): boolean {
  return /\w[-_]\w|[a-z][A-Z]|\/.+\/./.test(written);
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
    if (!isFoundByName) {
      return isBareName(written) &&
        !(isGuide(path) || isDistinctive(written) || /^\.\/.+\./.test(written));
    }
    const words = surroundingsOf(miss);
    const isSource = isCode(removal.path) || !isBareName(written);
    return removal.rivals > 0 || !(isDistinctive(written) || (isGuide(path) && isSource)) ||
      (FOLDER_OF_SAMPLES.test(removal.path) && !FOLDER_OF_SAMPLES.test(path)) ||
      isAnExample(words) || saysItIsGone(words);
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

export const readersProject: Doubt<PathMiss> = {
  name: "readers_project",
  why: "A tutorial names the files of its reader's own project.",
  example: { "docs/tutorial/start.md": "Open `src/app.ts`.", "src/app.ts": null },
  despite: "existed",
  applies({ document: { path }, reference: { written } }, { resolver }) {
    if (isAgentInstructions(path)) return false;
    const isInAnyProject = /^(\.\/)?((\w+\/)?((index|main|app|lib)\.\w+|\w+\/)|\.\w+\/\w+\.\w+)$/i;
    return /(^|\/)tutorials?[/.]/i.test(path) ||
      (isInAnyProject.test(written) && resolver.sites.of(path)?.pages !== undefined);
  },
};
