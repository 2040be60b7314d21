import { planCreate } from "../../adr/create.ts";
import { discover } from "../../adr/discover.ts";
import { locate } from "../../project/file_system.ts";
import { ancestors, child, dirname, isAbsolute, isWithin } from "../../project/path.ts";
import { UserError } from "../../project/user_error.ts";
import { DEFAULT_ADR_FOLDER } from "../../state/config.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";
import { readBody } from "../record_body.ts";
import { foldersToChange, statusFor, tellNotices } from "../records.ts";
import type { Session } from "../session.ts";
import { takenElsewhere } from "../taken_numbers.ts";

/** The one of `folders` whose package is nearest above `from`. */
function nearestFolder(folders: string[], from: string): string {
  const owner = (folder: string): string =>
    dirname(folder).replace(/(^|\/)(docs?|documentation)(\/.*)?$/, "");
  const within = folders.find((folder) => isWithin(folder, from));
  return within ??
    ancestors(from).flatMap((each) => folders.filter((folder) => owner(folder) === each))[0] ??
    folders[0];
}

/** Throws if `folder` would be a second collection beside one that was never adopted. */
function assertNoRival({ fs, launch, config }: Session, folder: string): void {
  const startsDefault = launch.inGit && folder === DEFAULT_ADR_FOLDER && !locate(fs, folder) &&
    config()["adr.dir"].length === 0;
  const rival = startsDefault ? discover(fs).folders.find((each) => each !== folder) : undefined;
  if (rival === undefined) return;
  throw new UserError(
    `${rival}/ already holds records; adopt them with cc-os adr init, or move them with cc-os adr migrate`,
  );
}

/** A glob is read from the project's root, unless it starts with something in the user's directory. */
function globFromRoot(argument: string, session: Session): string {
  const [first] = argument.split("/");
  const isFromUser = isAbsolute(argument) || /^\.\.?$/.test(first) ||
    (first !== "" && session.fs.stat(child(session.launch.folder, first)) !== undefined);
  if (!isFromUser) return argument;
  const path = session.pathOf(argument);
  return path === "" ? "**" : path + (argument.endsWith("/") ? "/" : "");
}

export const run: Run = async (args, session) => {
  const [status, body] = [args.value("--status"), args.value("--body")];
  const request = {
    title: args.positionals[0],
    status: status === undefined ? undefined : statusFor(status),
    supersedes: args.values("--supersedes"),
    appliesTo: args.values("--applies-to").map((glob) => globFromRoot(glob, session)),
    body: body === undefined ? undefined : readBody(body, session),
    today: session.today,
  };
  const build = async (): Promise<ReturnType<typeof planCreate>> => {
    const folders = await foldersToChange(session);
    const folder = nearestFolder(folders, session.launch.folder);
    assertNoRival(session, folder);
    const namesElsewhere = await takenElsewhere(session, folder);
    return planCreate(session.fs, folders, { ...request, folder, namesElsewhere });
  };
  // After finishing this very command's interrupted run, a second pass finds the record it made.
  const done = await session.change(build) ?? (await session.change(build))!;
  tellNotices(done);
  printLines([done.file]);
};
