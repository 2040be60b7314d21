import { planIndexes } from "../../adr/reindex.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";
import { foldersToChange, tellNotices } from "../records.ts";

export const run: Run = async (_, session) => {
  const done = await session.change(async () =>
    planIndexes(session.fs, await foldersToChange(session))
  );
  const { plan = [], notices = [] } = done ?? {};
  tellNotices({ notices });
  if (plan.length > 0) printLines(plan.map(({ path }) => `Wrote ${path}`));
  else printLines([notices.length > 0 ? "Nothing was changed." : "The index is up to date."]);
};
