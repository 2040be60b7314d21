import type { Day } from "../../project/dates.ts";
import { child } from "../../project/path.ts";
import { compareText } from "../../project/text.ts";
import { UserError } from "../../project/user_error.ts";
import { type Page, readPage } from "../page.ts";
import { sortKey } from "../reading/numbers.ts";
import { type ParsedRecord, readRecord } from "../reading/parse_record.ts";
import { recordName } from "../reading/record_name.ts";
import type { DecisionRecord } from "../record.ts";
import type { KnownStatus } from "../status.ts";
import type { Content } from "./content.ts";
import { fillTemplate } from "./fill_template.ts";
import { headingPrefix, nameLike } from "./new_names.ts";
import { nextMark, type Series } from "./numbering.ts";
import { DEFAULT_TEMPLATE, templateFor } from "./templates.ts";
import { completeBody, isWholeRecord } from "./whole_body.ts";

/** This many of the newest records show what is usual. */
const PEERS = 9;

/** A record that the user asks for. */
export interface Wish {
  title: string;
  status?: KnownStatus;
  supersedes: DecisionRecord[];
  appliesTo: string[];
  body?: string;
  today: Day;
}

/** The folder's newest records, those that lie directly in it first. */
export function newestIn(folder: string, records: DecisionRecord[]): DecisionRecord[] {
  const isDirect = ({ name }: DecisionRecord): number => +(name.folder === folder);
  const age = ({ name, number }: DecisionRecord): string =>
    sortKey(name.period ? `${name.period.replace(/\D/g, "")}-${number ?? ""}` : name.number ?? "");
  return records.filter(({ isEntry, page }) => !isEntry && !page.unreadable)
    .sort((a, b) => isDirect(b) - isDirect(a) || compareText(age(b), age(a))).slice(0, PEERS);
}

/** A body's sections, without a heading that repeats the title. */
function sectionsIn(body: string | undefined, title: string): string | undefined {
  const rest = body?.replace(
    /^\s*# (.*)\n/,
    (line, text) => text.trim().endsWith(title) ? "" : line,
  );
  return rest?.replace(/^\n+/, "") || undefined;
}

/** The page of a new record, written on the first template from which it reads back as it was meant. */
export function compose(series: Series, wish: Wish): Page {
  const { fs, folder, records: neighbours } = series;
  const { title, today: day } = wish;
  const peers = newestIn(folder, neighbours);
  const model = peers.at(0);
  const mark = nextMark(series, folder, model, day);
  const name = child(folder, nameLike(peers, mark, title));
  const parse = (extension: string, text: string): ParsedRecord => {
    const page = readPage(name + extension, text);
    return readRecord(page, recordName(page.file, () => !!model?.name.number));
  };
  const body = parse(model?.page.isRst ? ".rst" : ".md", wish.body ?? "");
  const status = wish.status ?? body.stated?.status ??
    (wish.supersedes.length > 0 ? "accepted" : "proposed");
  const content = (like: DecisionRecord | undefined, heading: string): Content => {
    const prefix = headingPrefix(like, heading, mark, day);
    return { ...wish, prefix, number: mark.number, status, day, neighbours, model };
  };
  const isAsMeant = ({ heading, stated }: ParsedRecord): boolean =>
    heading.title === title && stated?.status === status;
  if (isWholeRecord(body)) {
    const written = completeBody(body, content(model, model ? "" : "NUMBER. TITLE"));
    if (isAsMeant(written)) return written.page;
  } else {
    for (const template of [templateFor(fs, folder, neighbours, peers), DEFAULT_TEMPLATE]) {
      const blank = parse(template.extension, template.text);
      const heading = blank.titleLine?.text ?? blank.heading.prefix + blank.heading.title;
      const like = template === DEFAULT_TEMPLATE ? undefined : model;
      const written = fillTemplate(
        blank,
        !!template.hasSlots,
        content(like, heading),
        sectionsIn(wish.body, title),
      );
      if (isAsMeant(written)) return written.page;
    }
  }
  throw new UserError(
    "the body gives another title or status than the command does; leave one of the two out",
  );
}
