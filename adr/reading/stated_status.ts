import { findDate } from "../../project/written_dates.ts";
import { afterStatus, isUnfilled, type KnownStatus, statusNamed } from "../status.ts";
import type { Field } from "./field.ts";

/** A field's value without what no longer holds: struck text, and the "(was: …)" of a change. */
export function currentText(value: string): string {
  return value.slice(0, 2000).replace(/~~[^~]*~~|<(s|del)>.*?<\/\1>|\(was: .*/g, " ");
}

/** What follows a status word in a statement, and not in prose such as "Review in six months". */
const QUALIFIER =
  /^[*_ ]*($|[(,.;&!|—–-]|:? *\d|(on|by|as of|since|after|because|due to|and|once|with|in favou?r|in v?\d)\b)/i;

/** "Superseded by: N/A", "Replaced in part" and "Implemented by: <link>" leave the status as it was. */
const NO_STATUS = [
  /^\W*\w+ by\W*(n\/?a|none|nothing|tbd)?\W*$/i,
  /^\W*(super|replaced|overrid).*\b(in part|partly|partially)\b/i,
  /^\W*implemented (by|in)\W*(:|http)/i,
];

function statusStated(text: string): KnownStatus | undefined {
  return QUALIFIER.test(afterStatus(text)) ? statusNamed(text) : undefined;
}

/** A link that follows a word. Its label and address are another record's: "by [Deprecated APIs](…)". */
const LATER_LINK =
  /(?<=\b(?:by|super[sc]edes|replaces|amends|and)\W{0,3}) (?:\[(?:\\.|[^\]\\])*\]\([^)]*\)|`[^`]*>`_)/gi;

/** The status in one field. To overrule an earlier one, it must be stated plainly. */
function statusIn(value: string, overrules: boolean): KnownStatus | undefined {
  let text = currentText(value).trim().replace(LATER_LINK, " link");
  if (isUnfilled(text)) return undefined;
  const date = findDate(text);
  if (date) text = `${text.slice(0, date.start)} ${text.slice(date.end)}`;
  text = text.replace(/^\[x\]|:\w+:|<[^<>]*>/gi, "").replace(/!\[([^\]]*)\]\([^)]*\)/, "$1");
  if (NO_STATUS.some((pattern) => pattern.test(text))) return undefined;
  const last = text.split(/→|->|=>/).findLast(statusNamed) ?? text;
  const clauses = last.split(/[,;.(] ?(?:and |but |then |later |now )*/);
  const [first, ...later] = clauses.map((clause, at) =>
    at > 0 || overrules ? statusStated(clause) : statusNamed(clause)
  );
  // Within one line, only an end to the record overrules: "Accepted, proposed by Kim" is accepted.
  const mayBeRejected = first !== undefined && !/ by\b/i.test(text);
  return later.findLast((status) =>
    status === "deprecated" || (status === "rejected" && mayBeRejected)
  ) ?? first;
}

/** Whether a record went from a proposal straight to its end, so that it never held. */
export function endedAsProposal(fields: Field[], { status, field }: StatedStatus): boolean {
  if (status !== "deprecated" && status !== "superseded") return false;
  const earlier = fields.filter(({ start, place }) => place === field.place && start < field.start);
  const was = field.value.split("(was: ").slice(1).map((text) => statusNamed(text));
  const before = was.length > 0 ? was : earlier.map((each) => latestStatus([each])?.status);
  return !before.includes("accepted") &&
    (before.includes("proposed") || before.includes("rejected"));
}

/** A status, with the field that states it. */
export interface StatedStatus {
  status: KnownStatus;
  field: Field;
}

/** The latest of a record's status lines: by date when all have one, otherwise by place. */
export function latestStatus(fields: Field[]): StatedStatus | undefined {
  let overrules = false;
  const stated = fields.flatMap((field) => {
    // A wrapped sentence may happen to go on with such a word.
    const isStatement = field.key === "status" &&
      !(field.continues && /^[a-z]+ [a-z]/.test(field.value));
    const status = isStatement && statusIn(field.value, overrules && field.place === "section");
    overrules ||= !!status;
    return status ? [{ status, field, day: findDate(field.value)?.readings ?? [] }] : [];
  });
  if (stated.every(({ day }) => day.length === 1)) {
    stated.sort((a, b) => Date.parse(a.day[0]) - Date.parse(b.day[0]));
  }
  return stated.at(-1);
}
