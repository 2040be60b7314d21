// Records' numbers, and the prefixes that they stand behind.

/** The end of a prefix that is only a word for a record, such as `ADR-` or `decision_`. */
export const SERIES = /(^|[-_ .])(m?adrs?|[a-z]?dr|ad|rfc|dec|decisions?|records?)[-_ .#]*$/i;

/** The pattern of a number that is made of a day, a month or a year, and a sequence. */
export const STAMP = "(?:19|20)\\d\\d(?:" + [
  "[-_.]?\\d\\d[-_.]?\\d\\d[-_.]\\d{1,4}",
  "[01]\\d[-_.]\\d{2,4}",
  "(?:[-_.][01]\\d)?[-_.]\\d{3,4}",
].join("|") + ")";
const WHOLE_STAMP = new RegExp(`^${STAMP}$`);

/** The pattern of a prefix with digits of its own, as in `S3-007`. `ADR7-404-pages` has none. */
export const DIGIT_PREFIX =
  "(?!ADR|adr)[A-Za-z]{1,9}[1-9]\\d?[A-Za-z]{0,9}[-_](?:(?:ADR|adr)[-_])?(?=0\\d|\\d{3})";

/** Whether a number is made of a date and a sequence. */
export function isStamp(number: string): boolean {
  return WHOLE_STAMP.test(number);
}

/** A number in one spelling, so that 7 equals 0007, and 2026-04-12-2 equals 20260412-02. */
export function bareNumber(number: string): string {
  if (!isStamp(number)) return number.replace(/^0+(?=\d)/, "");
  const parts = number.split(/\D/);
  return `${parts.slice(0, -1).join("")}-${Number(parts.at(-1))}`;
}

/** A text that sorts as `name` does when its digits count as numbers: ADR-2 before ADR-10. */
export function sortKey(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

/** What tells one series from another in a prefix: nothing in `ADR-`, and "api" in `API-ADR-`. */
export function seriesOf(prefix: string): string {
  return prefix.replace(/[^\p{L}]+/gu, " ").trim().replace(SERIES, "").replaceAll(" ", "")
    .toLowerCase();
}
