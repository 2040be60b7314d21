import { type Day, dayOf } from "./dates.ts";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH = "(?<m>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|" +
  "aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
const DAY = "(?<d>\\d\\d?)(?:st|nd|rd|th|\\.)?";
const YEAR = "(?<y>(?:19|2\\d)\\d\\d)";
const GAP = "[-/, ]{1,3}";

const SPELLINGS = [
  `${YEAR}[-/.年_‑–](?<m>\\d\\d?)[-/.月_‑–](?<d>\\d\\d?)日?`,
  `${YEAR}(?<m>\\d\\d)(?<d>\\d\\d)`,
  `${YEAR}${GAP}${MONTH}${GAP}${DAY}`,
  `${DAY}(?: of)?${GAP}${MONTH}${GAP}${YEAR}`,
  `${MONTH}${GAP}${DAY}${GAP}${YEAR}`,
  `(?<first>\\d\\d?)(?<mark>[-/.])(?<second>\\d\\d?)[-/.]${YEAR}`,
].map((spelling) => new RegExp(`(?<![\\da-z])${spelling}(?!\\d)`, "i"));

/** A date in a text. One like 01/02/2024 has two readings, the day-first one first. */
export interface WrittenDate {
  readings: Day[];
  start: number;
  end: number;
  /** The order of day and month, where this date proves it. */
  order?: "day-first" | "month-first";
}

/** The first date in `text`, in any of the spellings that people use. */
export function findDate(text: string): WrittenDate | undefined {
  if (!/\d{4}/.test(text)) return undefined;
  const dates = SPELLINGS.flatMap((spelling): WrittenDate[] => {
    const match = spelling.exec(text);
    if (!match) return [];
    const { y, m, d, first, mark, second } = match.groups!;
    const place = { start: match.index, end: match.index + match[0].length };
    if (first === undefined) {
      const day = dayOf(+y, MONTHS.indexOf(m.slice(0, 3).toLowerCase()) + 1 || +m, +d);
      return day ? [{ ...place, readings: [day] }] : [];
    }
    const dayFirst = dayOf(+y, +second, +first);
    const monthFirst = mark === "." && dayFirst ? undefined : dayOf(+y, +first, +second);
    const readings = [...new Set([dayFirst, monthFirst])].filter(Boolean) as Day[];
    const order = !monthFirst ? "day-first" : !dayFirst ? "month-first" : undefined;
    return readings.length > 0 ? [{ ...place, readings, order }] : [];
  });
  return dates.sort((a, b) => a.start - b.start)[0];
}

/** The day that `date` means, settled by the dates written beside it. It is never guessed. */
export function settleDate(date: WrittenDate, beside: WrittenDate[] = []): Day | undefined {
  if (date.readings.length === 1) return date.readings[0];
  const orders = new Set(beside.map((each) => each.order).filter(Boolean));
  return orders.size === 1 ? date.readings[orders.has("day-first") ? 0 : 1] : undefined;
}
