import type { Day } from "../project/dates.ts";
import { encode } from "../project/encoding.ts";
import { type FileSystem, locate } from "../project/file_system.ts";
import { printable } from "../project/text.ts";
import { UserError } from "../project/user_error.ts";
import { readCollection } from "./collection.ts";
import { recordsBelow } from "./reading/index_page.ts";
import { type DecisionRecord, recordById } from "./record.ts";
import type { KnownStatus } from "./status.ts";
import { compose, type Wish } from "./writing/compose.ts";
import { Draft } from "./writing/draft.ts";
import { type Outcome, withIndexes } from "./writing/outcome.ts";
import { madeBefore } from "./writing/repeated_create.ts";
import { retire } from "./writing/supersession.ts";

const MAX_TITLE_LENGTH = 1000;

/** What the user asks `create` for. */
export interface Request {
  title: string;
  status?: KnownStatus;
  /** The ids of the records that it supersedes. */
  supersedes?: string | string[];
  /** The globs, from the project's root, of the files that it governs. */
  appliesTo?: string[];
  body?: string;
  today: Day;
  /** The folder to create it in, and the paths that other branches and worktrees have there. */
  folder: string;
  namesElsewhere: string[];
}

function cleanTitle(written: string): string {
  const title = written.replace(/\s+/g, " ").trim();
  if (title === "") throw new UserError("the title is empty; say the decision in a few words");
  if (title.length > MAX_TITLE_LENGTH) {
    throw new UserError(`the title is over ${MAX_TITLE_LENGTH} characters; put the rest in --body`);
  }
  if (printable(title) !== title) {
    throw new UserError("the title holds control characters; remove them");
  }
  return title;
}

function cleanGlob(written: string): string {
  const glob = written.trim();
  if (glob === "" || glob.includes("`") || printable(glob) !== glob) {
    throw new UserError(
      `--applies-to takes a path or a glob such as src/billing/**, not "${written}"`,
    );
  }
  return glob;
}

function assertMaySupersede(old: DecisionRecord, status: KnownStatus | undefined): void {
  if (old.successor) {
    throw new UserError(
      `${old.id} is already superseded by ${old.successor.id}; supersede that one`,
    );
  }
  if (status === "rejected") {
    throw new UserError(`a rejected record cannot supersede ${old.id}; leave out --supersedes`);
  }
}

/** Plans a new record in the numbering, template and dialect that its folder already uses. */
export function planCreate(
  fs: FileSystem,
  folders: string[],
  request: Request,
): Outcome & { file: string } {
  const { folder, namesElsewhere } = request;
  const title = cleanTitle(request.title);
  if (locate(fs, folder)?.kind === "file") {
    throw new UserError(`${folder} is a single file; split it first with cc-os adr migrate`);
  }
  const before = readCollection(fs, folders);
  const wish: Wish = {
    ...request,
    title,
    supersedes: [...new Set([request.supersedes ?? []].flat().map((id) => recordById(before, id)))],
    appliesTo: [...new Set(request.appliesTo?.map(cleanGlob))],
  };
  const series = { fs, folder, records: recordsBelow(folder, before), namesElsewhere };
  const same = madeBefore(series, wish);
  if (same) {
    return { plan: [], file: same.file, notices: ["this record was already created today"] };
  }
  for (const old of wish.supersedes) assertMaySupersede(old, wish.status);

  const draft = new Draft(fs);
  const { file, text } = compose(series, wish);
  draft.create(file, encode(text));
  const records = readCollection(draft, folders);
  const record = records.find((each) => each.file === file);
  const olds = wish.supersedes.map(({ file, start }) =>
    record?.supersedes.find((old) => old.file === file && old.start === start)
  );
  if (!record || record.malformed || olds.includes(undefined)) {
    const cause = record?.malformed ?? "it would not read back as it was meant; write it by hand";
    throw new UserError(`cannot create ${file}: ${cause}`);
  }
  const retired = olds.filter((old): old is DecisionRecord => old?.successor === record);
  retire(draft, retired, record, records);
  const { plan, notices } = withIndexes(draft, folders, [file, ...retired.map((old) => old.file)]);
  if (record.status === "proposed" && olds.length > 0) {
    notices.unshift(`nothing is retired until you run cc-os adr set-status ${record.id} accepted`);
  }
  return { plan, notices, file };
}
