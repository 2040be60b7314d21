import { planRenumber } from "../../adr/renumber.ts";
import { openRepository } from "../../project/git/repository.ts";
import { isWithin, relative } from "../../project/path.ts";
import type { Run } from "../commands.ts";
import { printLines, tell } from "../output.ts";
import { foldersToChange, tellNotices } from "../records.ts";
import { takenElsewhere } from "../taken_numbers.ts";

export const run: Run = async ({ positionals: [argument] }, session) => {
  const { fs, launch } = session;
  const absolute = session.absolute(argument);
  const path = isWithin(launch.root, absolute) ? relative(launch.root, absolute) : undefined;
  const done = await session.change(async () => {
    const folders = await foldersToChange(session);
    const elsewhere = new Map<string, string[]>();
    for (const folder of folders) elsewhere.set(folder, await takenElsewhere(session, folder));
    const id = path && fs.stat(path) ? path : argument;
    return planRenumber(fs, await openRepository(launch), folders, id, elsewhere);
  });
  if (!done) return;
  tellNotices(done);
  tell("cc-os: links follow the new number; code and prose that cite the old one are unchanged");
  printLines([done.file]);
};
