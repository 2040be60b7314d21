import { lazy } from "../../project/memo.ts";
import type { Find, Signal } from "../signal.ts";

/** A signal whose code is in the file of its name, and is loaded only when it has work to do. */
function signal(about: Omit<Signal, "find" | "load">): Signal {
  const load = lazy(async (): Promise<Find> =>
    (await import(import.meta.resolve(`./${about.name}.ts`))).find
  );
  return { ...about, load, find: async (documents, survey) => (await load())(documents, survey) };
}

/** Every signal, in the order in which a document's are listed. */
export const SIGNALS: Signal[] = [
  signal({
    name: "broken_reference",
    summary: "A link, anchor, import, path, scope or command leads nowhere",
    severity: "fault",
    readsAll: true,
  }),
  signal({
    name: "stale_name",
    summary: "It names a function, flag, variable or skill that the code no longer has",
    severity: "warning",
    readsOnlyGuides: true,
  }),
  signal({
    name: "retired_decision",
    summary: "It cites a decision record that is no longer in force",
    severity: "warning",
    readsOnlyGuides: true,
  }),
  signal({
    name: "version_skew",
    summary: "A pinned version disagrees with a manifest",
    severity: "advice",
  }),
  signal({
    name: "churn",
    summary: "The code it refers to has changed often since its last edit",
    severity: "advice",
  }),
  signal({
    name: "location",
    summary: "It lies in a scratch folder, or unlinked at the root",
    severity: "advice",
  }),
  signal({
    name: "append_only_growth",
    summary: "It has doubled while next to nothing was deleted",
    severity: "advice",
  }),
  signal({
    name: "archive_ratio",
    summary: "Half or more of it is finished matter",
    severity: "advice",
  }),
  signal({
    name: "frontmatter_marker",
    summary: "Its front matter calls it unfinished, obsolete or overdue",
    severity: "advice",
  }),
];
