import { findDate } from "../project/written_dates.ts";
import type { Field } from "./reading/fields.ts";

const WORDS = {
  proposed:
    "proposed|proposal|draft|pending|provisional|(?:in|under) (?:review|discussion|consideration)|review|on hold|(?:first )?sketch|work in progress|wip|rfc",
  accepted:
    "accepted|approved|adopted|implemented|implementable|done|decided|agreed|final|active|completed?|ratified",
  rejected: "rejected|withdrawn|abandoned|declined|cancell?ed|dismissed|reverted",
  deprecated: "deprecated|obsoleted?|retired",
  superseded: "super[sc]e+ded|replaced|overridden",
};

/** What a record can be set to. */
export type KnownStatus = keyof typeof WORDS;

/** A record's status. When it does not clearly say, it is "unknown". */
export type Status = KnownStatus | "unknown";

/** Every status that can be set. */
export const STATUSES = Object.keys(WORDS) as KnownStatus[];

const ANY_WORD = Object.values(WORDS).join("|");
const EACH_WORD = new RegExp(`\\b(${ANY_WORD})\\b`, "gi");
const LEAD =
  "(?:(?:current |decision )?status\\W+)?(?:this (?:\\w+ ){0,3}?(?:is|was|has been) )?(?:now |partially (?=accepted|implemented))?";
const STATEMENT = new RegExp(
  `^[^a-z]*${LEAD}(?:${STATUSES.map((status) => `(${WORDS[status]})`).join("|")})(?![a-z])`,
  "i",
);
/** The choices that a template offers, left unfilled. */
const CHOICES = new RegExp(
  `(?:${ANY_WORD})\\W{0,3}(?:[|/]| or )\\W{0,3}(?:${ANY_WORD})|^\\W*(?:(?:${ANY_WORD}), ){2}`,
  "i",
);

/** The status that `text` starts by stating. */
export function statusNamed(text: string): KnownStatus | undefined {
  const groups = STATEMENT.exec(text)?.slice(1);
  return groups && STATUSES[groups.findIndex(Boolean)];
}

/** Whether `text` is a status and nothing more. */
export function isBareStatus(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(
    text.replace(new RegExp(`\\b(${ANY_WORD})|_(${ANY_WORD})`, "i"), ""),
  );
}

/** A field's value without what no longer holds: struck text, and the "(was: …)" of a change. */
export function currentText(value: string): string {
  return value.slice(0, 2000).replace(/~~[^~]*~~|<(s|del)>.*?<\/\1>|\(was: .*/g, " ");
}

function isUnfilled(text: string): boolean {
  return /^(\[ \]|\{)/.test(text) ||
    (CHOICES.test(text) && new Set(text.match(EACH_WORD)?.map(statusNamed)).size > 1);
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
  return QUALIFIER.test(text.replace(STATEMENT, "")) ? statusNamed(text) : undefined;
}

/** The status in one field. To overrule an earlier one, it must be stated plainly. */
function statusIn(value: string, overrules: boolean): KnownStatus | undefined {
  let text = currentText(value).trim();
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
