// When a command stopped running. The log suggests commits, and the same command is then resolved
// against the trees before and after each, so includes and workspaces count as they did then.

import type { Change, History } from "../../../project/git/history.ts";
import type { Removal } from "../../../project/git/removals.ts";
import { SparseTree } from "../../../project/git/sparse_tree.ts";
import { Manifests } from "../../../project/manifests/manifests.ts";
import { outcomeOf } from "../../../project/manifests/outcome.ts";
import { RUNNERS } from "../../../project/manifests/runners/all.ts";
import { lazy, memo, weakMemo } from "../../../project/memo.ts";
import { dirname, resolve } from "../../../project/path.ts";
import { isWorkingGuide } from "../../purpose.ts";
import type { Survey } from "../../survey.ts";
import { ManifestChanges } from "./manifest_changes.ts";
import { type CommandMiss, lackOf } from "./resolve.ts";

/** No more commits than this are tried for one command. */
const MAX_SUSPECTS = 16;

/** A line with one of these may have brought in the file that had the task. */
const INCLUDE_WORDS = ["include", "includes", "import", "taskfile"];

const treesOf = weakMemo((survey: Survey) => {
  const { repository } = survey;
  const files = lazy(() => [...new Set([...survey.files, ...repository.tracked.files])]);
  return memo((revision: string) =>
    new SparseTree(repository.objects, revision, survey.fs, (fs) => new Manifests(fs, files))
  );
});

const changesOf = weakMemo((survey: Survey) =>
  memo((program: string) => new ManifestChanges(RUNNERS.get(program)!, survey))
);

/** Whether a past tree had what the command lacks today. */
async function hadIt(miss: CommandMiss, revision: string, survey: Survey): Promise<boolean> {
  const { reference: { call }, document, folders } = miss;
  const then = await treesOf(survey)(revision)
    .answer((manifests) => outcomeOf(call, folders.paths, manifests));
  // A script that only started the program of the same name is not missed.
  if (then?.status !== "missing") return then?.status === "runs" && !then.isProgram;
  // A guide's commands were written for the manifest that has gone. Other pages may show examples.
  return lackOf(miss).lacks === "manifest" && then.lacks === "task" &&
    isWorkingGuide(document.path);
}

function withAncestors(paths: string[]): Set<string> {
  const all = new Set(paths);
  for (const path of all) all.add(dirname(path));
  return all;
}

/** The changes that may have taken away what the command lacks, the likeliest first. */
async function suspects(miss: CommandMiss, history: History, survey: Survey): Promise<Change[]> {
  const { call } = miss.reference;
  const lack = lackOf(miss);
  const changes = changesOf(survey)(call.program);
  const way = call.options.folder?.join("/");
  const starts = miss.folders.paths.map((folder) => way ? resolve(folder, way) : folder);
  const folders = withAncestors([...starts, lack.manifest ?? ""]);
  const near = changes.filesIn(history, folders);
  const words = [lack.name, ...call.options.filter ?? []].flatMap((name) =>
    name.match(/[\w-]+/g) ?? []
  );
  const hasIncludes = RUNNERS.get(call.program)!.load !== undefined;
  const isLocal = !hasIncludes &&
    (lack.manifest !== undefined || !(call.options.filter ?? call.options.all));
  const found = [
    ...await changes.dropping([...words, ...hasIncludes ? INCLUDE_WORDS : []], near, history),
    ...near.flatMap((file) => history.last("deleted", file) ?? []),
  ].sort((a, b) => a.commit.age - b.commit.age);
  if (!isLocal) found.push(...await changes.droppingAnywhere(words, history));
  return [...Map.groupBy(found, ({ commit }) => commit).values()].slice(0, MAX_SUSPECTS)
    .map(([first]) => first);
}

/** The latest change after which a command no longer found its task, manifest or package. */
export async function removalOf(miss: CommandMiss, survey: Survey): Promise<Removal | undefined> {
  const { log } = survey.repository;
  const [head] = log.options.starts;
  if (miss.outcome.status !== "missing" || head === undefined) return undefined;
  const existedAt = (revision: string): Promise<boolean> => hadIt(miss, revision, survey);
  const removal = (path: string, before: string, commit?: string): Removal => (
    { path, files: [], rivals: 0, commit, before, existedAt }
  );
  if (await existedAt(head)) return removal(miss.outcome.manifest ?? "", head);
  return log.find(async (history) => {
    const changes = await suspects(miss, history, survey);
    const tookIt = await Promise.all(
      changes.map(async ({ commit: { id } }) => await existedAt(`${id}^`) && !await existedAt(id)),
    );
    const change = changes[tookIt.indexOf(true)];
    return change && removal(change.path, `${change.commit.id}^`, change.commit.id);
  });
}
