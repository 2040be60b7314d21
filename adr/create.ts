import type { Day } from "../project/dates.ts";
import { createFile, editFile, type EditPlan } from "../project/edit_plan.ts";
import { type FileSystem, locate, readText } from "../project/file_system.ts";
import { ancestors, child, dirname, extension, isWithin } from "../project/path.ts";
import { compareText, printable } from "../project/text.ts";
import { applyEdits, type TextEdit } from "../project/text_edit.ts";
import { UserError } from "../project/user_error.ts";
import { collect, type DecisionRecord, readPages, recordById } from "./collection.ts";
import { DEFAULT_TEMPLATE, fillTemplate, templateFrom } from "./dialect.ts";
import { fillBlank, linkTo, statusEdit } from "./field_edits.ts";
import { planIndex } from "./index_page.ts";
import { isTemplate, pagesIn, recordName } from "./names.ts";
import { headingPrefix, nameLike, nextNumber } from "./naming.ts";
import { type Page, readPage } from "./page.ts";
import { readRecord } from "./record.ts";
import type { KnownStatus } from "./status.ts";

const MAX_TITLE_LENGTH = 1000;
/** This many of the newest records show which sections are usual. */
const PEERS = 9;

/** What the user asks `create` for. */
export interface Request {
  title: string;
  status?: KnownStatus;
  supersedes?: string;
  body?: string;
  today: Day;
  /** The folder to create it in, and the names that other branches and worktrees have there. */
  folder: string;
  namesElsewhere: string[];
}

/** The one of `folders` whose package is nearest above `from`. */
export function nearestFolder(folders: string[], from: string): string {
  const owner = (folder: string): string =>
    dirname(folder).replace(/(^|\/)(docs?|documentation)(\/.*)?$/, "");
  const within = folders.find((folder) => isWithin(folder, from));
  return within ??
    ancestors(from).flatMap((each) => folders.filter((folder) => owner(folder) === each))[0] ??
    folders[0];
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

/** Plans a change to some records together with the indexes that list them. */
function planChange(
  fs: FileSystem,
  folders: string[],
  pages: Page[],
  old?: [DecisionRecord, TextEdit[]],
  added?: Page,
) {
  const edited = old && readPage(old[0].file, applyEdits(old[0].page.text, old[1]));
  const after = [
    ...pages.map((page) => page.file === edited?.file ? edited : page),
    ...(added ? [added] : []),
  ];
  const records = collect(after.sort((a, b) => compareText(a.file, b.file)));
  const touched = folders.filter((folder) =>
    [added, edited].some((page) => page && isWithin(folder, page.file))
  );
  const plan = [
    ...(added ? createFile(added.file, added.text) : []),
    ...(old ? editFile(fs, old[0].file, old[0].page.text, old[1]) : []),
    ...touched.flatMap((folder) => planIndex(fs, folder, records)),
  ];
  return { plan, records };
}

/** Numbers run through all subfolders, unless the subfolders already repeat each other's. */
function numberFor({ folder, namesElsewhere }: Request, files: string[]): number {
  const numbered = files.map(recordName).filter(({ number }) => number);
  const holders = Map.groupBy(numbered, ({ number }) => parseInt(number!));
  const isPerFolder = [...holders.values()].some((names) =>
    names.some((name) => name.folder !== names[0].folder)
  );
  const own = files.filter((file) => !isPerFolder || recordName(file).folder === folder);
  return nextNumber([
    ...own,
    ...namesElsewhere.filter((name) => /^(\.(md|markdown|mdx|rst))?$/i.test(extension(name))),
  ]);
}

/** Plans a new record in the numbering, template and dialect that its folder already uses. */
export function planCreate(
  fs: FileSystem,
  folders: string[],
  request: Request,
): { plan: EditPlan; file: string } {
  const { folder, today: day } = request;
  const title = cleanTitle(request.title);
  if (locate(fs, folder)?.kind === "file") {
    throw new UserError(`${folder} is a single file; split it first with cc-os adr migrate`);
  }
  const pages = readPages(fs, folders);
  const records = collect(pages);
  const old = request.supersedes === undefined
    ? undefined
    : recordById(records, request.supersedes);
  if (old?.successor) {
    throw new UserError(
      `${old.id} is already superseded by ${old.successor.id}; supersede that one`,
    );
  }
  const files = pagesIn(fs, folder);
  const number = numberFor(request, files);
  const rank = (record: DecisionRecord): number =>
    +(record.name.folder === folder) * 1e15 +
    (parseInt(record.name.number ?? "") || Date.parse(record.name.day ?? "") / 1e3 || -1);
  const peers = records.filter(({ file, isEntry }) => !isEntry && isWithin(folder, file)).sort((
    a,
    b,
  ) => rank(b) - rank(a)).slice(0, PEERS);
  const model: DecisionRecord | undefined = peers[0];
  const templateFile = files.filter(isTemplate).sort((a, b) => a.length - b.length)
    .find((file) => !model || /\.rst$/i.test(file) === model.page.isRst);
  const template = templateFile
    ? readText(fs, templateFile)!
    : model && templateFrom(peers.find(({ stated }) => stated) ?? model, peers);
  const status = request.status ?? (old ? "accepted" : "proposed");
  const name = child(folder, nameLike(model, number, day, title));

  const write = (file: string, text: string, like: DecisionRecord | undefined): Page => {
    const { titleLine, heading } = readRecord(readPage(file, text));
    const prefix = headingPrefix(
      like,
      titleLine?.text ?? heading.prefix + heading.title,
      number,
      day,
    );
    const supersedes = old && linkTo({ file, isRst: /\.rst$/i.test(file) }, old);
    const body = request.body?.replace(
      /^\s*# (.*)\n/,
      (line, text) => text.trim().endsWith(title) ? "" : line,
    ).replace(/^\n+/, "");
    return readPage(
      file,
      fillTemplate(file, text, {
        heading: prefix + title,
        status,
        day,
        supersedes,
        body: body || undefined,
      }),
    );
  };
  // A template that is too unusual to read back gives way to the default.
  const candidates = [
    ...(template ? [write(name + extension(templateFile ?? model!.file), template, model)] : []),
    write(`${name}.md`, DEFAULT_TEMPLATE, undefined),
  ];
  const page = candidates.find((candidate) => {
    const { heading, stated } = readRecord(candidate);
    return heading.title === title &&
      (stated?.status === status || (!request.status && request.body !== undefined));
  });
  if (!page) {
    throw new UserError("the body states another status than --status; remove one of the two");
  }

  const link = old &&
    linkTo(old.page, { file: page.file, title, number: recordName(page.file).number });
  const inRow = old && fillBlank(old, "superseded_by", link!);
  const marks = old &&
    [statusEdit(old, inRow ? "superseded" : `superseded by ${link}`), ...(inRow ? [inRow] : [])];
  return { file: page.file, plan: planChange(fs, folders, pages, old && [old, marks!], page).plan };
}

/** Plans a new status for the record `id`. */
export function planStatus(
  fs: FileSystem,
  folders: string[],
  id: string,
  status: KnownStatus,
): { plan: EditPlan; file: string } {
  const pages = readPages(fs, folders);
  const before = collect(pages);
  const record = recordById(before, id);
  if (record.status === status) return { plan: [], file: record.file };
  const { plan, records } = planChange(fs, folders, pages, [record, [statusEdit(record, status)]]);
  const { status: result, successor } = recordById(records, record.id);
  if (result !== status) {
    const cause = successor
      ? `it is superseded by ${successor.id}; remove that claim from both records first`
      : `edit ${record.file} by hand`;
    throw new UserError(`cannot make ${record.id} ${status}: ${cause}`);
  }
  return { plan, file: record.file };
}
