// Doubts about whether something that is written like a path claims that a file exists.

import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { realPart } from "../../../markdown/mentions.ts";
import { basename, child, dirname, join, stem } from "../../../project/path.ts";
import { isCode } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import type { Doubt } from "../kind.ts";
import type { PathMiss } from "../path_places.ts";

/** The folder in which any skill keeps its own pages, even one that has lost them all. */
const SKILL_FOLDER = /^(\.\/)?references\/./;

/** Whether a skill names something in one of its own folders. */
function isInOwnSkill({ document: { path }, reference }: PathMiss, { locate }: Survey): boolean {
  const [first] = join(".", reference.written).split("/");
  return basename(path) === "SKILL.md" &&
    (SKILL_FOLDER.test(reference.written) ||
      locate(child(dirname(path), first))?.kind === "folder");
}

export const onlyAMention: Doubt<PathMiss> = {
  name: "only_a_mention",
  why:
    "git does not show that it was here, and only inline code in agent instructions counts without that.",
  example: { "README.md": "Keys are in `src/keys.ts`.", "src/main.ts": "" },
  applies: (miss, survey) =>
    miss.reference.form !== "code" ||
    !(isAgentInstructions(miss.document.path) || isInOwnSkill(miss, survey)),
};

/** It ends in a slash, an extension or a name such as Makefile. */
const SHAPED_LIKE_A_PATH = /\/$|\.[a-z]\w*$|file$/;

export const notOfThisProject: Doubt<PathMiss> = {
  name: "not_of_this_project",
  why: "It is a bare name, or git never had it and it does not start in a folder of this project.",
  example: { "CLAUDE.md": "Replies are sent as `application/json`." },
  applies(miss, survey, evidence) {
    const { reference: { written }, places } = miss;
    const first = /^(?:\.\.?\/)*[^/]+(?=\/.)/.exec(written)?.[0];
    if (first === undefined || /^[./]+$/.test(first)) return true;
    const looksOurs = SHAPED_LIKE_A_PATH.test(written) && !/[ ,]/.test(written) &&
      (isInOwnSkill(miss, survey) ||
        places.some(({ base = "" }) => survey.locate(join(base, first))?.kind === "folder"));
    return !looksOurs && evidence.removal().then((removal) => !removal);
  },
};

/** The words that stand in for a name. A test holds a path for each. */
export const STAND_INS = ["foo", "xxx", "nnn", "yyyy", "my", "your", "name", "example"];
const STAND_IN = new RegExp(`(^|[/_.-])(${STAND_INS.join("|")})[xn]*([/_.-]|$)`, "i");
/** As in `docs/[topic].md` and `phase-N.md`. */
const BLANK = /\[|(^|[/-])v?[NX]+[./_-]/;

/** Whether a path has a word or a blank that stands for any name. */
export function hasStandIn(path: string): boolean {
  return BLANK.test(path) || STAND_IN.test(path.replace(/([a-z])([A-Z])/g, "$1-$2"));
}

export const placeholder: Doubt<PathMiss> = {
  name: "placeholder",
  why: "A part of it stands for any name.",
  example: { "CLAUDE.md": "A mode lives in `src/my_mode.ts`.", "src/main.ts": "" },
  applies: ({ reference: { written } }) => realPart(written) !== written || hasStandIn(written),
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
  async applies({ reference: { written }, places }, { filesWithStem, locate }, evidence) {
    const isModule = (path: string): boolean =>
      // TypeScript imports a module by the name of its compiled file.
      !written.endsWith("/") &&
      (filesWithStem(path).length > 0 || !!locate(path.replace(/\.js$/, ".ts")));
    const isSymbol = (path: string): boolean =>
      !isCode(path) && !!locate(child(dirname(path), stem(path)));
    if (!places.some(({ path }) => isModule(path) || isSymbol(path))) return false;
    // It was no module if git had a file of just that name.
    const removal = await evidence.removal();
    return !removal?.files.includes(removal.path);
  },
};

export const labelOfALink: Doubt<PathMiss> = {
  name: "label_of_a_link",
  why: "It is the label of a link, which is checked by its destination.",
  example: { "CLAUDE.md": "See [`src/lid.ts`](https://example.com/lid).", "src/main.ts": "" },
  despite: "existed",
  applies: ({ document: { text }, reference: { start, end } }) =>
    /\[[^[\]\n]*$/.test(text.slice(Math.max(0, start - 100), start)) &&
    /^[^[\]\n]*\]/.test(text.slice(end, end + 100)),
};
