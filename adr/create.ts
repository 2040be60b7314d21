import type { Day } from "../project/dates.ts";
import type { EditPlan } from "../project/edit_plan.ts";
import { type FileSystem, locate, readText } from "../project/file_system.ts";
import { ancestors, child, dirname, extension, isWithin } from "../project/path.ts";
import { printable } from "../project/text.ts";
import { applyEdits } from "../project/text_edit.ts";
import { UserError } from "../project/user_error.ts";
import { planChange } from "./change.ts";
import { collect, readPages } from "./collection.ts";
import { DEFAULT_TEMPLATE, fillTemplate, templateFrom } from "./dialect.ts";
import { fillBlank, linkTo, statusEdits } from "./field_edits.ts";
import { recordById } from "./ids.ts";
import { isTemplate, pagesIn, recordName } from "./names.ts";
import { headingPrefix, nameLike, numberFor } from "./naming.ts";
import { type Page, readPage } from "./page.ts";
import { type Reading, readRecord } from "./record.ts";
import type { DecisionRecord } from "./relations.ts";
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

/** A body with a status or front matter of its own is a whole record, and so its own template. */
function asTemplate(body: string | undefined): Reading | undefined {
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
  if (old && request.status === "rejected") {
    throw new UserError(`a rejected record cannot supersede ${old.id}; leave out --supersedes`);
  }
  const files = pagesIn(fs, folder);
  const number = numberFor(
    folder,
    request.namesElsewhere,
    records.filter(({ file }) => isWithin(folder, file)),
  );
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
  const whole = model?.page.isRst ? undefined : asTemplate(request.body);
  const status = request.status ?? whole?.stated?.status ?? (old ? "accepted" : "proposed");
  const name = child(folder, nameLike(model, number, day, title));
  const withoutTitle = request.body?.replace(
    /^\s*# (.*)\n/,
    (line, text) => text.trim().endsWith(title) ? "" : line,
  );
  const body = whole ? undefined : withoutTitle?.replace(/^\n+/, "") || undefined;

  const write = (file: string, text: string, like?: DecisionRecord): Page => {
    const { titleLine, heading } = readRecord(readPage(file, text));
    const prefix = headingPrefix(
      like,
      titleLine?.text ?? heading.prefix + heading.title,
      number,
      day,
    );
    const supersedes = old && linkTo({ file, isRst: /\.rst$/i.test(file) }, old);
    return readPage(
      file,
      fillTemplate(file, text, {
        heading: prefix + title,
        status,
        day,
        supersedes,
        body,
        keepsText: !!whole,
      }),
    );
  };
  // A template that is too unusual to read back gives way to the default.
  const candidates = whole ? [write(`${name}.md`, whole.page.text, model)] : [
    ...(template ? [write(name + extension(templateFile ?? model!.file), template, model)] : []),
    write(`${name}.md`, DEFAULT_TEMPLATE),
  ];
  const page = candidates.find((candidate) => {
    const { heading, stated } = readRecord(candidate);
    return heading.title === title && stated?.status === status;
  });
  if (!page) {
    throw new UserError(
      "the body gives another title or status than the command does; leave one of the two out",
    );
  }

  const link = old &&
    linkTo(old.page, { file: page.file, title, number: recordName(page.file).number });
  const inRow = old && fillBlank(old, "superseded_by", link!);
  const marks = old &&
    [
      ...statusEdits(old, inRow ? "superseded" : `superseded by ${link}`),
      ...(inRow ? [inRow] : []),
    ];
  return { file: page.file, plan: planChange(fs, folders, pages, old && [old, marks!], page).plan };
}
