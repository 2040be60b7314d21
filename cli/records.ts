import { readCollection } from "../adr/collection.ts";
import { foldersByName } from "../adr/discover.ts";
import type { DecisionRecord } from "../adr/record.ts";
import { isBareStatus, type KnownStatus, STATUSES, statusNamed } from "../adr/status.ts";
import { disk } from "../project/disk.ts";
import { locate } from "../project/file_system.ts";
import { fieldsOf } from "../project/git/git.ts";
import { basename, dirname, isWithin, join, leavesRoot, relative } from "../project/path.ts";
import { UserError } from "../project/user_error.ts";
import {
  ADR_DIR_FILE,
  adrFolders,
  adrToolsFolder,
  CONFIG_FILE,
  loadConfig,
} from "../state/config.ts";
import { type Arguments, oneOf } from "./arguments.ts";
import { tell } from "./output.ts";
import type { Session } from "./session.ts";

/** The project's folders of records. A setting that leads outside is refused, not passed over. */
export function foldersOf(session: Session): string[] {
  const { fs } = session;
  const outside = (what: string): UserError =>
    new UserError(`${what} leads outside the project; name a folder inside it`);
  const refused = loadConfig(fs).problems.find(({ explanation }) =>
    explanation.includes("adr.dir")
  );
  if (refused) throw outside(`adr.dir at ${CONFIG_FILE}:${refused.line}`);
  const config = session.config();
  if (config["adr.dir"].length === 0 && leavesRoot(adrToolsFolder(fs) ?? "")) {
    throw outside(ADR_DIR_FILE);
  }
  return adrFolders(fs, config).map((folder) => {
    const found = locate(fs, folder);
    if (found?.kind === "outside") throw outside(folder);
    return found?.path ?? folder;
  });
}

/**
 * The folders that a writing command works in. Ask inside `Session.change`, which may first finish a
 * migration. Throws if a sparse checkout hides some of the records.
 */
export async function foldersToChange(session: Session): Promise<string[]> {
  const folders = foldersOf(session);
  await session.assertVisible(folders);
  await assertNoneUnseen(session);
  return folders;
}

/** Where no folder of records is known yet, throws if a sparse checkout hides what may be one. */
export async function assertNoneUnseen(session: Session): Promise<void> {
  const { fs, git, config } = session;
  if (config()["adr.dir"].length > 0 || locate(fs, adrFolders(fs, config())[0])) return;
  await session.assertVisible(foldersByName(fieldsOf(await git(["ls-files", "-z"]))));
}

/** The records that `--from` names, or else the project's. It tells of those it could not read. */
export function recordsFor(args: Arguments, session: Session): DecisionRecord[] {
  const from = args.value("--from");
  const records = from === undefined
    ? readCollection(session.fs, foldersOf(session))
    : recordsAt(from, session);
  for (const { file, page } of records) {
    if (page.unreadable) tell(`cc-os: ${file} ${page.unreadable}`);
  }
  return records;
}

function recordsAt(from: string, session: Session): DecisionRecord[] {
  const path = session.absolute(from);
  const { root } = session.launch;
  const base = isWithin(root, path) ? root : dirname(path);
  const [fs, place] = base === root
    ? [session.fs, relative(root, path)]
    : [disk(base), basename(path)];
  const kind = locate(fs, place)?.kind;
  if (kind === undefined) {
    throw new UserError(`${from} does not exist; name a folder of records or a log`);
  }
  if (kind === "outside") {
    throw new UserError(`${from} is a symlink out of the project; name its target instead`);
  }
  const records = readCollection(fs, [place]);
  for (const record of records) record.file = join(relative(root, base), record.file);
  return records;
}

/** Tells the user what a writing command found, or could not do. */
export function tellNotices(
  { notices, unread = [] }: { notices: string[]; unread?: string[] },
): void {
  for (const path of unread) {
    tell(`cc-os: ${path} cannot be read as text, so its links stay as they are`);
  }
  for (const notice of notices) tell(`cc-os: ${notice}`);
}

/** The status that an argument names, in any letter case or by a synonym. */
export function statusFor(argument: string): KnownStatus {
  return (isBareStatus(argument) && statusNamed(argument)) || oneOf("status", argument, STATUSES);
}

/** A record as `--json` prints it. */
export function recordJson({ id, file, title, status, date, successor }: DecisionRecord): object {
  return { id, file, title, status, date: date ?? null, superseded_by: successor?.id ?? null };
}

/** A record's status, with its successor. */
export function statusText({ status, successor }: DecisionRecord): string {
  return successor ? `${status} by ${successor.id}` : status;
}

/** What to say where there are no records. */
export const NO_RECORDS =
  "No decision records here; cc-os adr init adopts or starts them, and --from reads any folder";
