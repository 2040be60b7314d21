import type { EditPlan } from "../../project/edit_plan.ts";
import { isWithin } from "../../project/path.ts";
import { readCollection } from "../collection.ts";
import type { Draft } from "./draft.ts";
import { updateIndex } from "./index_edits.ts";

/** What every writing command gives. */
export interface Outcome {
  plan: EditPlan;
  /** What the user should know or do next, a sentence each. */
  notices: string[];
}

/** Brings up to date the index of each of `folders` that holds one of the `changed` files. */
export function withIndexes(draft: Draft, folders: string[], changed: string[]): Outcome {
  const records = readCollection(draft, folders);
  const notices = folders
    .filter((folder) => changed.some((file) => file !== folder && isWithin(folder, file)))
    .flatMap((folder) => updateIndex(draft, folder, records));
  return { plan: draft.toPlan(), notices };
}
