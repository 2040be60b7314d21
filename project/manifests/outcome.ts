import { resolve } from "../path.ts";
import type { Call } from "./command_line.ts";
import type { Manifests } from "./manifests.ts";
import { best, missing, type Outcome, RUNS, unknown } from "./runner.ts";
import { RUNNERS } from "./runners/all.ts";

/** What a call would do when started in `start`, once its options for folders and files apply. */
function outcomeIn(call: Call, start: string, manifests: Manifests): Outcome {
  const runner = RUNNERS.get(call.program)!;
  const noManifest = missing("manifest", call.tasks[0].name);
  const way = (call.options.folder ?? []).reduce((from, path) => resolve(from, path), start);
  const folder = manifests.enter(way, "");
  if (folder === undefined) return noManifest;
  if (folder !== start && manifests.isHollow(folder)) return unknown("unknown_folder");
  const files = call.options.file?.map((file) => resolve(folder, file));
  if (files?.some((file) => !manifests.isFile(file) && manifests.enter(file, "") === undefined)) {
    return noManifest;
  }
  const placed = { ...call, options: { ...call.options, file: files } };
  const outcomes = call.tasks.map(({ name }) => runner.run(name, placed, folder, manifests));
  return outcomes.find(({ status }) => status === "missing") ??
    outcomes.find(({ status }) => status === "unknown") ?? outcomes[0];
}

/** What a call would do for a reader who may be in any of `folders`. It need run in only one. */
export function outcomeOf(call: Call, folders: string[], manifests: Manifests): Outcome {
  if (call.options.optional?.some((value) => value !== "false")) return RUNS;
  const outcomes: Outcome[] = [];
  for (const folder of folders) {
    outcomes.push(outcomeIn(call, folder, manifests));
    if (outcomes.at(-1)!.status === "runs") break;
  }
  return outcomes.length > 0 ? best(outcomes) : unknown("unknown_folder");
}
