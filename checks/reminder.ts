import { type Day, DAY_MS, localDay } from "../project/dates.ts";

/** What the reminder decides on. */
export interface ReminderFacts {
  lastCheck: Date | undefined;
  lastReminded: Date | undefined;
  now: Date;
  thresholdDays: number;
}

/** The decision, with the age of the last check in whole days. */
export interface Reminder {
  verdict: "fresh" | "reminded_today" | "due";
  age: number | undefined;
}

/** Whether to remind: never while the last check is fresh, and at most once a calendar day. */
export function decideReminder(
  facts: ReminderFacts,
  dayAt: (moment: Date) => Day = localDay,
): Reminder {
  const { lastCheck, lastReminded, now, thresholdDays } = facts;
  const age = lastCheck && Math.max(0, Math.floor((now.getTime() - lastCheck.getTime()) / DAY_MS));
  if (age !== undefined && age < thresholdDays) return { verdict: "fresh", age };
  return {
    verdict: lastReminded && dayAt(lastReminded) === dayAt(now) ? "reminded_today" : "due",
    age,
  };
}
