// Doubts about a command that is not known to run.

import type { Block } from "../../../markdown/blocks.ts";
import type { Document } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { outcomeOf } from "../../../project/manifests/outcome.ts";
import type { Lack } from "../../../project/manifests/runner.ts";
import { RUNNERS } from "../../../project/manifests/runners/all.ts";
import { namePattern } from "../../../project/manifests/task_files.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { ancestors, child, dirname, join } from "../../../project/path.ts";
import { isWorkingGuide } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import { MAX_FOLDERS, proseOf } from "../commands/folders.ts";
import { type CommandMiss, manifestsOf } from "../commands/resolve.ts";
import type { Doubt } from "../kind.ts";
import { givenAsExample, inAnotherRepository, orderedDeleted, saidToBeGone } from "./wording.ts";

type CommandDoubt = Doubt<CommandMiss>;

const NO_SCRIPTS = { "package.json": "{}" };

/** What a command lacks. The doubts that call this come after those for what is unknown. */
function lackOf({ outcome }: CommandMiss): Lack {
  return outcome as Lack;
}

/** A doubt that the runner itself gave as its outcome. */
function fromRunner(name: string, why: string, example: Doubt["example"]): CommandDoubt {
  const applies = ({ outcome }: CommandMiss): boolean =>
    outcome.status === "unknown" && outcome.why === name;
  return { name, why, example, despite: "existed", applies };
}

const unknownFlag: CommandDoubt = {
  name: "unknown_flag",
  why: "It has an option that cc-os does not know, which may change what runs.",
  example: { ...NO_SCRIPTS, "README.md": "`npm --userconfig ci.ini run boil`\n`npm -z run boil`" },
  despite: "existed",
  applies: ({ reference }) => reference.call.hasUnknownFlag,
};

const readersOwnProject: CommandDoubt = {
  name: "new_project",
  why: "The document has had its reader start a project of their own.",
  example: { ...NO_SCRIPTS, "README.md": "```sh\nnpm create kettle\nnpm run boil\n```" },
  despite: "existed",
  applies: ({ reference }) => reference.isInNewProject,
};

const hidesManifests = weakMemo(({ repository }: Survey) =>
  memo((program: string) =>
    repository.tracked.files.some((file) =>
      namePattern(RUNNERS.get(program)!).test(file) && repository.isElsewhere(file)
    )
  )
);

const manifestNotHere: CommandDoubt = {
  name: "manifest_not_here",
  why: "Its manifest is ignored by git, so something makes it, or is outside a sparse checkout.",
  example: { ".gitignore": "Makefile", "README.md": "`make boil`" },
  despite: "existed",
  applies(miss, survey) {
    const { program } = miss.reference.call;
    const { lacks, manifest } = lackOf(miss);
    if (manifest === undefined && hidesManifests(survey)(program)) return true;
    if (lacks !== "manifest") return false;
    const files = miss.folders.paths.map((folder) => child(folder, RUNNERS.get(program)!.manifest));
    return files.some((file) => survey.isShutOut(file, false));
  },
};

const NAME = /^[A-Za-z_][\w:./@+-]*(?<!\.)$/;
const PACKAGE = /^[\w@.{][\w:./@*^{}-]*$/;

const notAName: CommandDoubt = {
  name: "not_a_name",
  why: "Its task or package is a blank to fill in, a variable or a pattern.",
  example: { ...NO_SCRIPTS, "README.md": "`npm run <script>`, `npm run $TASK`, `npm run test:*`" },
  despite: "existed",
  applies(miss) {
    const { lacks, name } = lackOf(miss);
    const { folder = [], file = [] } = miss.reference.call.options;
    return !(lacks === "package" ? PACKAGE : NAME).test(name) || /[:-]$/.test(name) ||
      [...folder, ...file].some((path) => /^[/~]|[$<[]/.test(path));
  },
};

const onlyInAPage: CommandDoubt = {
  name: "only_an_example",
  why:
    "git does not show that it ran here, and without that only a README, CONTRIBUTING or agent instructions count.",
  example: { ...NO_SCRIPTS, "docs/usage.md": "`npm run boil`" },
  applies: ({ document }) => !isWorkingGuide(document.path),
};

const noManifest: CommandDoubt = {
  name: "no_manifest",
  why: "git does not show that the project ever had a manifest for it.",
  example: { "README.md": "`just boil`" },
  applies: (miss) => lackOf(miss).lacks === "manifest",
};

const mayBeProgram: CommandDoubt = {
  name: "may_be_program",
  why: "The runner also starts installed programs, and this may be one.",
  example: { ...NO_SCRIPTS, "README.md": "`pnpm tsc`" },
  applies: (miss) => lackOf(miss).mayBeProgram === true,
};

/** The words that stand in for the name of a task or a package. A test holds a command for each. */
export const STAND_INS = [
  "foo",
  "xxx",
  "my",
  "your",
  "name",
  "script",
  "task",
  "target",
  "command",
];
const STAND_IN = new RegExp(
  `^(@.*/)?(${STAND_INS.join("|")}|[A-Z_]+)$|(^|[/:_-])(foo|xxx|my|your)([/:_-]|$)|[_-]name$`,
);

const standIn: CommandDoubt = {
  name: "stand_in",
  why: "Its task or package stands for any name, or for several.",
  example: { ...NO_SCRIPTS, "README.md": "`npm run my-script`, `npm run dev/build`" },
  applies(miss) {
    const { lacks, name } = lackOf(miss);
    return STAND_IN.test(name) || (lacks === "task" && name.includes("/"));
  },
};

/** The words that give away a sentence. A test holds a line for each. */
export const SMALL_WORDS = ["sure", "a", "an", "the", "it", "you", "this", "to", "and", "of", "is"];

const plainWords: CommandDoubt = {
  name: "plain_words",
  why: "It is a sentence that happens to start with make, just or task.",
  example: { Makefile: "", "README.md": "```\nmake sure that it boils\n```" },
  applies: ({ reference: { call } }) =>
    !call.hasVerb && [...call.tasks, ...call.rest].some(({ name }) => SMALL_WORDS.includes(name)),
};

/** The names that a document's samples of manifests define. */
const definedIn = weakMemo(({ blocks }: Document) => {
  const samples = blocks.filter(({ info }) => /^(json|make|just|ya?ml|toml)/i.test(info ?? ""));
  const keys = /"([^"\s]+)" *:|^ {0,4}([\w:-]+)(?: [\w ]{0,40})?:|^\[tasks\."?([\w:-]+)/gm;
  return new Set(
    samples.flatMap(({ text }) => [...text.matchAll(keys)].flatMap((key) => key.slice(1))),
  );
});

const shownToBeAdded: CommandDoubt = {
  name: "shown_to_be_added",
  why: "The document shows the task's definition, so the reader is to add it.",
  example: { ...NO_SCRIPTS, "README.md": '```json\n{"boil": "kettle"}\n```\n\n`npm run boil`' },
  applies: (miss) => definedIn(miss.document).has(lackOf(miss).name),
};

const anotherClone: CommandDoubt = {
  name: "in_a_clone",
  why: "It runs in a repository that the reader has cloned, which may be another one.",
  example: {
    Makefile: "",
    "README.md": "```sh\ngit clone https://x.org/lid\ncd lid\nmake boil\n```",
  },
  applies: ({ folders }) => folders.assumeOwnClone,
};

const ELSEWHERE =
  /\b(your (own |new )?(project|app|application|repo|repository|package)|(each|any|individual) (package|workspace)|package (directory|folder))\b/i;
const speaksOfElsewhere = weakMemo((section: Block[]) => ELSEWHERE.test(proseOf(section)));

const runElsewhere: CommandDoubt = {
  name: "run_elsewhere",
  why: "Its section speaks of the reader's project, or of any one package.",
  example: { ...NO_SCRIPTS, "README.md": "In your project, run `npm run boil`." },
  applies: ({ reference, isPlaced }) => !isPlaced && speaksOfElsewhere(reference.section),
};

const A_FOLDER = /`([\w./-]{1,100})` (?:directory|folder)/g;
const foldersIn = weakMemo((section: Block[]) =>
  [...proseOf(section).matchAll(A_FOLDER)].slice(0, 20).map(([, path]) => join(path))
);

const inAnotherFolder: CommandDoubt = {
  name: "in_a_missing_folder",
  why: "Its section sends the reader to a folder that is not in the project.",
  example: { ...NO_SCRIPTS, "README.md": "Inside the `site` directory, run `npm run boil`." },
  applies: ({ reference, isPlaced }, survey) =>
    !isPlaced &&
    foldersIn(reference.section).some((path) =>
      survey.pathsEndingIn(path).length === 0 && !survey.isShutOut(path, true)
    ),
};

const forPackagesBelow: CommandDoubt = {
  name: "for_packages_below",
  why: "The guide lies in a folder of packages, and the command runs in one of them.",
  example: {
    ...NO_SCRIPTS,
    "demos/lid/package.json": '{"scripts": {"boil": ""}}',
    "demos/README.md": "`npm run boil`",
  },
  applies(miss, survey) {
    const folder = dirname(miss.document.path);
    const { manifest } = lackOf(miss);
    if (miss.isPlaced || manifest === undefined || dirname(manifest) === folder) return false;
    const below = [...survey.fs.list(folder) ?? []].filter(([, kind]) => kind === "folder")
      .slice(0, MAX_FOLDERS).map(([name]) => child(folder, name));
    return outcomeOf(miss.reference.call, below, manifestsOf(survey)).status === "runs";
  },
};

const farFromManifest: CommandDoubt = {
  name: "far_from_manifest",
  why: "A guide far below the manifest is as likely to be about a template or another project.",
  example: { ...NO_SCRIPTS, "templates/app/README.md": "`npm run boil`" },
  applies(miss) {
    const { path } = miss.document;
    const { manifest } = lackOf(miss);
    if (miss.isPlaced || manifest === undefined || /contributing/i.test(path)) return false;
    const reach = isAgentInstructions(path) ? 4 : 2;
    return !ancestors(dirname(path.replace(/(^|\/)\.\w+\/.*/, "$1_"))).slice(0, reach).includes(
      dirname(manifest),
    );
  },
};

/** The doubts about commands, in the order in which they are tried. */
export const COMMAND_DOUBTS: CommandDoubt[] = [
  unknownFlag,
  fromRunner(
    "unknown_folder",
    "It runs in a folder that is not in the project, or in one of too many.",
    { ...NO_SCRIPTS, "README.md": "`cd ../lid && npm run boil`" },
  ),
  fromRunner(
    "computed_target",
    "The manifest computes the names of some targets, and this may be one.",
    { Makefile: "$(shell ls cmd):", "README.md": "`make boil`" },
  ),
  fromRunner(
    "unreadable_manifest",
    "Its manifest, or a file that the manifest includes, is generated or cannot be read.",
    { Makefile: "include ../shared.mk", "README.md": "`make boil`" },
  ),
  readersOwnProject,
  notAName,
  manifestNotHere,
  orderedDeleted,
  onlyInAPage,
  noManifest,
  mayBeProgram,
  standIn,
  plainWords,
  shownToBeAdded,
  anotherClone,
  runElsewhere,
  inAnotherFolder,
  forPackagesBelow,
  farFromManifest,
  saidToBeGone,
  inAnotherRepository,
  givenAsExample,
];
