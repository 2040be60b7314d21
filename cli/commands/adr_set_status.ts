import { planStatus } from "../../adr/change.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";
import { foldersToChange, statusFor, tellNotices } from "../records.ts";

export const run: Run = async ({ positionals: [id, name] }, session) => {
  const status = statusFor(name);
  const done = await session.change(async () =>
    planStatus(session.fs, await foldersToChange(session), id, status)
  );
  if (!done) return;
  printLines([`${done.place} is ${done.isChanged ? "now" : "already"} ${status}.`]);
  tellNotices(done);
};
