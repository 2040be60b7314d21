import { planInit } from "../../adr/init.ts";
import { count } from "../../project/text.ts";
import { CONFIG_FILE } from "../../state/config.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";
import { foldersToChange, tellNotices } from "../records.ts";

export const run: Run = async (_, session) => {
  const done = await session.change(async () => {
    await foldersToChange(session);
    return planInit(session.fs, session.config());
  });
  if (!done) return;
  const { plan, folders, records, others } = done;
  const where = folders.map((folder) => `${folder}/`).join(", ");
  printLines([
    plan.length === 0
      ? `${where} is already set up, with ${count(records.length, "record")}.`
      : records.length > 0
      ? `Adopted ${count(records.length, "record")} in ${where}.`
      : `Started ${where}; add a record with cc-os adr create TITLE.`,
    ...plan.map(({ path }) =>
      `  wrote ${path}${path === CONFIG_FILE ? " (commit it, so that your team has it too)" : ""}`
    ),
    ...others.map((place) => `${place} holds decisions too; cc-os adr migrate brings them in.`),
  ]);
  tellNotices(done);
};
