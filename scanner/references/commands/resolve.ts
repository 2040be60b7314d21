import type { Document } from "../../../markdown/document.ts";
import { Manifests } from "../../../project/manifests/manifests.ts";
import { outcomeOf } from "../../../project/manifests/outcome.ts";
import { best, type Lack, type Outcome, unknown } from "../../../project/manifests/runner.ts";
import { weakMemo } from "../../../project/memo.ts";
import type { Survey } from "../../survey.ts";
import type { Miss } from "../reference.ts";
import { type Command, excerptOf } from "./extract.ts";
import { type Folders, foldersFor, foldersNamed, MAX_FOLDERS } from "./folders.ts";

/** A command that is not known to run. */
export interface CommandMiss extends Miss<Command> {
  outcome: Exclude<Outcome, { status: "runs" }>;
  /** Every folder in which it was tried. */
  folders: Folders;
  /** The command line itself says where it runs. */
  isPlaced: boolean;
}

/** What a command lacks. Call it only once the doubts for an unknown outcome have been tried. */
export function lackOf({ outcome }: CommandMiss): Lack {
  return outcome as Lack;
}

/** The manifests of the tree that is being scanned. */
export const manifestsOf: (survey: Survey) => Manifests = weakMemo((survey) =>
  new Manifests(survey.fs, () => survey.files)
);

/** Tries a command in each folder that its reader may be in. Undefined when it runs in one. */
export function resolveCommand(
  command: Command,
  document: Document,
  survey: Survey,
): CommandMiss | undefined {
  const { call, snippet, staysMoved } = command;
  const manifests = manifestsOf(survey);
  const folders = foldersFor(command, manifests);
  const isPlaced = staysMoved ||
    !!(call.options.folder ?? call.options.file ?? call.options.filter);
  let outcome = outcomeOf(call, folders.paths, manifests);
  if (outcome.status === "missing" && !isPlaced) {
    // "In web, run…" sends the reader to another folder without a `cd`.
    const named = foldersNamed(command, document, manifests);
    if (named.length > MAX_FOLDERS) outcome = unknown("unknown_folder");
    else if (named.length > 0) outcome = best([outcome, outcomeOf(call, named, manifests)]);
    folders.paths = [...new Set([...folders.paths, ...named])];
  }
  if (outcome.status === "runs") return undefined;
  const end = Math.max(call.end, outcome.status === "missing" && outcome.end || 0);
  const reference = { ...command, ...excerptOf(snippet, command.start - snippet.start, end) };
  return { reference, document, places: [], outcome, folders, isPlaced };
}
