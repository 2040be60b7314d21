import { type Day, DAY_MS, localDay } from "../project/dates.ts";
import { count } from "../project/text.ts";
import type { Check } from "./check.ts";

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

/** Reminds the user to check the docs. It never scans. */
export const check: Check = ({ now, settings, state }) => {
  const times = state().timestamps(now);
  const { verdict, age } = decideReminder({
    lastCheck: times.last_check,
    lastReminded: times.last_reminded,
    now,
    thresholdDays: settings().config["reminder.days"],
  });
  const when = age === undefined
    ? "never checked"
    : `last checked ${age === 0 ? "within a day" : `${count(age, "day")} ago`}`;
  if (verdict === "fresh") return { status: "ok", message: `Docs were ${when}` };
  // `shownAt` keeps a second reminder out of the banner, and `cc-os status` must still show it.
  const again = verdict === "reminded_today" ? " (reminded today)" : "";
  return { status: "warn", message: `Docs were ${when}: /os-doc-hygiene:check${again}` };
};
