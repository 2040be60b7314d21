import { readCollection } from "../../adr/collection.ts";
import { planIndex } from "../../adr/index_page.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";
import { foldersOf } from "../records.ts";

export const run: Run = async (_, session) => {
  const folders = foldersOf(session);
  const done = await session.change(() => {
    const records = readCollection(session.fs, folders);
    return { plan: folders.flatMap((folder) => planIndex(session.fs, folder, records)) };
  });
  printLines(
    done?.plan.length ? done.plan.map(({ path }) => `Wrote ${path}`) : ["The index is up to date."],
  );
};
