import type { Day } from "../project/dates.ts";
import type { EditPlan } from "../project/edit_plan.ts";
import { type FileSystem, locate, readText } from "../project/file_system.ts";
import { child, extension, isWithin, stem } from "../project/path.ts";
import { applyEdits, printable, type TextEdit } from "../project/text.ts";
import { UserError } from "../project/user_error.ts";
import { planChange } from "./change.ts";
import { collect, readPages } from "./collection.ts";
import { DEFAULT_TEMPLATE, fillTemplate, templateFrom } from "./writing/templates.ts";
import { fillBlank, linkTo, statusEdits } from "./writing/field_edits.ts";
import { type DecisionRecord, recordById } from "./record.ts";
import { isTemplate, pagesIn, recordName } from "./file_names.ts";
import { headingPrefix, nameLike, numberFor } from "./writing/numbering.ts";
import { type Page, readPage } from "./page.ts";
import { type ParsedRecord, readRecord } from "./reading/parse_record.ts";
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

/** A body with a status or front matter of its own is a whole record, and so its own template. */
function asTemplate(body: string | undefined): ParsedRecord | undefined {
  const { page, stated, titleLine } = readRecord(readPage("body.md", body ?? ""));
  const { end } = page.document.frontMatter;
  if (!stated && end === 0) return undefined;
  const text = titleLine ? page.text : applyEdits(page.text, [{
    start: end,
    end,
    text: `${end > 0 ? "\n" : ""}# NUMBER. TITLE\n\n`,
  }]);
  return readRecord(readPage("body.md", text));
}

/** The folder's newest records, those that lie directly in it first. */
function newestIn(folder: string, records: DecisionRecord[]): DecisionRecord[] {
  const isDirect = ({ name }: DecisionRecord): number => +(name.folder === folder);
  const order = ({ name }: DecisionRecord): number =>
    parseInt(name.number ?? name.day?.replaceAll("-", "") ?? "0");
  const files = records.filter(({ isEntry }) => !isEntry);
  return files.sort((a, b) => isDirect(b) - isDirect(a) || order(b) - order(a)).slice(0, PEERS);
}

/** A text to write a record on, and the record whose manner of title it takes. */
interface Form {
  extension: string;
  text: string;
  like?: DecisionRecord;
}

/** The folder's template, or else one made from its newest record; then the default. */
function formsFor(fs: FileSystem, folder: string, peers: DecisionRecord[]): Form[] {
  const like = peers.at(0);
  const fallback = { extension: ".md", text: DEFAULT_TEMPLATE };
  const file = pagesIn(fs, folder).filter(isTemplate).sort((a, b) => a.length - b.length)
    .find((each) => !like || /\.rst$/i.test(each) === like.page.isRst);
  if (file) return [{ extension: extension(file), text: readText(fs, file)!, like }, fallback];
  if (!like) return [fallback];
  const model = peers.find(({ stated }) => stated) ?? like;
  return [{ extension: extension(model.file), text: templateFrom(model, peers), like }, fallback];
}

/** A body's sections, without a heading that repeats the title. */
function sectionsIn(body: string | undefined, title: string): string | undefined {
  const rest = body?.replace(
    /^\s*# (.*)\n/,
    (line, text) => text.trim().endsWith(title) ? "" : line,
  );
  return rest?.replace(/^\n+/, "") || undefined;
}

function recordToSupersede(
  records: DecisionRecord[],
  { supersedes, status }: Request,
): DecisionRecord | undefined {
  if (supersedes === undefined) return undefined;
  const old = recordById(records, supersedes);
  if (old.successor) {
    throw new UserError(
      `${old.id} is already superseded by ${old.successor.id}; supersede that one`,
    );
  }
  if (status === "rejected") {
    throw new UserError(`a rejected record cannot supersede ${old.id}; leave out --supersedes`);
  }
  return old;
}

function supersessionEdits(old: DecisionRecord, file: string, title: string): TextEdit[] {
  const link = linkTo(old.page, { file, title, number: recordName(file).number });
  const inRow = fillBlank(old, "superseded_by", link);
  return inRow
    ? [...statusEdits(old, "superseded"), inRow]
    : statusEdits(old, `superseded by ${link}`);
}

/** Writes the new record on the first form from which it reads back as it was meant. */
function compose(
  fs: FileSystem,
  request: Request,
  neighbours: DecisionRecord[],
  old: DecisionRecord | undefined,
): Page {
  const { folder, title, today: day } = request;
  const peers = newestIn(folder, neighbours);
  const number = numberFor(folder, request.namesElsewhere, neighbours);
  // Where each record has a numbered or dated folder of its own, so has the new one.
  const inFolder = peers.length > 0 &&
    peers.every(({ file, name }) => (name.number ?? name.day) && stem(file) !== name.whole);
  const name = child(folder, nameLike(peers[0], number, day, title)) +
    (inFolder ? `/${stem(peers[0].file)}` : "");
  const whole = peers[0]?.page.isRst ? undefined : asTemplate(request.body);
  const status = request.status ?? whole?.stated?.status ?? (old ? "accepted" : "proposed");
  const content = whole ? { keepsText: true } : { body: sectionsIn(request.body, title) };
  const forms = whole
    ? [{ extension: ".md", text: whole.page.text, like: peers[0] }]
    : formsFor(fs, folder, peers);
  for (const form of forms) {
    const blank = readRecord(readPage(name + form.extension, form.text));
    const slot = blank.titleLine?.text ?? blank.heading.prefix + blank.heading.title;
    const heading = headingPrefix(form.like, slot, number, day) + title;
    const supersedes = old && linkTo(blank.page, old);
    const written = readRecord(
      readPage(
        blank.page.file,
        fillTemplate(blank, { heading, status, day, supersedes, ...content }),
      ),
    );
    if (written.heading.title === title && written.stated?.status === status) return written.page;
  }
  throw new UserError(
    "the body gives another title or status than the command does; leave one of the two out",
  );
}

/** Plans a new record in the numbering, template and dialect that its folder already uses. */
export function planCreate(
  fs: FileSystem,
  folders: string[],
  request: Request,
): { plan: EditPlan; file: string } {
  const { folder } = request;
  const title = cleanTitle(request.title);
  if (locate(fs, folder)?.kind === "file") {
    throw new UserError(`${folder} is a single file; split it first with cc-os adr migrate`);
  }
  const pages = readPages(fs, folders);
  const records = collect(pages);
  const old = recordToSupersede(records, request);
  const page = compose(
    fs,
    { ...request, title },
    records.filter(({ file }) => isWithin(folder, file)),
    old,
  );
  const { plan } = planChange(
    fs,
    folders,
    pages,
    old && [old, supersessionEdits(old, page.file, title)],
    page,
  );
  return { file: page.file, plan };
}
