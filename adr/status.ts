// The five statuses, and the words that people use for them.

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

/** Whether `text` still offers a template's choices, as "Proposed | Accepted" does. */
export function isUnfilled(text: string): boolean {
  return /^(\[ \]|\{)/.test(text) ||
    (CHOICES.test(text) && new Set(text.match(EACH_WORD)?.map(statusNamed)).size > 1);
}

/** What follows the status that `text` starts with. */
export function afterStatus(text: string): string {
  return text.replace(STATEMENT, "");
}
