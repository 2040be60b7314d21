// Doubts about a command that is not known to run.

import { RUNNERS } from "../../../project/manifests/runners/all.ts";
import { namePattern } from "../../../project/manifests/task_files.ts";
import { memo, weakMemo } from "../../../project/memo.ts";
import { child } from "../../../project/path.ts";
import { isWorkingGuide } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import { type CommandMiss, lackOf } from "../commands/resolve.ts";
import type { Doubt } from "../kind.ts";
import { CONTEXT_DOUBTS } from "./command_context.ts";
import { asInstalled } from "./installed.ts";
import { givenAsExample, inAnotherRepository, orderedDeleted, saidToBeGone } from "./wording.ts";

type CommandDoubt = Doubt<CommandMiss>;

const NO_SCRIPTS = { "package.json": "{}" };

/** A doubt that the runner itself gave as its outcome. */
function fromRunner(name: string, why: string, example: Doubt["example"]): CommandDoubt {
  const applies = ({ outcome }: CommandMiss): boolean =>
    outcome.status === "unknown" && outcome.why === name;
  return { name, why, example, despite: "existed", applies };
}

const unknownFlag: CommandDoubt = {
  name: "unknown_flag",
  why: "It has an option that cc-os does not know, which may change what runs.",
  example: { ...NO_SCRIPTS, "README.md": "`npm -z run boil`" },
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
  ...CONTEXT_DOUBTS,
  saidToBeGone,
  inAnotherRepository,
  givenAsExample,
  asInstalled,
];
