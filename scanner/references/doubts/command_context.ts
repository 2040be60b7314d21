// Doubts that read what stands around a command. git's evidence outranks them.

import type { Block } from "../../../markdown/blocks.ts";
import type { Document } from "../../../markdown/document.ts";
import { isAgentInstructions } from "../../../markdown/instruction_files.ts";
import { outcomeOf } from "../../../project/manifests/outcome.ts";
import { weakMemo } from "../../../project/memo.ts";
import { ancestors, child, dirname, join, relative } from "../../../project/path.ts";
import { MAX_FOLDERS, proseOf } from "../commands/folders.ts";
import { type CommandMiss, lackOf, manifestsOf } from "../commands/resolve.ts";
import type { Doubt } from "../kind.ts";

type CommandDoubt = Doubt<CommandMiss>;

const NO_SCRIPTS = { "package.json": "{}" };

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
  example: { ...NO_SCRIPTS, "README.md": "`npm run my-script`" },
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
  /\b(your (own |new )?(project|app|application|repo|repository|package)|(each|any|individual) (package|workspace)|package (directory|folder)|(app|package)-(level|specific))\b/i;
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

/** A guide in a template, or in a test's own folder, is that of the project which is made there. */
const OF_ANOTHER_PROJECT =
  /^([^./][^/]*\/)*([\w-]*templates?[\w-]*|tests?\/test[^/]*)\/(?!readme)/i;

const farFromManifest: CommandDoubt = {
  name: "far_from_manifest",
  why: "A guide far below the manifest is as likely to be about a template or another project.",
  example: { ...NO_SCRIPTS, "templates/app/README.md": "`npm run boil`" },
  applies(miss) {
    const { path } = miss.document;
    const { manifest } = lackOf(miss);
    if (miss.isPlaced || manifest === undefined || /contributing/i.test(path)) return false;
    if (OF_ANOTHER_PROJECT.test(relative(dirname(manifest), path))) return true;
    const reach = isAgentInstructions(path) ? 4 : 2;
    return !ancestors(dirname(path.replace(/(^|\/)\.\w+\/.*/, "$1_"))).slice(0, reach).includes(
      dirname(manifest),
    );
  },
};

/** These doubts, in the order in which they are tried. */
export const CONTEXT_DOUBTS: CommandDoubt[] = [
  standIn,
  plainWords,
  shownToBeAdded,
  anotherClone,
  runElsewhere,
  inAnotherFolder,
  forPackagesBelow,
  farFromManifest,
];
