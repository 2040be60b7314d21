import { planCreate } from "../../adr/create.ts";
import { discover } from "../../adr/discover.ts";
import { decode, isBinary } from "../../project/encoding.ts";
import { locate, MAX_FILE_BYTES, Unreadable } from "../../project/file_system.ts";
import { ancestors, child, dirname, isAbsolute, isWithin } from "../../project/path.ts";
import { UserError } from "../../project/user_error.ts";
import { DEFAULT_ADR_FOLDER } from "../../state/config.ts";
import type { Run } from "../commands.ts";
import { printLines } from "../output.ts";
import { foldersOf, statusFor, tellNotices } from "../records.ts";
import type { Session } from "../session.ts";
import { takenElsewhere } from "../taken_numbers.ts";

/** Leaves room for the title and metadata, so that the record can be read back. */
const MAX_BODY_BYTES = MAX_FILE_BYTES / 2;

/** The one of `folders` whose package is nearest above `from`. */
function nearestFolder(folders: string[], from: string): string {
  const owner = (folder: string): string =>
    dirname(folder).replace(/(^|\/)(docs?|documentation)(\/.*)?$/, "");
  const within = folders.find((folder) => isWithin(folder, from));
  return within ??
    ancestors(from).flatMap((each) => folders.filter((folder) => owner(folder) === each))[0] ??
    folders[0];
}

function readBody(argument: string, session: Session): string {
  const isStdin = argument === "-" || argument === "/dev/stdin";
  const name = isStdin ? "the body" : argument;
  const bytes = new Uint8Array(MAX_BODY_BYTES + 1);
  let length = 0;
  try {
    const source = isStdin ? Deno.stdin : Deno.openSync(session.absolute(argument));
    for (let read; length < bytes.length && (read = source.readSync(bytes.subarray(length)));) {
      length += read;
    }
  } catch {
    throw new UserError(`cannot read ${name}; name a readable file, or - for stdin`);
  }
  if (length > MAX_BODY_BYTES) {
    throw new UserError(`${name} is over the limit of 4 MiB; link to the details instead`);
  }
  if (isBinary(bytes.subarray(0, length))) throw new Unreadable(name, "binary");
  return decode(bytes.subarray(0, length));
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
  const { fs, launch, today } = session;
  const [status, body] = [args.value("--status"), args.value("--body")];
  const folders = foldersOf(session);
  const folder = nearestFolder(folders, launch.folder);
  const startsDefault = launch.inGit && folder === DEFAULT_ADR_FOLDER && !locate(fs, folder) &&
    session.config()["adr.dir"].length === 0;
  const rival = startsDefault ? discover(fs).folders.find((each) => each !== folder) : undefined;
  if (rival !== undefined) {
    throw new UserError(
      `${rival}/ already holds records; adopt them with cc-os adr init, or move them with cc-os adr migrate`,
    );
  }
  const request = {
    title: args.positionals[0],
    status: status === undefined ? undefined : statusFor(status),
    supersedes: args.values("--supersedes"),
    appliesTo: args.values("--applies-to").map((glob) => globFromRoot(glob, session)),
    body: body === undefined ? undefined : readBody(body, session),
    today,
    folder,
    namesElsewhere: await takenElsewhere(session, folder),
  };
  const create = (): ReturnType<typeof planCreate> => planCreate(fs, folders, request);
  // After finishing this very command's interrupted run, a second pass finds the record it made.
  const done = await session.change(create) ?? (await session.change(create))!;
  tellNotices(done);
  printLines([done.file]);
};
