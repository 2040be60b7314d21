/** A day is written YYYY-MM-DD, so that days compare as text. */
export type Day = string;

/** A day, or undefined when the calendar has none such. */
export function dayOf(year: number, month: number, day: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const real = date.getUTCMonth() === month - 1 && date.getUTCFullYear() === year;
  return real ? date.toISOString().slice(0, 10) : undefined;
}

/** The calendar day at `moment` in the machine's time zone. */
export function localDay(moment: Date): Day {
  return dayOf(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())!;
}

/** The day that comes `days` after `day`. */
export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The length of a day. */
export const DAY_MS = 86_400_000;
